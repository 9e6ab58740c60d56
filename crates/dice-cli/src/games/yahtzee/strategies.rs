//! The strategies behind Yahtzee's names.

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::{Action, Always, Error, Face, Optimal, Strategy};

use super::play::State;
use crate::contract::{OPTIMAL, Solutions, Strategies, StrategyFamily};

#[derive(Clone, Copy)]
pub enum StrategyKind {
    Optimal,
    Always,
}

pub const FAMILIES: [(StrategyFamily, StrategyKind); 2] = [
    (OPTIMAL, StrategyKind::Optimal),
    (StrategyFamily { name: "always-", numbers: Some([1, 6]), pinned: true }, StrategyKind::Always),
];

impl Strategies for State {
    type Strategy = Box<dyn Strategy + Send + Sync>;
    type Kind = StrategyKind;
    const FAMILIES: &[(StrategyFamily, StrategyKind)] = &FAMILIES;

    fn build(&self, kind: StrategyKind, number: u32, _: &Solutions) -> Result<Self::Strategy> {
        Ok(match kind {
            StrategyKind::Always => Box::new(Always(Face::new(number)?)),
            StrategyKind::Optimal => Box::new(Optimal),
        })
    }

    fn choose(&self, strategy: &Self::Strategy, _: &mut impl Roller) -> Result<Action> {
        Ok(strategy.choose(self.0.ok_or(Error::NoTurns)?.hand()))
    }
}
