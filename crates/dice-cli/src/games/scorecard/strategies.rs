//! The strategies behind the scorecard's names.

use std::sync::Arc;

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::scorecard::{Action, Greedy, Optimal, Strategy, ToWin};

use super::advise::{optimal, to_win};
use super::play::State;
use crate::contract::{Builtin, Family, Solutions, Strategies};

pub const GREEDY: Family = Family { name: "greedy", numbers: None, pinned: false };

pub const TO_WIN: Family = Family { name: "to-win", numbers: None, pinned: false };

pub enum Plan {
    Optimal(Arc<Optimal>),
    Greedy(Arc<Greedy>),
    ToWin(Arc<ToWin>),
}
impl Strategies for State {
    type Strategy = Plan;

    fn builtin(&self, builtin: Builtin, solutions: &Solutions) -> Result<Plan> {
        Ok(match builtin.family {
            GREEDY => Plan::Greedy(solutions.get(GREEDY, |_| Ok(Greedy::default()))?),
            TO_WIN if self.game.cards().len() > 1 => {
                Plan::ToWin(to_win(self.game.rules(), solutions)?)
            }
            _ => Plan::Optimal(optimal(self.game.rules(), solutions)?),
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
