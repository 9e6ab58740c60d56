//! From a game's name to the commands for that game.

use anyhow::{Context, Result};
use clap::{ArgMatches, Args, Command};

use super::console::Console;
use super::{menu, odds, parsed, play, replay, resume, review, simulate, stats};
use crate::game::{About, Game};
use crate::games::{self, PerGame};
use crate::record::read::Reader;
use crate::sitting::driver::End;
use crate::ui::screen::Screen;

/// The generic commands, each fixed to one game.
pub struct Entry {
    pub about: About,
    pub play_flags: fn(Command) -> Command,
    pub odds_flags: fn(Command) -> Command,
    pub simulate_flags: fn(Command) -> Command,
    pub play: fn(&ArgMatches, &mut Console) -> Result<()>,
    pub odds: fn(&ArgMatches, &mut Screen) -> Result<()>,
    pub simulate: fn(&ArgMatches, &mut Screen) -> Result<()>,
    pub pick: fn(play::Flags, &mut Console) -> Result<End>,
    pub unfinished: fn(Reader) -> Result<bool>,
    pub resume: fn(Reader, resume::Options, &mut Console) -> Result<End>,
    pub replay: fn(Reader, &mut Console) -> Result<()>,
    pub review: fn(Reader, &mut Console) -> Result<()>,
    pub stats: fn(&[stats::Listed], &mut Vec<String>) -> stats::Totals,
}

impl PerGame for Entry {
    fn of<G: Game>() -> Self {
        Self {
            about: G::ABOUT,
            play_flags: both::<G::Setup, play::Flags>,
            odds_flags: both::<G::Query, super::definition::TableFlags>,
            simulate_flags: both::<G::Flags, simulate::Flags>,
            play: |flags, console| {
                play::run::<G>(parsed(flags)?, parsed(flags)?, console).map(drop)
            },
            odds: |flags, screen| odds::run::<G>(parsed(flags)?, parsed(flags)?, screen),
            simulate: |flags, screen| simulate::run::<G>(parsed(flags)?, parsed(flags)?, screen),
            pick: menu::pick::<G>,
            unfinished: menu::unfinished::<G>,
            resume: resume::sitting::<G>,
            replay: replay::sitting::<G>,
            review: review::sitting::<G>,
            stats: stats::totals::<G>,
        }
    }
}

fn both<A: Args, B: Args>(command: Command) -> Command {
    B::augment_args(A::augment_args(command))
}

impl Entry {
    pub fn named(name: &str) -> Result<Self> {
        let entry = games::all::<Self>().into_iter().find(|entry| entry.about.name == name);
        entry.with_context(|| format!("this version of dice has no game called `{name:.40}`"))
    }

    /// The game that a record holds.
    pub fn reading(reader: &Reader) -> Result<Self> {
        Self::named(&reader.header.game).with_context(|| reader.place())
    }
}
