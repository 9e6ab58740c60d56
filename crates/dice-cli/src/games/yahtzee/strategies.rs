//! The strategies behind Yahtzee's names, and best play's values.

use std::sync::Arc;

use anyhow::Result;
use game_yahtzee::solver::Solution;
use game_yahtzee::{Action, Always, Face, Hand, Optimal, Strategy};

use crate::contract::{Family, Solutions, Stock};

pub const ALWAYS: Family = Family { name: "always-", numbers: Some([1, 6]), pinned: true };

pub enum Ready {
    Optimal,
    Always(Always),
}

impl Ready {
    pub fn new(stock: Stock) -> Result<Self> {
        Ok(match stock.family {
            ALWAYS => Self::Always(Always(Face::new(stock.number)?)),
            _ => Self::Optimal,
        })
    }

    pub fn choose(&self, hand: Hand) -> Action {
        match self {
            Self::Optimal => Optimal.choose(hand),
            Self::Always(always) => always.choose(hand),
        }
    }
}

pub fn best_play(solutions: &Solutions) -> Result<Arc<Solution>> {
    solutions.get(Optimal, |_| Ok(Solution::optimal()))
}

/// All 7,776 hands, from 1 1 1 1 1 up.
pub fn hands() -> impl Iterator<Item = Hand> {
    let faces = |number: u32| [4, 3, 2, 1, 0].map(|place| number / 6_u32.pow(place) % 6 + 1);
    (0..6_u32.pow(5)).filter_map(move |number| Hand::new(faces(number)).ok())
}
