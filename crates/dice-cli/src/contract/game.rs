//! A kind of game, and that game under one set of rules.

use std::ops::RangeInclusive;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::advise::Advise;
use super::pad::Pad;
use super::scale::Scale;
use super::tell::{Draw, Tell};
use super::{Family, Strategies};

/// A game's rule flags, which JSON and records hold too.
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

/// A position of a game.
pub trait State: Tell + Pad + Draw + Advise + Strategies {}

impl<S: Tell + Pad + Draw + Advise + Strategies> State for S {}

/// The facts of a game.
pub struct About {
    /// Its name in commands, JSON and records.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// Its name in all that people read.
    pub title: &'static str,
    pub summary: &'static str,
    /// A sentence for its `--help` alone.
    pub note: Option<&'static str>,
    /// Command lines, each shown in the help of the command that it starts with.
    pub examples: &'static [&'static str],
    /// What a prompt accepts, to follow "Please enter".
    pub accepts: &'static str,
    pub seats: RangeInclusive<usize>,
    /// Who plays unless the flags say otherwise, as `--players` takes it.
    pub players: &'static str,
    /// Other players that the menu offers.
    pub levels: &'static [Level],
    pub strategies: &'static [Family],
    /// Whether it is scored by filling the boxes of a card. It then implements `Pad`.
    pub has_card: bool,
    /// Whether every choice is between the same two moves, so that to call one wrong names the other.
    pub has_two_moves: bool,
    /// Whether the computer makes remarks.
    pub talks: bool,
    /// Whether the standings list its highest totals, and people's records against the computer.
    pub high_scores: bool,
    pub rematch: Rematch,
    pub scale: Scale,
}

/// How the line dialogue offers another game to people. The board always does.
#[derive(Clone, Copy, PartialEq)]
pub enum Rematch {
    /// Anything but a yes ends the sitting, as the assignment says.
    AskedOnce,
    /// Only a no ends it.
    AskedUntilClear,
    NotAsked,
}

/// An opponent that the menu offers.
pub struct Level {
    pub name: &'static str,
    pub summary: &'static str,
    /// The strategy's name. `None` for a game alone.
    pub opponent: Option<&'static str>,
}
