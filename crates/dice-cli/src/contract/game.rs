//! A kind of game, and that game under one set of rules.

use std::ops::RangeInclusive;
use std::rc::Rc;

use anyhow::Result;
use clap::{ArgMatches, Command, FromArgMatches};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::contest::{Contest, Sample, Simulation};
use super::mistake::Mistake;
use super::moves::Move;
use super::odds::Odds;
use super::position::Position;
use super::scale::Scale;
use super::seats::{Player, Seats};
use super::solutions::Solutions;
use super::strategy::{Entrant, Family};
use crate::bots::{BotFlags, Bots, Outlets};

/// The facts of a game.
pub struct About {
    /// Its name in commands, JSON and records.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    pub summary: &'static str,
    /// A sentence for its `--help` alone.
    pub note: Option<&'static str>,
    /// Command lines, each shown in the help of the command that it starts with.
    pub examples: &'static [&'static str],
    pub seats: RangeInclusive<usize>,
    /// Who plays unless the flags say otherwise, as `--players` takes it.
    pub players: &'static str,
    /// Other players that the menu offers.
    pub levels: &'static [Level],
    pub strategies: &'static [Family],
    /// Whether the computer makes remarks.
    pub talks: bool,
    /// Whether a finished game asks to play again.
    pub rematch: bool,
    pub scale: Scale,
    pub simulation: Simulation,
}

pub struct Level {
    pub name: &'static str,
    pub summary: &'static str,
    pub players: &'static str,
}

impl About {
    /// The bots that `flags` name, set up for this game under `rules`.
    pub fn bots(&self, flags: &BotFlags, rules: &dyn Rules, outlets: &Outlets) -> Result<Bots> {
        let mut terms = rules.fields();
        terms["game"] = self.name.into();
        let is_taken = |name: &str| Player::parse(name, self.strategies).is_ok();
        Bots::new(flags, terms, is_taken, outlets)
    }
}

/// Any game: an entry in the list of games.
pub trait Game: Sync {
    fn about(&self) -> &'static About;

    /// Adds the flags that [`rules`](Self::rules) reads.
    fn rule_flags(&self, command: Command) -> Command;

    /// Adds the flags that [`Rules::odds`] reads.
    fn position_flags(&self, command: Command) -> Command;

    fn rules(&self, source: Source) -> Result<Box<dyn Rules>>;

    /// A move as the prompt suggests typing it.
    fn short(&self, chosen: &Move) -> String {
        chosen.to_string()
    }

    /// A move as a noun: "holding".
    fn doing(&self, chosen: &Move) -> String {
        format!("{chosen}ing")
    }
}

/// Where rules come from.
pub enum Source<'a> {
    Flags(&'a ArgMatches),
    Record(Value),
}

impl Source<'_> {
    pub fn read<T: FromArgMatches + DeserializeOwned>(self) -> Result<T> {
        Ok(match self {
            Self::Flags(flags) => T::from_arg_matches(flags)?,
            Self::Record(fields) => serde_json::from_value(fields)?,
        })
    }
}

/// A game under one set of rules.
pub trait Rules {
    /// The rule flags, as an object for JSON and records.
    fn fields(&self) -> Value;

    /// The game's name, with any rules worth a mention.
    fn title(&self) -> String;

    fn welcome(&self) -> String;

    /// The rules, in a few lines.
    fn explain(&self) -> String;

    /// What a prompt accepts, to follow "Please enter".
    fn accepts(&self) -> &'static str;

    fn sides(&self) -> u32 {
        6
    }

    /// The position before anything has happened, if these players can play.
    fn opening(&self, seats: &Seats) -> Result<Rc<dyn Position>>;

    /// Best play in the position that the flags give, or in the whole game.
    fn odds(&self, flags: &ArgMatches, bots: &Bots, solutions: &Solutions) -> Result<Odds>;

    /// Games between these strategies, one a seat.
    fn contest(&self, strategies: &[Entrant], solutions: &Solutions) -> Result<Box<dyn Contest>>;

    /// Says why a tournament cannot have this entrant, if it cannot.
    fn admit(&self, _: &Entrant) -> Result<()> {
        Ok(())
    }

    /// Where a strategy loses most. A game that has to sample them follows `sample`.
    fn mistakes(
        &self,
        entrant: &Entrant,
        sample: Sample,
        solutions: &Solutions,
    ) -> Result<Vec<Mistake>>;
}
