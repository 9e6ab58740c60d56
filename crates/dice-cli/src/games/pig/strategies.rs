//! The strategies behind Pig's names.

use std::sync::Arc;

use anyhow::Result;
use dice_core::Roller;
use game_pig::race::Racer;
use game_pig::{Action, Error, Game, Optimal, Rules, Strategy, View};

use super::learnt::LearntStrategy;
use crate::contract::{BuiltinStrategy, OPTIMAL, Solutions, Strategies, StrategyFamily};

#[derive(Clone, Copy)]
pub enum StrategyKind {
    Coin,
    HoldAt,
    Optimal,
}

pub const FAMILIES: [(StrategyFamily, StrategyKind); 3] = [
    (StrategyFamily { name: "coin", numbers: None, pinned: true }, StrategyKind::Coin),
    (
        StrategyFamily { name: "hold-at-", numbers: Some([1, 1000]), pinned: true },
        StrategyKind::HoldAt,
    ),
    (OPTIMAL, StrategyKind::Optimal),
];

/// Any strategy for Pig. It is an enum because each kind has its own best way to be solved and
/// simulated.
#[derive(Clone)]
pub enum Plan {
    Racer(Racer),
    Optimal(Optimal),
    Learnt(Arc<LearntStrategy>),
}

impl Strategy for Plan {
    fn hold_chance(&self, view: View) -> f64 {
        match self {
            Self::Racer(racer) => racer.hold_chance(view),
            Self::Optimal(optimal) => optimal.hold_chance(view),
            Self::Learnt(learnt) => learnt.hold_chance(view),
        }
    }

    #[inline(always)]
    fn choose(&self, view: View, coin: &mut dyn Roller) -> Result<Action, Error> {
        match self {
            Self::Racer(racer) => racer.choose(view, coin),
            Self::Optimal(optimal) => optimal.choose(view, coin),
            Self::Learnt(learnt) => learnt.choose(view, coin),
        }
    }
}

pub fn optimal(rules: Rules, solutions: &Solutions) -> Result<Optimal> {
    let solved = solutions.get(rules, |progress| Ok(Optimal::with_progress(rules, progress)?))?;
    Ok(Optimal::clone(&solved))
}

impl Strategies for Game {
    type Strategy = Plan;
    type Kind = StrategyKind;
    const FAMILIES: &[(StrategyFamily, StrategyKind)] = &FAMILIES;

    fn cannot_seat(&self, builtin: BuiltinStrategy) -> Option<String> {
        let seats = self.rules().seats();
        (builtin == BuiltinStrategy::OPTIMAL && seats != 2)
            .then(|| format!("optimal needs exactly 2 seats, not {seats}"))
    }

    fn build(&self, kind: StrategyKind, number: u32, solutions: &Solutions) -> Result<Plan> {
        Ok(match kind {
            StrategyKind::Coin => Plan::Racer(Racer::Coin),
            StrategyKind::HoldAt => Plan::Racer(Racer::HoldAt(number)),
            StrategyKind::Optimal => Plan::Optimal(optimal(self.rules(), solutions)?),
        })
    }

    #[inline(always)]
    fn choose(&self, plan: &Plan, coin: &mut impl Roller) -> Result<Action> {
        Ok(plan.choose(self.view(), coin)?)
    }
}
