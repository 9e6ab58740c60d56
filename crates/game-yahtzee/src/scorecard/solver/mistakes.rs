//! The mistakes among moves that were really played. The other games' solvers check a strategy in
//! every position, but the scorecard has too many.

use std::collections::HashMap;

use super::Solution;
use super::moves::most_points;
use crate::Hand;
use crate::scorecard::{Action, Game, View};

/// A position in which a move was not the best for points.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The game just before the mistake was first made.
    pub game: Game,
    /// The worse move.
    pub played: Action,
    /// The better move.
    pub best: Action,
    /// The expected points that this mistake lost, over all the times that it was made.
    pub cost: f64,
}

impl Solution {
    /// The mistakes among some moves, each given with the game before it. The same move on the same
    /// card with the same dice, in any order, is one mistake.
    ///
    /// Over many games, the mistakes' cost per game comes to the gap between the player's mean and
    /// best play's.
    pub fn mistakes(&self, moves: impl IntoIterator<Item = (Game, Action)>) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        let mut places = HashMap::new();
        for (game, played) in moves {
            let view = game.view();
            let values = self.moves(view);
            let Some(&own) = values.iter().find(|valued| valued.0 == played) else { continue };
            // The move that was played goes first, so that an equal one does not count as better.
            let (best, value) = most_points([own].into_iter().chain(values)).unwrap_or(own);
            if best != played {
                let position = View { hand: view.hand.map(Hand::sorted), ..view };
                let place = *places.entry((position, played)).or_insert_with(|| {
                    mistakes.push(Mistake { game, played, best, cost: 0.0 });
                    mistakes.len() - 1
                });
                mistakes[place].cost += value - own.1;
            }
        }
        mistakes
    }
}
