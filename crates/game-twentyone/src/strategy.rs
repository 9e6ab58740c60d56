use std::fmt;
use std::str::FromStr;

use crate::console::tidy;
use crate::solver::Solution;
use crate::{Action, Error, Rules, View};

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

dice_core::impl_for_dyn_pointers!(Strategy {
    #[inline]
    fn choose(&self, view: View) -> Action {
        (**self).choose(view)
    }
});

/// The strategy that is called `name`, in any letter case: `optimal` or `stand-at-N`.
///
/// # Errors
///
/// [`Error::UnknownStrategy`].
pub fn strategy(name: &str, rules: Rules) -> Result<Box<dyn Strategy + Send + Sync>, Error> {
    Ok(match tidy(name).as_str() {
        "optimal" => Box::new(Optimal::new(rules)),
        name => Box::new(name.parse::<StandAt>()?),
    })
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

/// Reads `stand-at-N`, in any letter case and with any padding.
impl FromStr for StandAt {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let total = tidy(name).strip_prefix("stand-at-").and_then(|total| total.parse().ok());
        total.map(Self).ok_or(Error::UnknownStrategy)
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

    /// The solved game from which this strategy takes its moves.
    pub fn solution(&self) -> &Solution {
        &self.0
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
