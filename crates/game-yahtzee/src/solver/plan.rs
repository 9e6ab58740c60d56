//! A strategy as the states of a chain.
//!
//! For `Optimal` and `Always`, only the number of dice held matters, so that number is the state.
//! For any other strategy, the state is the face held and the places that show it. That makes 181
//! states: 30 sets of places for each of six faces, and one state with nothing held.

use std::collections::HashMap;

use super::chain::Chain;
use crate::hand::{DICE, Kept, throws};
use crate::{Action, Face, Hand, Optimal, Strategy};

/// How many sets of places a hold can keep: every subset of the five dice, except none and all.
const PLACE_SETS: usize = (1 << DICE) - 2;

/// A strategy, in a form that can be turned into a Markov [`Chain`].
#[derive(Clone, Debug)]
pub(super) enum Plan {
    Optimal,
    Always(Face),
    /// Any strategy, given as its move for every hand.
    Listed(HashMap<Hand, Action>),
}

impl Plan {
    pub fn asking(strategy: &(impl Strategy + ?Sized)) -> Self {
        let hands = throws([None; DICE]).filter(|hand| hand.yahtzee().is_none());
        Self::Listed(hands.map(|hand| (hand, strategy.choose(hand))).collect())
    }

    pub fn chain(&self) -> Chain {
        let steps_from = |state| {
            let mut counts = vec![0_u32; self.finish() + 1];
            throws(self.kept(state)).for_each(|hand| counts[self.after(hand)] += 1);
            let all: u32 = counts.iter().sum();
            counts.into_iter().map(|count| f64::from(count) / f64::from(all)).collect()
        };
        Chain { steps: (0..self.finish()).map(steps_from).collect() }
    }

    /// The state that the strategy moves to from `hand`.
    pub fn after(&self, hand: Hand) -> usize {
        let Action::Hold(face) = match self {
            _ if hand.yahtzee().is_some() => return self.finish(),
            Self::Optimal => Optimal.choose(hand),
            Self::Always(face) => Action::Hold(*face),
            Self::Listed(moves) => moves[&hand],
        };
        self.holding(hand, face)
    }

    /// The state in which `face` is held from `hand`. State 0 holds nothing.
    pub fn holding(&self, hand: Hand, face: Face) -> usize {
        let places = (0..DICE).filter(|&place| hand.0[place] == face.get());
        match (self, places.map(|place| 1 << place).sum()) {
            (Self::Listed(_), places @ 1_usize..) => {
                (face.get() as usize - 1) * PLACE_SETS + places
            }
            _ => hand.count(face),
        }
    }

    /// Kept dice that are an example of `state`. This reverses [`holding`](Self::holding).
    pub fn kept(&self, state: usize) -> Kept {
        let (face, places) = match self {
            Self::Listed(_) if state > 0 => {
                ((state - 1) / PLACE_SETS + 1, (state - 1) % PLACE_SETS + 1)
            }
            Self::Always(face) => (face.get() as usize, (1 << state) - 1),
            _ => (1, (1 << state) - 1),
        };
        std::array::from_fn(|place| (places >> place & 1 == 1).then_some(face as u32))
    }

    fn finish(&self) -> usize {
        match self {
            Self::Optimal | Self::Always(_) => DICE,
            Self::Listed(_) => Face::ALL.len() * PLACE_SETS + 1,
        }
    }
}
