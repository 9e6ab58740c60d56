//! Where a strategy loses against best play.

use std::collections::BTreeMap;

use super::{ROUNDING, Solution, visits};
use crate::{Action, Hand, Strategy};

/// A hand with which a strategy does not make the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The hand. It stands for every order of these dice in which the same move is made.
    pub hand: Hand,
    /// The worse move.
    pub played: Action,
    /// The better move.
    pub best: Action,
    /// The rolls that this mistake adds to an average game: what the move costs, times how often it
    /// is made.
    pub cost: f64,
}

/// Every mistake of `strategy`. The costs add up to the extra rolls that `strategy` needs, compared
/// with best play.
pub fn mistakes(strategy: &(impl Strategy + ?Sized)) -> Vec<Mistake> {
    let solution = Solution::optimal();
    let visits = visits(strategy);
    let mut mistakes = BTreeMap::new();
    for hand in Hand::all() {
        let Some(best) = solution.best(hand) else { continue };
        let played @ Action::Hold(face) = strategy.choose(hand);
        let gap = solution.rolls[solution.plan.holding(hand, face)] - solution.value(hand);
        if gap > ROUNDING {
            let first = Mistake { hand, played, best, cost: 0.0 };
            let mistake = mistakes.entry((hand.sorted().faces(), face)).or_insert(first);
            mistake.cost += visits[&hand] * gap;
        }
    }
    mistakes.into_values().collect()
}
