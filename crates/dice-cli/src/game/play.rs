//! Playing a game, and telling it in words.

use std::io;

use anyhow::{Result, anyhow, bail};
use dice_core::Roller;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Choice, Remarks};
use crate::text::phrases::grouped;
use crate::ui::screen::Screen;

/// The most rolls that computers may make with no human move between them.
pub const ROLL_LIMIT: u32 = 100_000;

/// The error for a game that has reached [`ROLL_LIMIT`].
pub fn endless() -> anyhow::Error {
    let limit = grouped(ROLL_LIMIT);
    anyhow!(
        "a game reached the limit of {limit} rolls: these strategies almost never score, so it may never end"
    )
}

/// How a game appears in the menu and in `--help`.
pub struct About {
    /// Its name in commands, JSON and records.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    pub summary: &'static str,
    /// Command lines, each shown in the help of the command that it starts with.
    pub examples: &'static [&'static str],
}

/// A setup that the menu offers.
pub struct Level<S> {
    pub name: &'static str,
    pub summary: &'static str,
    pub setup: S,
}

/// What a game needs next.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    /// A roll that nobody chooses.
    Throw,
    /// A move from the person in this seat.
    Human(usize),
    Computer,
    Over,
}

/// A game under one setup. The position is kept apart, in `State`.
pub trait Play: Sized + 'static {
    const ABOUT: About;
    /// Whether a finished game asks to play again.
    const REMATCH: bool;

    /// Both the game's flags and its part of a record's header.
    type Setup: clap::Args + Serialize + DeserializeOwned;
    type State: Copy;
    type Action: Choice;
    /// What players see of a move. As JSON, it is the game's part of the bot protocol.
    type Event: Serialize;

    fn new(setup: Self::Setup) -> Result<Self>;

    fn setup(&self) -> &Self::Setup;

    /// Opponents to choose from in the menu.
    fn levels() -> Vec<Level<Self::Setup>> {
        Vec::new()
    }

    fn sides(&self) -> u32 {
        6
    }

    /// The first human seat.
    fn human(&self) -> Option<usize> {
        Some(0)
    }

    fn opening(&self) -> Self::State;

    fn next(&self, state: &Self::State) -> Next;

    /// The computer's move. Where the move is not pinned for ever, it takes the `recorded` one.
    fn computer(
        &self,
        _: &Self::State,
        _coin: &mut dyn Roller,
        _recorded: Option<Self::Action>,
    ) -> Result<Self::Action> {
        bail!("the computer has no choices in this game")
    }

    /// Makes a move, or with `None` the forced throw.
    fn play(
        &self,
        state: &mut Self::State,
        action: Option<Self::Action>,
        dice: &mut dyn Roller,
        remarks: &mut Remarks,
    ) -> Result<Vec<Self::Event>>;

    /// All that the player may know, as a JSON object.
    fn view(&self, state: &Self::State) -> serde_json::Value;

    /// Whether the seed would give away something hidden.
    fn has_secret(&self, _: &Self::State) -> bool {
        false
    }
}

/// A game's words.
pub trait Narrate: Play {
    /// What the prompt accepts, to follow "Please enter".
    const ACCEPTS: &'static str;

    fn welcome(&self) -> String;

    /// The rules, in a few lines.
    fn rules(&self) -> String;

    fn prompt(&self, screen: &mut Screen) -> io::Result<()>;

    fn narrate(&self, event: &Self::Event, screen: &mut Screen) -> io::Result<()>;
}
