use std::fmt;
use std::str::FromStr;

use crate::Error;

pub(crate) const DICE: usize = 5;
pub(crate) const SIDES: u32 = 6;

/// A number from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Face(pub(crate) u32);

impl Face {
    /// The six faces, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with this many pips.
    ///
    /// # Errors
    ///
    /// [`Error::Face`] unless `pips` is 1 to 6.
    pub fn new(pips: u32) -> Result<Self, Error> {
        if (1..=SIDES).contains(&pips) { Ok(Self(pips)) } else { Err(Error::Face(pips)) }
    }

    /// The number of pips.
    #[inline]
    pub fn get(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What the five dice show, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Hand(pub(crate) [u32; DICE]);

impl Hand {
    /// The hand with these faces, each from 1 to 6.
    ///
    /// # Errors
    ///
    /// [`Error::Face`] for any other number.
    pub fn new(faces: [u32; 5]) -> Result<Self, Error> {
        for face in faces {
            Face::new(face)?;
        }
        Ok(Self(faces))
    }

    /// All 7,776 hands, from `1 1 1 1 1` up.
    pub fn all() -> impl Iterator<Item = Self> {
        throws([None; DICE]).map(|Self([a, b, c, d, e])| Self([e, d, c, b, a]))
    }

    /// This hand with its dice sorted, lowest first.
    pub(crate) fn sorted(mut self) -> Self {
        self.0.sort_unstable();
        self
    }

    /// The faces, left to right.
    #[inline]
    pub fn faces(self) -> [u32; 5] {
        self.0
    }

    /// How many dice show `face`.
    #[inline]
    pub fn count(self, face: Face) -> usize {
        self.0.iter().filter(|&&pips| pips == face.0).count()
    }

    /// The face that all five dice show, if they match.
    #[inline]
    pub fn yahtzee(self) -> Option<Face> {
        let face = Face(self.0[0]);
        (self.count(face) == DICE).then_some(face)
    }
}

/// The faces, left to right: `5 5 2 4 1`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|face| face.to_string()).join(" "))
    }
}

/// Reads five faces, run together or with spaces, commas or semicolons between them.
impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let marks = text.chars().filter(|&mark| !mark.is_whitespace() && !",;".contains(mark));
        let faces: Option<Vec<u32>> = marks.map(|mark| mark.to_digit(10)).collect();
        Self::new(faces.and_then(|faces| faces.try_into().ok()).ok_or(Error::UnknownHand)?)
    }
}

/// For each of the five dice, its face if it is kept, or `None` if it is to be rolled.
pub(crate) type Kept = [Option<u32>; DICE];

/// Every hand that can result from rolling the dice that are not `kept`.
pub(crate) fn throws(kept: Kept) -> impl Iterator<Item = Hand> {
    let rolled = kept.iter().filter(|face| face.is_none()).count();
    (0..SIDES.pow(rolled as u32)).map(move |mut throw| {
        let mut next_face = || {
            let face = throw % SIDES + 1;
            throw /= SIDES;
            face
        };
        Hand(kept.map(|face| face.unwrap_or_else(&mut next_face)))
    })
}
