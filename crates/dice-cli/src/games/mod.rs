//! The games. Each folder fits one game crate to the traits of `contract`, `arena` and `odds`.

mod pig;
mod scorecard;
#[cfg(test)]
mod tests;
mod twentyone;
mod yahtzee;

use anyhow::{Context, Result};
use clap::{ArgMatches, Command};

use crate::arena::bots::BotHost;
use crate::arena::compete::Compete;
use crate::arena::{simulate, tournament};
use crate::contract::{AnyGame, Games, Solutions, erased};
use crate::odds::answer::GivesOdds;
use crate::odds::game as odds;
use crate::plumbing::printer::Printer;

/// The only list of games, in the menu's order.
pub const ALL: [GameCommands; 4] = [
    GameCommands::of::<yahtzee::Setup>(),
    GameCommands::of::<pig::Setup>(),
    GameCommands::of::<twentyone::Setup>(),
    GameCommands::of::<scorecard::Setup>(),
];

pub fn named(name: &str) -> Result<GameCommands> {
    let entry = ALL.into_iter().find(|entry| entry.game.about().name == name);
    entry.with_context(|| format!("there is no game called {name}"))
}

/// Every game of [`ALL`] without its subcommands, for the features that need only to play a game.
pub fn playable() -> Games {
    Games(ALL.map(|entry| entry.game).into())
}

/// A game, with its `odds`, `simulate` and `tournament` subcommands. They are compiled for each
/// game, since they use its own types.
pub struct GameCommands {
    pub game: &'static dyn AnyGame,
    pub odds: Subcommand,
    pub simulate: Subcommand,
    pub tournament: Subcommand,
}

/// One game's subcommand, such as `dice simulate pig`: how to add its flags, and how to run it.
pub struct Subcommand {
    pub flags: fn(Command) -> Command,
    pub run: fn(&ArgMatches, &mut Printer, &Solutions, &BotHost) -> Result<()>,
}

impl GameCommands {
    const fn of<G: GivesOdds<State: Compete>>() -> Self {
        Self {
            game: erased::<G>(),
            odds: Subcommand { flags: odds::flags::<G>, run: odds::run::<G> },
            simulate: Subcommand { flags: simulate::flags::<G>, run: simulate::run::<G> },
            tournament: Subcommand { flags: tournament::flags::<G>, run: tournament::run::<G> },
        }
    }
}
