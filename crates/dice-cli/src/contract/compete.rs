//! Games between strategies, for `dice simulate` and `dice tournament`.

use anyhow::Result;
use dice_core::{Roller, Seeded};

use super::play::Play;
use crate::bots::Bot;
use crate::players::Builtin;
use crate::solutions::Solutions;
use crate::tally::{Outcome, Tally};

/// What is about a whole strategy or contest is asked of the opening position.
pub trait Compete: Play {
    /// A way to play, with all that it needs to move.
    type Strategy: Send + Sync;
    /// How many games a thread plays at a time.
    const BATCH: u64 = 1024;
    /// The same, when it plays them with a [kernel](Self::kernel).
    const KERNEL_BATCH: u64 = Self::BATCH;
    /// What to tell the author of a bot that gives two answers to one position.
    const STEADINESS: &str =
        "Answer from the position alone: questions do not come in a game's order.";

    fn builtin(&self, builtin: Builtin, solutions: &Solutions) -> Result<Self::Strategy>;

    /// A bot's whole strategy in a seat, from its answer in every position, or else [`TooMany`].
    fn learn(&self, _: &Bot, _seat: usize, _: &Solutions) -> Result<Self::Strategy> {
        Err(TooMany("there are too many positions to ask a bot about".into()).into())
    }

    /// What tells this position from all others, if a bot's answers are worth remembering.
    fn key(&self) -> Option<u128> {
        None
    }

    /// This position as it may come up again, for checking a bot's answer.
    fn recurring(&self) -> Self {
        *self
    }

    fn choose(&self, strategy: &Self::Strategy, coin: &mut impl Roller) -> Result<Self::Action>;

    /// How a finished game went, which had this many forced throws.
    fn outcome(&self, turns: u32) -> Outcome;

    /// A faster way to play games between these seats, if there is one.
    fn kernel(&self, _seats: &[&Self::Strategy]) -> Option<Kernel> {
        None
    }

    /// The true figures, where a solver has them.
    fn exact(&self, seats: &[&Self::Strategy], solutions: &Solutions) -> Result<Option<Exact>>;

    /// Finds all that a strategy loses in an average game, if the game's tournaments solve.
    fn mistakes(
        &self,
        _: &Self::Strategy,
        _: &Solutions,
        _found: &mut dyn FnMut(Mistake<Self>),
    ) -> Result<()> {
        Ok(())
    }

    /// Where these moves lose in all, if the game's tournaments sample.
    fn mistakes_in(&self, _: &[(Self, Self::Action)], _: &Solutions) -> Result<Vec<Mistake<Self>>> {
        Ok(Vec::new())
    }
}

/// Why a bot cannot be asked about every position.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TooMany(pub String);

/// Plays this many games with these dice.
pub type Kernel = Box<dyn Fn(u64, &mut Seeded) -> Result<Tally> + Sync>;

/// A position in which a strategy does worse than best play.
#[derive(Clone, Copy)]
pub struct Mistake<S: Play> {
    pub position: S,
    pub played: S::Action,
    pub best: S::Action,
    pub cost: f64,
    pub habit: Habit,
}

/// A kind of mistake that a person would recognise.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
pub struct Habit {
    /// Its name in JSON.
    pub kind: &'static str,
    #[serde(skip)]
    pub words: &'static str,
}

pub struct Exact {
    pub mean: f64,
    /// Each seat's chance of winning, where there are several.
    pub wins: Vec<f64>,
}

impl Exact {
    pub fn mean(mean: f64) -> Self {
        Self { mean, wins: Vec::new() }
    }

    /// The mean is then the first seat's.
    pub fn wins(wins: Vec<f64>) -> Self {
        Self { mean: wins[0], wins }
    }
}
