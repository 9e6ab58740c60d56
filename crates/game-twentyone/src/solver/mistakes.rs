//! Where a strategy loses against best play.

use std::collections::HashMap;

use super::{Solution, totals_by_round};
use crate::{Action, Rules, Strategy, View};

/// A position in which a strategy does not make the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The position.
    pub view: View,
    /// The worse move.
    pub played: Action,
    /// The better move.
    pub best: Action,
    /// The [value](super::Odds::value) that this mistake loses in an average game: what the move
    /// costs, times the chance of getting there.
    pub cost: f64,
}

/// Every mistake of `strategy`, round by round. The costs add up to the value that `strategy`
/// loses, compared with best play.
pub fn mistakes(rules: Rules, strategy: &(impl Strategy + ?Sized)) -> Vec<Mistake> {
    let solution = Solution::optimal(rules);
    let throws = &totals_by_round()[1];
    let mut chances = HashMap::from([(View::default(), 1.0)]);
    let mut mistakes = Vec::new();
    // Every way into a position is counted before it is played.
    for view in View::all() {
        let (Some(&chance), Some(position)) = (chances.get(&view), solution.position(view)) else {
            continue;
        };
        let played = strategy.choose(view);
        if played == Action::Roll {
            for (points, share) in (0..).zip(throws).filter(|(_, share)| **share > 0.0) {
                let next = View { rounds: view.rounds + 1, total: view.total + points };
                *chances.entry(next).or_default() += chance * share;
            }
        }
        let best = position.best();
        let cost = chance * (position.roll.value() - position.stand.value()).abs();
        if played != best && cost > 0.0 {
            mistakes.push(Mistake { view, played, best, cost });
        }
    }
    mistakes
}
