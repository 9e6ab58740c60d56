//! A kind of game, and that game under one set of rules.

use std::ops::RangeInclusive;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::advise::Advise;
use super::pad::ScorePad;
use super::scale::ValueScale;
use super::tell::{Draw, Narrate};
use super::{Strategies, StrategyFamily};

/// A game's rule options. They are its command-line flags, and are also written to JSON and
/// records.
pub trait GameSetup: Copy + clap::Args + Serialize + DeserializeOwned + 'static {
    const ABOUT: &'static About;
    type State: State;

    /// The game's name, with any rules worth a mention.
    fn title(&self) -> String {
        Self::ABOUT.title.into()
    }

    /// The rules, in a few lines.
    fn explain(&self) -> String;

    fn sides(&self) -> u32 {
        6
    }

    /// The position before anything has happened.
    fn opening(&self, seats: usize) -> Result<Self::State>;
}

/// A position of a game, with every trait that `dice` needs in order to play it.
pub trait State: Narrate + ScorePad + Draw + Advise + Strategies {}

impl<S: Narrate + ScorePad + Draw + Advise + Strategies> State for S {}

/// The facts about a game that no rule flag changes: its names, its seats and its features.
pub struct About {
    /// The game's name in commands, JSON and records.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The game's name in text that people read.
    pub title: &'static str,
    pub summary: &'static str,
    /// A sentence that appears only in the game's `--help`.
    pub note: Option<&'static str>,
    /// Command lines, each shown in the help of the command that it starts with.
    pub examples: &'static [&'static str],
    /// What a prompt accepts, to follow "Please enter".
    pub accepts: &'static str,
    pub seats: RangeInclusive<usize>,
    /// Who plays unless the flags say otherwise, as `--players` takes it.
    pub players: &'static str,
    /// The opponents that the menu offers.
    pub levels: &'static [OpponentLevel],
    pub strategies: &'static [StrategyFamily],
    /// Whether the game is scored by filling the boxes of a card. It then overrides the defaults of
    /// [`ScorePad`].
    pub has_card: bool,
    /// Whether every choice is between the same two moves, so that to call one wrong names the
    /// other.
    pub has_two_moves: bool,
    /// Whether the computer makes remarks.
    pub talks: bool,
    /// Whether `dice stats` lists the game's highest totals.
    pub high_scores: bool,
    pub rematch: Rematch,
    pub scale: ValueScale,
}

/// How the line-by-line dialogue offers another game. The full-screen board always offers one.
#[derive(Clone, Copy, PartialEq)]
pub enum Rematch {
    /// Any answer but yes ends play, as the programming assignment behind the game specifies.
    AskedOnce,
    /// The question is repeated until the answer is yes or no.
    AskedUntilClear,
    NotAsked,
}

/// An opponent that the menu offers.
pub struct OpponentLevel {
    pub name: &'static str,
    pub summary: &'static str,
    /// The name of the opponent's strategy. `None` for playing alone.
    pub opponent: Option<&'static str>,
}
