//! A move of any game.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Result, anyhow};
use serde::Serialize;

/// A move of any game, held as the name of the game's `Action`. JSON, records and hints use that
/// name.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Move(String);

impl Move {
    pub fn of(action: impl Display) -> Self {
        Self(action.to_string())
    }

    /// Parses the name back into the game's own `Action`.
    pub fn action<A: FromStr>(&self) -> Result<A> {
        self.0.parse().map_err(|_| anyhow!("`{self}` is not a move of this game"))
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
