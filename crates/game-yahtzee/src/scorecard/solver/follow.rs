//! One turn, followed forwards: the chance of each box and score, given the move for every hand.

use std::array::from_fn;

use super::ends::{END_NUMBERS, TurnTables};
use super::moves::{Move, ROUNDING};
use super::sets::{FIRST_OF_FOUR, HANDS, KEEPS, NOTHING, Sets};
use super::turn::{ByNumber, Lanes, Turn, Value};
use crate::scorecard::rules::REROLLS;

/// For each number of rolls left and each hand, the move that is made in each of `N` positions.
pub struct Choices<const N: usize>(pub [[[Move; N]; HANDS]; REROLLS as usize + 1]);

/// Where a turn is followed from.
#[derive(Clone, Copy)]
pub enum Start {
    /// The number of the kept set of dice, and the rolls left, counting the one about to be made.
    Keep(usize, u32),
    /// The number of the hand on the table, and the rolls left.
    Hand(usize, u32),
}

impl Start {
    pub const FIRST_ROLL: Self = Self::Keep(NOTHING, REROLLS + 1);
}

impl<const N: usize> Choices<N> {
    /// The chance of each [`BoxScore`](super::ends::BoxScore) of the turn, indexed by its number.
    #[inline(always)]
    pub fn follow(&self, sets: &Sets, start: Start) -> ByNumber<Lanes<N>> {
        let mut moves = [[0.0; N]; Move::COUNT];
        let mut hands: ByNumber<Lanes<N>> = [[0.0; N]; _];
        let mut rolls_left = match start {
            Start::Keep(keep, rolls_left) => {
                moves[usize::from(Move::keep(keep).0)] = [1.0; N];
                rolls_left
            }
            Start::Hand(hand, rolls_left) => {
                hands[hand] = [1.0; N];
                self.choose(rolls_left, &mut hands, &mut moves);
                rolls_left
            }
        };
        while rolls_left > 0 {
            rolls_left -= 1;
            throw(sets, &mut moves[END_NUMBERS..], &mut hands);
            self.choose(rolls_left, &mut hands, &mut moves);
        }
        from_fn(|end| moves[end])
    }

    /// Passes the chance of each hand on to its move.
    #[inline(always)]
    fn choose(&self, rolls_left: u32, hands: &mut [Lanes<N>], moves: &mut [Lanes<N>; Move::COUNT]) {
        for (chances, chosen) in hands.iter_mut().zip(&self.0[rolls_left as usize]) {
            for lane in 0..N {
                // The `%` changes nothing, but spares a bounds check.
                moves[usize::from(chosen[lane].0) % Move::COUNT][lane] += chances[lane];
            }
            *chances = [0.0; N];
        }
    }
}

/// Rolls the dice that are not kept, one at a time, and so passes the chance of each kept set on to
/// the hands.
#[inline(always)]
fn throw<const N: usize>(sets: &Sets, keeps: &mut [Lanes<N>], hands: &mut ByNumber<Lanes<N>>) {
    for keep in 0..KEEPS {
        let share: Lanes<N> = from_fn(|lane| keeps[keep][lane] * (1.0 / 6.0));
        keeps[keep] = [0.0; N];
        let into = if keep < FIRST_OF_FOUR { &mut *keeps } else { &mut hands[..] };
        for larger in sets.larger[keep] {
            let chances = &mut into[usize::from(larger)];
            *chances = from_fn(|lane| chances[lane] + share[lane]);
        }
    }
}

/// Points to come, with the move that earns them. Solving a [`Turn`] with these as its values finds
/// the best moves too.
#[derive(Clone, Copy)]
pub struct PointsWithMove<const N: usize> {
    points: Lanes<N>,
    /// The moves' numbers. As floats they fit the same vector instructions.
    moves: Lanes<N>,
}

impl<const N: usize> PointsWithMove<N> {
    #[inline(always)]
    pub fn new(chosen: Move, points: Lanes<N>) -> Self {
        Self { points, moves: [chosen.0.into(); N] }
    }
}

impl<const N: usize> Value for PointsWithMove<N> {
    const WORST: Self = Self { points: Lanes::WORST, moves: [0.0; N] };

    /// The move with more points. A tie goes to the lower-numbered move, as it does for `optimal`.
    #[inline(always)]
    fn better(self, other: Self) -> Self {
        let mut best = self;
        for lane in 0..N {
            let margin = if other.moves[lane] < self.moves[lane] { -ROUNDING } else { ROUNDING };
            let is_better = other.points[lane] > self.points[lane] + margin;
            best.points[lane] = if is_better { other.points[lane] } else { self.points[lane] };
            best.moves[lane] = if is_better { other.moves[lane] } else { self.moves[lane] };
        }
        best
    }

    #[inline(always)]
    fn mean([a, b, c, d, e, f]: [Self; 6], keep: usize) -> Self {
        let larger = [a.points, b.points, c.points, d.points, e.points, f.points];
        Self::new(Move::keep(keep), Lanes::mean(larger, keep))
    }
}

impl<const N: usize> Turn<PointsWithMove<N>> {
    /// The moves that are worth the most points.
    #[inline(always)]
    pub fn choices(&mut self, tables: TurnTables) -> Choices<N> {
        let mut choices = Choices([[[Move(0); N]; HANDS]; _]);
        self.pick_best_boxes(tables);
        let boxes = self.hands;
        for (rolls_left, chosen) in choices.0.iter_mut().enumerate() {
            if rolls_left > 0 {
                self.average_throws(tables.sets);
                // Keeping all five dice is no move. So each hand starts again from its best box,
                // and not from the keep that was best with one roll fewer.
                self.hands = boxes;
                self.pick_best_keeps(tables.sets);
            }
            for (chosen, hand) in chosen.iter_mut().zip(&self.hands) {
                *chosen = from_fn(|lane| Move(hand.moves[lane] as u16));
            }
        }
        choices
    }
}
