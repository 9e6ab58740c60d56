//! The moves of one card's turn, with their values, and the rule for moves that are equal.

use super::ends::{END_NUMBERS, Tables, TurnTables};
use super::turn::{ByNumber, Lanes, Turn};
use crate::scorecard::action::Action;

/// Points closer than this differ only by rounding.
pub const ROUNDING: f64 = 1e-11;

/// The move with the most points, and of equals the first.
pub fn most_points<T>(moves: impl IntoIterator<Item = (T, f64)>) -> Option<(T, f64)> {
    moves.into_iter().reduce(|best, next| if next.1 > best.1 + ROUNDING { next } else { best })
}

/// A move, as one number. To fill a box is that end's number, and a keep is `END_NUMBERS` plus its
/// own. A hand's moves rise in the order of [`View::actions`](crate::scorecard::View::actions).
#[derive(Clone, Copy, PartialEq)]
pub struct Move(pub u16);

impl Move {
    pub const COUNT: usize = 2 * END_NUMBERS;

    #[inline(always)]
    pub fn keep(keep: usize) -> Self {
        Self((END_NUMBERS + keep) as u16)
    }

    pub fn action(self, tables: &Tables) -> Action {
        match usize::from(self.0).checked_sub(END_NUMBERS) {
            Some(keep) => Action::Keep(tables.sets.keeps[keep]),
            None => Action::Score(tables.end(self.0 as u8).category),
        }
    }
}

/// A turn that has been solved, as far as some number of rolls.
pub struct Moves<const N: usize> {
    turn: Turn<Lanes<N>>,
    /// The keeps' values with one roll left, and with two.
    keeps: [ByNumber<Lanes<N>>; 2],
    /// What the turn is worth before its first roll.
    pub start: Lanes<N>,
}

impl<const N: usize> Moves<N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { turn: Turn::new(), keeps: [[[0.0; N]; _]; 2], start: [0.0; N] }
    }

    /// What each end is worth must be filled in before [`solve`](Self::solve).
    pub fn ends_mut(&mut self) -> &mut ByNumber<Lanes<N>> {
        &mut self.turn.ends
    }

    #[inline(always)]
    pub fn solve(&mut self, tables: TurnTables, rolls_left: u32) {
        if rolls_left == 0 {
            return;
        }
        self.turn.pick_best_boxes(tables);
        self.turn.average_throws(tables.sets);
        self.keeps[0] = self.turn.keeps;
        if rolls_left == 1 {
            return;
        }
        self.turn.pick_best_keeps(tables.sets);
        self.turn.average_throws(tables.sets);
        self.keeps[1] = self.turn.keeps;
        if rolls_left == 2 {
            return;
        }
        self.turn.pick_best_keeps(tables.sets);
        self.start = self.turn.average_first_throw(tables.sets);
    }

    /// The legal moves of a hand: the boxes in the card's order, and then the keeps.
    pub fn of<'a>(
        &'a self,
        tables: &'a TurnTables,
        hand: usize,
        rolls_left: u32,
    ) -> impl Iterator<Item = (Move, Lanes<N>)> {
        let boxes =
            tables.ends_of(hand).map(|end| (Move(end.into()), self.turn.ends[usize::from(end)]));
        let allowed = if rolls_left > 0 { &tables.sets.within[hand][..] } else { &[] };
        let values = &self.keeps[usize::from(rolls_left > 1)];
        let keeps =
            allowed.iter().map(|&keep| (Move::keep(keep.into()), values[usize::from(keep)]));
        boxes.chain(keeps)
    }
}
