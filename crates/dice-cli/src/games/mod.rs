//! The games. Each module fits one game crate to the traits in `contract`.

#[cfg(test)]
mod fairness;
mod pig;
mod scorecard;
mod twentyone;
mod yahtzee;

use anyhow::{Context, Result};

use crate::contract::Game;

/// The only list of games, in the menu's order.
pub const ALL: [&dyn Game; 4] =
    [&yahtzee::Yahtzee, &pig::Pig, &twentyone::TwentyOne, &scorecard::Scorecard];

pub fn named(name: &str) -> Result<&'static dyn Game> {
    let game = ALL.into_iter().find(|game| game.about().name == name);
    game.with_context(|| format!("this version of dice has no game called `{name:.40}`"))
}
