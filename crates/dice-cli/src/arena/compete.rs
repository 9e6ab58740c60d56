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
    /// The game's titles and settings for `simulate` and `tournament`.
    const ARENA: GameArenaFacts;
    /// How many games a thread plays at a time.
    const BATCH: u64 = 1024;
    /// How many games a thread plays at a time when it uses the game's fast loop, its [`Kernel`].
    const KERNEL_BATCH: u64 = Self::BATCH;
    /// The advice for the author of a bot whose answers depend on more than the position.
    const UNSTEADY_BOT_ADVICE: &str = "A steady bot answers from the position alone.";

    /// The strategy that a bot plays against while it is being checked. With `None`, the bot has
    /// every seat.
    fn trial_opponent(&self) -> Option<Self::Strategy> {
        None
    }

    /// Refuses rules under which a tournament would have to ask a bot too much.
    fn ensure_learnable(&self) -> Result<()> {
        Ok(())
    }

    /// Whether there are few enough positions to ask a bot about all of them.
    fn can_learn(&self) -> bool {
        self.ensure_learnable().is_ok()
    }

    /// Finds a bot's whole strategy in a seat, by asking it about every position.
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

    /// A number that identifies this position, for caching a bot's answers. `None` if the game's
    /// answers are not worth caching.
    fn key(&self) -> Option<u128> {
        None
    }

    /// How a finished game ended. `turns` is the number of forced throws, of which one opens each
    /// turn.
    fn game_end(&self, turns: u32) -> GameEnd;

    /// A faster way to play games between these strategies, one to a seat, if the game has one.
    fn kernel(&self, _seats: &[&Self::Strategy]) -> Option<Kernel> {
        None
    }

    /// The exact results of a game between these strategies, one to a seat, if a solver has them.
    fn exact(
        &self,
        seats: &[&Self::Strategy],
        solutions: &Solutions,
    ) -> Result<Option<ExactResult>>;

    /// Reports each mistake of a strategy, with what it costs in an average game. A game implements
    /// this unless its tournaments are [`Judging::Sampled`].
    fn mistakes(
        &self,
        _: &Self::Strategy,
        _: &Solutions,
        _found: &mut dyn FnMut(Mistake<Self>),
    ) -> Result<()> {
        Ok(())
    }
}

/// A game's own fast loop for simulating certain strategies. It plays the given number of games
/// with the given dice, and counts how they end.
pub type Kernel = Box<dyn Fn(u64, &mut Seeded) -> Result<Tally> + Sync>;

/// A position in which a strategy does worse than best play.
#[derive(Clone, Copy)]
pub struct Mistake<S: Play> {
    pub position: S,
    pub played: S::Action,
    pub best: S::Action,
    pub cost: f64,
}

/// The results that a solver gives for a game between some strategies.
pub struct ExactResult {
    /// The expected result: a mean count, or the first seat's chance of winning.
    pub mean: f64,
    /// Each seat's chance of winning, where there are several.
    pub wins: Vec<f64>,
}

impl ExactResult {
    pub fn mean(mean: f64) -> Self {
        Self { mean, wins: Vec::new() }
    }

    /// The results of a game of several seats, from each seat's chance. `mean` is the first seat's.
    pub fn wins(wins: Vec<f64>) -> Self {
        Self { mean: wins[0], wins }
    }
}

/// A game's titles and settings for `dice simulate` and `dice tournament`.
pub struct GameArenaFacts {
    /// The histogram's title, which says what [`GameEnd::measure`] counts in this game.
    pub measure_title: &'static str,
    /// What a strategy's value is called, such as "Mean rolls".
    pub mean_title: &'static str,
    /// Who can win when one strategy plays alone.
    pub winners: &'static [&'static str],
    pub judging: Judging,
    /// In how many games a player is graded by the cost of its moves.
    pub grading_games: u64,
    /// About the most that one move can cost. A grade's interval allows for one that the sample
    /// missed.
    pub blunder: f64,
}

/// How a tournament finds an entrant's value.
#[derive(Clone, Copy, PartialEq)]
pub enum Judging {
    /// Each entrant is solved against each of the others, in both seats.
    Paired,
    /// Each entrant is solved alone.
    Solved,
    /// Each entrant but best play is graded by what its moves cost in a sample of games.
    Sampled,
}
