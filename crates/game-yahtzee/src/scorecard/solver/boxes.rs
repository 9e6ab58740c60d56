//! Cards that differ only in their upper total. They take the same steps, so they are solved
//! together.

use crate::scorecard::category::Category;
use crate::scorecard::rules::{CardState, UPPER_GOAL};

/// How many upper totals a solver tells apart: 0 to 62, and then [`SETTLED`].
pub const UPPERS: usize = UPPER_GOAL as usize + 1;
/// Stands for every upper total whose bonus has been earned, or is out of reach. They all play
/// alike.
pub const SETTLED: usize = UPPER_GOAL as usize;

/// A card's open boxes, and whether `yahtzee` holds 50: a [`CardState`] without its upper total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Boxes {
    /// The open boxes, as bits.
    pub open: u16,
    /// Whether the `yahtzee` box holds 50.
    pub had_yahtzee: bool,
}

impl Boxes {
    /// One more than the highest [`number`](Self::number).
    pub const COUNT: usize = 2 << Category::ALL.len();

    pub fn of(standing: CardState) -> Self {
        Self { open: standing.open, had_yahtzee: standing.had_yahtzee }
    }

    pub fn with_upper(self, upper: usize) -> CardState {
        CardState { open: self.open, upper: upper as u32, had_yahtzee: self.had_yahtzee }
    }

    pub fn number(self) -> usize {
        2 * usize::from(self.open) + usize::from(self.had_yahtzee)
    }

    /// The lowest upper total from which the bonus can still be earned.
    pub fn lowest_in_reach(self) -> usize {
        SETTLED.saturating_sub(self.with_upper(0).upper_room() as usize)
    }

    /// Every [`Boxes`] that play can reach from this one, grouped by the number of turns taken. The
    /// first group is `self` alone, and the last has no open box.
    pub fn rounds(self) -> Vec<Vec<Self>> {
        let mut rounds = vec![Vec::new(); self.open.count_ones() as usize + 1];
        for open in (0..=self.open).filter(|open| open & !self.open == 0) {
            let filled = self.open & !open;
            let round = &mut rounds[filled.count_ones() as usize];
            round.push(Self { open, ..self });
            if filled & Category::Yahtzee.bit() != 0 {
                round.push(Self { open, had_yahtzee: true });
            }
        }
        rounds
    }
}
