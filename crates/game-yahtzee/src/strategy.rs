use std::cmp::Reverse;
use std::fmt;

use crate::{Action, Face, Hand};

/// A way to play. Any `Fn(Hand) -> Action` is one.
pub trait Strategy {
    /// The move to make with this hand.
    fn choose(&self, hand: Hand) -> Action;
}

impl<F: Fn(Hand) -> Action> Strategy for F {
    #[inline]
    fn choose(&self, hand: Hand) -> Action {
        self(hand)
    }
}

/// `optimal`: holds the commonest face, the lowest of equals. No move needs fewer rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Optimal;

impl Strategy for Optimal {
    #[inline]
    fn choose(&self, hand: Hand) -> Action {
        let commonest = Face::ALL.into_iter().min_by_key(|&face| Reverse(hand.count(face)));
        Action::Hold(commonest.unwrap_or(Face::ALL[0]))
    }
}

impl fmt::Display for Optimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("optimal")
    }
}

/// `always-N`: holds one face, whatever the dice show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Always(pub Face);

impl Strategy for Always {
    #[inline]
    fn choose(&self, _: Hand) -> Action {
        Action::Hold(self.0)
    }
}

impl fmt::Display for Always {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("always-{}", self.0))
    }
}
