//! The strategies behind twenty-one's names.

use anyhow::Result;
use dice_core::Roller;
use game_twentyone::{Action, StandAt, Strategy};

use super::advise::best_play;
use super::play::State;
use crate::contract::{OPTIMAL, Solutions, Strategies, StrategyFamily};

#[derive(Clone, Copy)]
pub enum StrategyKind {
    Optimal,
    StandAt,
}

pub const FAMILIES: [(StrategyFamily, StrategyKind); 2] = [
    (OPTIMAL, StrategyKind::Optimal),
    // At 22 it never stands.
    (
        StrategyFamily { name: "stand-at-", numbers: Some([0, 22]), pinned: true },
        StrategyKind::StandAt,
    ),
];

impl Strategies for State {
    type Strategy = Box<dyn Strategy + Send + Sync>;
    type Kind = StrategyKind;
    const FAMILIES: &[(StrategyFamily, StrategyKind)] = &FAMILIES;

    fn build(
        &self,
        kind: StrategyKind,
        number: u32,
        solutions: &Solutions,
    ) -> Result<Self::Strategy> {
        Ok(match kind {
            StrategyKind::StandAt => Box::new(StandAt(number)),
            StrategyKind::Optimal => {
                let solution = best_play(self.setup.rules(), solutions)?;
                Box::new(move |view| solution.best(view).unwrap_or(Action::Stand))
            }
        })
    }

    fn choose(&self, strategy: &Self::Strategy, _: &mut impl Roller) -> Result<Action> {
        Ok(strategy.choose(self.game.view()))
    }
}
