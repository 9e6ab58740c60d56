//! Games between strategies, for `dice simulate` and `dice tournament`.

use anyhow::{Context, Result, bail};
use dice_core::{Scripted, Seeded};

use super::bots::{Bot, BotReply};
use super::tally::{GameEnd, Tally};
use crate::contract::{Play, Solutions, State};

/// What a game gives so that strategies can play it.
///
/// A method about whole games, such as `learn` or `exact`, is called on the opening position. It
/// takes the rules from that.
pub trait Compete: State {
    const SIMULATION: Simulation;
    /// How many games a thread plays at a time.
    const BATCH: u64 = 1024;
    /// The same, when it plays them with a [kernel](Self::kernel).
    const KERNEL_BATCH: u64 = Self::BATCH;
    /// What to tell the author of a bot that is not steady.
    const STEADINESS: &str = "A steady bot answers from the position alone.";

    /// Who has the other seats, if there are any, in the real games that a bot is checked in.
    fn trial_opponent(&self) -> Option<Self::Strategy> {
        None
    }

    /// Refuses rules under which a tournament would have to ask a bot too much.
    fn check_size(&self) -> Result<()> {
        Ok(())
    }

    /// Whether there are few enough positions to ask a bot about all of them.
    fn can_learn(&self) -> bool {
        self.check_size().is_ok()
    }

    /// A bot's whole strategy in a seat, from its answer in every position.
    fn learn(&self, _: &Bot, _seat: usize, _: &Solutions) -> Result<Self::Strategy> {
        bail!("this game has too many positions to ask about")
    }

    /// The answer that a bot gave for this position, according to the strategy learnt from it.
    fn learnt_reply(&self, strategy: &Self::Strategy) -> Result<BotReply> {
        let no_coin = &mut Scripted::new([]);
        let chosen = self.choose(strategy, no_coin)?.to_string();
        let index = self.moves().position(|action| action.to_string() == chosen);
        index.map(BotReply::Choice).context("the strategy's move is not legal")
    }

    /// What tells this position from all others, if a bot's answers are worth remembering.
    fn key(&self) -> Option<u128> {
        None
    }

    /// How a finished game went. `turns` counts the throws that no move asked for, one to a turn.
    fn outcome(&self, turns: u32) -> GameEnd;

    /// A faster way to play games between these seats, if there is one.
    fn kernel(&self, _seats: &[&Self::Strategy]) -> Option<Kernel> {
        None
    }

    /// The true figures, where a solver has them.
    fn exact(&self, seats: &[&Self::Strategy], solutions: &Solutions) -> Result<Option<Exact>>;

    /// Finds each mistake of a strategy, with what it costs in an average game. A game gives this if
    /// its tournaments are solved.
    fn mistakes(
        &self,
        _: &Self::Strategy,
        _: &Solutions,
        _found: &mut dyn FnMut(Mistake<Self>),
    ) -> Result<()> {
        Ok(())
    }
}

/// Plays this many games with these dice.
pub type Kernel = Box<dyn Fn(u64, &mut Seeded) -> Result<Tally> + Sync>;

/// A position in which a strategy does worse than best play.
#[derive(Clone, Copy)]
pub struct Mistake<S: Play> {
    pub position: S,
    pub played: S::Action,
    pub best: S::Action,
    pub cost: f64,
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

/// How to speak of a game's simulations.
pub struct Simulation {
    /// What a game's measure is, as the histogram's title.
    pub measure_title: &'static str,
    pub mean_title: &'static str,
    /// Who can win when one strategy plays alone.
    pub winners: &'static [&'static str],
    pub judging: Judging,
    /// In how many games a player is graded by the cost of its moves.
    pub grading_games: u64,
    /// About the most that one move can cost. A grade's interval allows for one that the sample missed.
    pub blunder: f64,
}

/// How a tournament finds an entrant's value.
#[derive(Clone, Copy, PartialEq)]
pub enum Judging {
    /// It is solved against each of the others, in both seats.
    Paired,
    /// It is solved alone.
    Solved,
    /// It is graded in a sample of games, unless it is best play.
    Sampled,
}
