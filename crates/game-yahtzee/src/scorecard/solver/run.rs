//! The numbers of points that may have been earned on the way to a position.

use std::ops::Range;

use super::ends::BoxScore;
use crate::scorecard::rules::YAHTZEE_BONUS;

const HUNDRED: usize = YAHTZEE_BONUS as usize;

/// The numbers of points that may have been earned on the way to a position. It may also take in
/// some that cannot be. The default is empty.
#[derive(Clone, Default)]
pub struct PointsRange {
    /// From the lowest number of points to the highest.
    pub all: Range<u16>,
    /// The range without bonuses of 100. Each such bonus repeats this range 100 higher, which may
    /// leave gaps in `all`.
    plain: Range<u16>,
}

impl PointsRange {
    pub const NO_POINTS: Self = Self { all: 0..1, plain: 0..1 };

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Widens this run to cover `earlier` plus the `earned` points of a turn that finishes with
    /// `end`.
    pub fn widen(&mut self, earlier: &Self, end: BoxScore, earned: usize) {
        let plain = earned - end.yahtzee_bonus() as usize;
        widen(&mut self.all, &earlier.all, earned as u16);
        widen(&mut self.plain, &earlier.plain, plain as u16);
    }

    /// The first number from `points` up that is not in a gap left by the bonuses of 100.
    #[inline(always)]
    pub fn next_from(&self, points: usize) -> usize {
        let place = (points - usize::from(self.plain.start)) % HUNDRED;
        if place < self.plain.len() { points } else { points + HUNDRED - place }
    }
}

fn widen(range: &mut Range<u16>, other: &Range<u16>, shift: u16) {
    let moved = other.start + shift..other.end + shift;
    *range = match range.start == range.end {
        true => moved,
        false => range.start.min(moved.start)..range.end.max(moved.end),
    };
}
