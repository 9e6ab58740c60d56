//! The strategies behind the scorecard's names.

use std::sync::Arc;

use anyhow::Result;
use game_yahtzee::scorecard::{Action, Greedy, Optimal, Rules, Strategy, View};

use crate::contract::{Family, Solutions, Stock};

pub const GREEDY: Family = Family { name: "greedy", numbers: None, pinned: false };

pub enum Ready {
    Optimal(Arc<Optimal>),
    Greedy(Arc<Greedy>),
}

impl Ready {
    pub fn new(stock: Stock, rules: Rules, solutions: &Solutions) -> Result<Self> {
        Ok(match stock.family {
            GREEDY => Self::Greedy(solutions.get(GREEDY, |_| Ok(Greedy::default()))?),
            _ => Self::Optimal(optimal(rules, solutions)?),
        })
    }

    pub fn choose(&self, view: View) -> Action {
        match self {
            Self::Optimal(optimal) => optimal.choose(view),
            Self::Greedy(greedy) => greedy.choose(view),
        }
    }
}

/// It solves only what is asked of it, and the number of seats makes no difference.
pub fn optimal(rules: Rules, solutions: &Solutions) -> Result<Arc<Optimal>> {
    solutions.get(rules.jokers(), |_| Ok(Optimal::new(rules)))
}
