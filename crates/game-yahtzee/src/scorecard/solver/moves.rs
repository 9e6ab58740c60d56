//! The moves of one card's turn, with their values.
//!
//! Of moves that are worth the same to within 1e-11 points, best play takes the first: boxes in the
//! card's order, and then dice to keep, the fewest first.

use super::ends::{BoxScore, END_NUMBERS, Tables, TurnTables};
use super::turn::{ByNumber, Lanes, Turn};
use crate::scorecard::action::Action;

/// Points closer than this differ only by rounding.
pub const ROUNDING: f64 = 1e-11;

/// The move with the most points. Of moves within [`ROUNDING`] of each other, the first is taken.
pub fn most_points<T>(moves: impl IntoIterator<Item = (T, f64)>) -> Option<(T, f64)> {
    moves.into_iter().reduce(|best, next| if next.1 > best.1 + ROUNDING { next } else { best })
}

/// A move, as one number. Filling a box has the number of its [`BoxScore`]. Keeping dice has
/// `END_NUMBERS` plus the number of the kept set. A hand's moves rise in the order of
/// [`View::actions`](crate::scorecard::View::actions).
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

/// The value of every move in one turn, solved for some number of rolls left. Each value is `N`
/// figures side by side.
pub struct Moves<const N: usize> {
    ends: ByNumber<Lanes<N>>,
    /// The value of each set of kept dice, with one roll left and with two.
    keeps: [ByNumber<Lanes<N>>; 2],
    /// What the turn is worth before its first roll.
    pub start: Lanes<N>,
}

impl<const N: usize> Moves<N> {
    /// Solves a turn with up to `rolls_left` rolls. `of_end` gives what each [`BoxScore`] is worth.
    #[inline(always)]
    pub fn solve(
        tables: TurnTables,
        rolls_left: u32,
        of_end: impl Fn(BoxScore) -> Lanes<N>,
    ) -> Self {
        let mut turn = Turn::new();
        for &end in &tables.ends.all {
            turn.ends[usize::from(end.number)] = of_end(end);
        }
        let mut moves = Self { ends: turn.ends, keeps: [[[0.0; N]; _]; 2], start: [0.0; N] };
        if rolls_left >= 1 {
            turn.pick_best_boxes(tables);
            turn.average_throws(tables.sets);
            moves.keeps[0] = turn.keeps;
        }
        if rolls_left >= 2 {
            turn.pick_best_keeps(tables.sets);
            turn.average_throws(tables.sets);
            moves.keeps[1] = turn.keeps;
        }
        if rolls_left >= 3 {
            turn.pick_best_keeps(tables.sets);
            moves.start = turn.average_first_throw(tables.sets);
        }
        moves
    }

    /// The legal moves of a hand, with their values: the boxes in the card's order, and then the
    /// ways to keep dice.
    pub fn of<'a>(
        &'a self,
        tables: &'a TurnTables,
        hand: usize,
        rolls_left: u32,
    ) -> impl Iterator<Item = (Move, Lanes<N>)> {
        let boxes = tables.ends_of(hand).map(|end| (Move(end.into()), self.ends[usize::from(end)]));
        let allowed = if rolls_left > 0 { &tables.sets.within[hand][..] } else { &[] };
        let values = &self.keeps[usize::from(rolls_left > 1)];
        let keeps =
            allowed.iter().map(|&keep| (Move::keep(keep.into()), values[usize::from(keep)]));
        boxes.chain(keeps)
    }
}
