//! The strategies behind Yahtzee's names.

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::{Action, Always, Error, Face, Optimal, Strategy};

use super::play::State;
use crate::contract::{Builtin, Family, Solutions, Strategies};

pub const ALWAYS: Family = Family { name: "always-", numbers: Some([1, 6]), pinned: true };
impl Strategies for State {
    type Strategy = Box<dyn Strategy + Send + Sync>;

    fn builtin(&self, builtin: Builtin, _: &Solutions) -> Result<Self::Strategy> {
        Ok(match builtin.family {
            ALWAYS => Box::new(Always(Face::new(builtin.number)?)),
            _ => Box::new(Optimal),
        })
    }

    fn choose(&self, strategy: &Self::Strategy, _: &mut impl Roller) -> Result<Action> {
        Ok(strategy.choose(self.0.ok_or(Error::NoTurns)?.hand()))
    }
}
