use std::fmt;

use crate::solver::Solution;
use crate::{Action, Rules, View};

/// A way to play. Any `Fn(View) -> Action` is one.
pub trait Strategy {
    /// The move to make in this position.
    fn choose(&self, view: View) -> Action;
}

impl<F: Fn(View) -> Action> Strategy for F {
    #[inline]
    fn choose(&self, view: View) -> Action {
        self(view)
    }
}

/// `stand-at-N`: rolls until its total is at least N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StandAt(pub u32);

impl Strategy for StandAt {
    #[inline]
    fn choose(&self, view: View) -> Action {
        if view.total >= self.0 { Action::Stand } else { Action::Roll }
    }
}

impl fmt::Display for StandAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("stand-at-{}", self.0))
    }
}

/// `optimal`: makes the solver's best move.
#[derive(Clone, Debug)]
pub struct Optimal(Solution);

impl Optimal {
    /// Solves the game under these rules.
    pub fn new(rules: Rules) -> Self {
        Self(Solution::optimal(rules))
    }
}

impl Strategy for Optimal {
    #[inline]
    fn choose(&self, view: View) -> Action {
        self.0.best(view).unwrap_or(Action::Stand)
    }
}

impl fmt::Display for Optimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("optimal")
    }
}
