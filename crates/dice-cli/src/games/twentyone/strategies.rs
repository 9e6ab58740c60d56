//! The strategies behind twenty-one's names, and best play's values.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use game_twentyone::solver::Solution;
use game_twentyone::{Action, Rules, StandAt, Strategy, View};

use crate::contract::{Family, Solutions, Stock};

/// At 22 it never stands.
pub const STAND_AT: Family = Family { name: "stand-at-", numbers: Some([0, 22]), pinned: true };

pub enum Ready {
    Optimal(Arc<Solution>),
    StandAt(StandAt),
    /// A bot's move in every position.
    Listed(Arc<HashMap<View, Action>>),
}

impl Ready {
    pub fn new(stock: Stock, rules: Rules, solutions: &Solutions) -> Result<Self> {
        Ok(match stock.family {
            STAND_AT => Self::StandAt(StandAt(stock.number)),
            _ => Self::Optimal(best_play(rules, solutions)?),
        })
    }
}

impl Strategy for Ready {
    fn choose(&self, view: View) -> Action {
        match self {
            Self::Optimal(solution) => solution.best(view).unwrap_or(Action::Stand),
            Self::StandAt(stand_at) => stand_at.choose(view),
            Self::Listed(moves) => moves[&view],
        }
    }
}

pub fn best_play(rules: Rules, solutions: &Solutions) -> Result<Arc<Solution>> {
    solutions.get(rules, |_| Ok(Solution::optimal(rules)))
}

/// Every position in which the player is asked.
pub fn views() -> impl Iterator<Item = View> {
    (0..=10).flat_map(|rounds| (0..=21).filter_map(move |total| View::new(rounds, total).ok()))
}
