//! The strategies behind the scorecard's names.

use std::sync::Arc;

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::scorecard::{Action, Greedy, Optimal, Strategy, ToWin};

use super::advise::{optimal, to_win};
use super::play::State;
use crate::contract::{OPTIMAL, Solutions, Strategies, StrategyFamily};

#[derive(Clone, Copy)]
pub enum StrategyKind {
    Greedy,
    Optimal,
    ToWin,
}

pub const FAMILIES: [(StrategyFamily, StrategyKind); 3] = [
    (StrategyFamily { name: "greedy", numbers: None, pinned: false }, StrategyKind::Greedy),
    (OPTIMAL, StrategyKind::Optimal),
    (StrategyFamily { name: "to-win", numbers: None, pinned: false }, StrategyKind::ToWin),
];

/// A built-in strategy for the scorecard, ready to play.
pub enum Plan {
    Optimal(Arc<Optimal>),
    Greedy(Arc<Greedy>),
    ToWin(Arc<ToWin>),
}

impl Strategies for State {
    type Strategy = Plan;
    type Kind = StrategyKind;
    const FAMILIES: &[(StrategyFamily, StrategyKind)] = &FAMILIES;

    fn build(&self, kind: StrategyKind, _: u32, solutions: &Solutions) -> Result<Plan> {
        let rules = self.game.rules();
        Ok(match kind {
            StrategyKind::Greedy => Plan::Greedy(solutions.get((), |_| Ok(Greedy::default()))?),
            StrategyKind::ToWin if rules.seats() > 1 => Plan::ToWin(to_win(rules, solutions)?),
            // Alone, there is nobody to beat.
            StrategyKind::ToWin | StrategyKind::Optimal => {
                Plan::Optimal(optimal(rules, solutions)?)
            }
        })
    }

    fn choose(&self, plan: &Plan, _: &mut impl Roller) -> Result<Action> {
        Ok(match plan {
            Plan::Optimal(optimal) => optimal.choose(self.game.view()),
            Plan::ToWin(to_win) => to_win.choose(&self.game),
            Plan::Greedy(greedy) => greedy.choose(self.game.view()),
        })
    }
}
