//! Anything that can play without a person, by name.

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::bots::{Bot, Bots};
use crate::contract::{BuiltinStrategy, StrategyFamily};
use crate::plumbing::phrases::join;

/// A built-in strategy or a bot, as named on the command line.
#[derive(Clone)]
pub enum Entrant {
    Builtin(BuiltinStrategy),
    Bot(Arc<Bot>),
}

impl Entrant {
    /// The bot, the strategy or the range of them that `word` names.
    pub fn named(word: &str, families: &[StrategyFamily], bots: &Bots) -> Result<Vec<Self>> {
        if let Some(bot) = bots.named(word) {
            return Ok(vec![Self::Bot(bot.clone())]);
        }
        let unknown = || Err(anyhow!("expected {}, or the name of a --bot", join(families, ", ")));
        let builtins = BuiltinStrategy::ranged(word, families).unwrap_or_else(unknown);
        let builtins = builtins.with_context(|| format!("`{}` is not a strategy", word.trim()))?;
        Ok(builtins.into_iter().map(Self::Builtin).collect())
    }

    pub fn bot(&self) -> Option<&Bot> {
        if let Self::Bot(bot) = self { Some(bot) } else { None }
    }

    pub fn builtin(&self) -> Option<BuiltinStrategy> {
        if let Self::Builtin(builtin) = self { Some(*builtin) } else { None }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Builtin(builtin) => builtin.fmt(f),
            Self::Bot(bot) => bot.name().fmt(f),
        }
    }
}
