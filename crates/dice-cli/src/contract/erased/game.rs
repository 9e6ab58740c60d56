//! Any game, and that game under one set of rules.

use std::marker::PhantomData;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use clap::{ArgMatches, Command};
use serde_json::{Value, json};

use super::Erased;
use super::position::Position;
use crate::contract::{About, BuiltinStrategy, GameSetup, Move, Narrate};

/// All the games, in the menu's order.
#[derive(Clone)]
pub struct Games(pub Vec<&'static dyn AnyGame>);

impl Games {
    pub fn named(&self, name: &str) -> Result<&'static dyn AnyGame> {
        let game = self.0.iter().copied().find(|game| game.about().name == name);
        game.with_context(|| format!("this version of dice has no game called `{name:.40}`"))
    }
}

/// A kind of game, such as Pig, with its own types hidden.
pub trait AnyGame: Sync {
    fn about(&self) -> &'static About;
    fn rule_flags(&self, command: Command) -> Command;
    fn rules(&self, flags: &ArgMatches) -> Result<Rules>;
    /// Reads back the rules that were saved as [`Rules::fields`].
    fn saved_rules(&self, fields: Value) -> Result<Rules>;
    fn label(&self, chosen: &Move) -> String;
    fn gerund(&self, chosen: &Move) -> String;
}

/// The game that `G` sets up, as a trait object.
pub const fn erased<G: GameSetup>() -> &'static dyn AnyGame {
    &Erased(PhantomData::<fn() -> G>)
}

impl<G: GameSetup> AnyGame for Erased<PhantomData<fn() -> G>> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn rule_flags(&self, command: Command) -> Command {
        G::augment_args(command)
    }

    fn rules(&self, flags: &ArgMatches) -> Result<Rules> {
        Ok(Rules::of(G::from_arg_matches(flags)?))
    }

    fn saved_rules(&self, fields: Value) -> Result<Rules> {
        Ok(Rules::of::<G>(serde_json::from_value(fields)?))
    }

    fn label(&self, chosen: &Move) -> String {
        chosen.action().map_or(chosen.to_string(), G::State::label)
    }

    fn gerund(&self, chosen: &Move) -> String {
        chosen.action().map_or(chosen.to_string(), G::State::gerund)
    }
}

/// A game under one set of rules.
pub struct Rules {
    pub game: &'static dyn AnyGame,
    /// The rule flags, as an object for JSON and records.
    pub fields: Value,
    pub title: String,
    pub explanation: String,
    pub sides: u32,
    opening: Box<Opener>,
}

type Opener = dyn Fn(usize) -> Result<Rc<dyn Position>>;

impl Rules {
    pub fn of<G: GameSetup>(setup: G) -> Self {
        Self {
            game: erased::<G>(),
            fields: json!(setup),
            title: setup.title(),
            explanation: setup.explain(),
            sides: setup.sides(),
            opening: Box::new(move |seats| Ok(Rc::new(Erased(setup.opening(seats)?)))),
        }
    }

    /// The opening position for these seats, of which some may hold a built-in strategy.
    pub fn opening_for(
        &self,
        seats: impl ExactSizeIterator<Item = Option<BuiltinStrategy>>,
    ) -> Result<Rc<dyn Position>> {
        let about = self.game.about();
        let count = seats.len();
        match (about.seats.start(), about.seats.end()) {
            _ if about.seats.contains(&count) => {}
            (_, 1) => bail!("{} has exactly 1 seat, not {count}", about.title),
            (fewest, most) => bail!("a game must have {fewest} to {most} seats, not {count}"),
        }
        let opening = (self.opening)(count)?;
        match seats.flatten().find_map(|builtin| opening.cannot_seat(builtin)) {
            Some(cause) => bail!(cause),
            None => Ok(opening),
        }
    }
}
