use std::cmp::Reverse;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optimal;

impl Strategy for Optimal {
    #[inline]
    fn choose(&self, hand: Hand) -> Action {
        let commonest = Face::ALL.into_iter().min_by_key(|&face| Reverse(hand.count(face)));
        Action::Hold(commonest.unwrap_or(Face::ALL[0]))
    }
}

/// `always-N`: holds one face, whatever the dice show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Always(pub Face);

impl Strategy for Always {
    #[inline]
    fn choose(&self, _: Hand) -> Action {
        Action::Hold(self.0)
    }
}
