//! The strategies behind twenty-one's names.

use anyhow::Result;
use dice_core::Roller;
use game_twentyone::{Action, StandAt, Strategy};

use super::advise::best_play;
use super::play::State;
use crate::contract::{Builtin, Family, Solutions, Strategies};

/// At 22 it never stands.
pub const STAND_AT: Family = Family { name: "stand-at-", numbers: Some([0, 22]), pinned: true };
impl Strategies for State {
    type Strategy = Box<dyn Strategy + Send + Sync>;

    fn builtin(&self, builtin: Builtin, solutions: &Solutions) -> Result<Self::Strategy> {
        if builtin.family == STAND_AT {
            return Ok(Box::new(StandAt(builtin.number)));
        }
        let solution = best_play(self.setup.rules(), solutions)?;
        Ok(Box::new(move |view| solution.best(view).unwrap_or(Action::Stand)))
    }

    fn choose(&self, strategy: &Self::Strategy, _: &mut impl Roller) -> Result<Action> {
        Ok(strategy.choose(self.game.view()))
    }
}
