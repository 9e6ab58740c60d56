use std::fmt;

use super::action::Action;
use super::rules::Rules;
use super::solver::{Sets, Solution, best_of, valued_moves};
use super::view::View;

/// A way to play. Any `Fn(View) -> Action` is one.
pub trait Strategy {
    /// The move to make in this position. Before a turn's first roll, that is [`Action::Roll`].
    fn choose(&self, view: View) -> Action;
}

impl<F: Fn(View) -> Action> Strategy for F {
    fn choose(&self, view: View) -> Action {
        self(view)
    }
}

/// `optimal`: plays for the highest expected total, whatever the other seats hold.
#[derive(Clone, Debug)]
pub struct Optimal(Solution);

impl Optimal {
    /// It solves the game as its moves need it, and clones share that work.
    pub fn new(rules: Rules) -> Self {
        Self(Solution::optimal(rules))
    }

    /// The values behind its moves.
    pub fn solution(&self) -> &Solution {
        &self.0
    }
}

impl Strategy for Optimal {
    fn choose(&self, view: View) -> Action {
        view.hand.and_then(|_| self.0.best(view)).unwrap_or(Action::Roll)
    }
}

impl fmt::Display for Optimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("optimal")
    }
}

/// `greedy`: plays for the most points this turn, bonuses included, and takes the first of equals.
#[derive(Clone, Debug, Default)]
pub struct Greedy(Sets);

impl Strategy for Greedy {
    fn choose(&self, view: View) -> Action {
        let best = |_| best_of(valued_moves(&self.0, view, |_| &[0.0; _]));
        view.hand.and_then(best).unwrap_or(Action::Roll)
    }
}

impl fmt::Display for Greedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("greedy")
    }
}
