use std::fmt;

use super::error::Error;
use crate::hand::DICE;
use crate::{Face, Hand};

/// Up to four dice to keep, in no order. It is shown as `keep 2 5 5`, or `keep none`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Keep {
    /// How many dice of each face are kept.
    counts: [u8; 6],
}

impl Keep {
    /// Rolls all five again.
    pub const NONE: Self = Self { counts: [0; 6] };

    /// Keeps these faces.
    ///
    /// # Errors
    ///
    /// [`Error::KeepsAll`] for more than four, or [`Error::Face`].
    pub fn new(faces: &[u32]) -> Result<Self, Error> {
        if let Some(&pips) = faces.iter().find(|&&pips| Face::new(pips).is_err()) {
            return Err(Error::Face(pips));
        }
        if faces.len() >= DICE {
            return Err(Error::KeepsAll);
        }
        Ok(faces.iter().fold(Self::NONE, |keep, &pips| keep.with(pips)))
    }

    fn with(mut self, pips: u32) -> Self {
        self.counts[pips as usize - 1] += 1;
        self
    }

    /// The faces, lowest first.
    pub fn faces(self) -> impl Iterator<Item = u32> {
        (1..).zip(self.counts).flat_map(|(pips, count)| std::iter::repeat_n(pips, count.into()))
    }

    /// Which dice of `hand` stay. Where more dice show a face than are kept, the leftmost stay.
    pub(super) fn places(self, hand: Hand) -> Result<[bool; DICE], Error> {
        let mut wanted = self;
        let places = hand.faces().map(|pips| {
            let count = &mut wanted.counts[pips as usize - 1];
            let stays = *count > 0;
            *count -= u8::from(stays);
            stays
        });
        wanted.faces().next().map_or(Ok(places), |missing| Err(Error::NotShown(missing)))
    }

    /// Every way to keep dice from `hand`, ordered by the number of dice and then by their faces.
    pub(super) fn all(hand: Hand) -> impl Iterator<Item = Self> {
        let mut keeps = [Self::NONE; (1 << DICE) - 1];
        let mut found = 1;
        // Each keep grows by a face no lower than its highest, so each is reached just once.
        let shown = Face::ALL.map(|face| hand.count(face) as u8);
        let mut next = 0;
        while next < found && keeps[next].counts.iter().sum::<u8>() < DICE as u8 - 1 {
            let keep = keeps[next];
            let highest = keep.counts.iter().rposition(|&count| count > 0).unwrap_or(0);
            for face in (highest..shown.len()).filter(|&face| keep.counts[face] < shown[face]) {
                keeps[found] = keep.with(face as u32 + 1);
                found += 1;
            }
            next += 1;
        }
        keeps.into_iter().take(found)
    }
}

impl fmt::Display for Keep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: String = self.faces().map(|pips| format!(" {pips}")).collect();
        f.pad(&format!("keep{}", if faces.is_empty() { " none" } else { &faces }))
    }
}

/// The faces: `[2, 5, 5]`.
impl fmt::Debug for Keep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.faces()).finish()
    }
}
