//! Choosing what the computer says.

use std::collections::VecDeque;

use dice_core::{Die, RollError, Seeded};
use serde::{Deserialize, Serialize};

use crate::contract::Sayings;

/// How many remarks must pass before one may come again.
const MEMORY: usize = 8;

#[derive(clap::ValueEnum, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Manners {
    #[default]
    Taunting,
    Kind,
    Quiet,
}

#[derive(Clone)]
pub struct Remarks {
    stream: Seeded,
    manners: Manners,
    recent: VecDeque<&'static str>,
}

impl Remarks {
    pub fn new(stream: Seeded, manners: Manners) -> Self {
        Self { stream, manners, recent: VecDeque::new() }
    }

    /// One of `lines` that has not been said lately, or nothing if all have.
    pub fn pick(&mut self, lines: &Sayings) -> Result<Option<&'static str>, RollError> {
        let lines = match self.manners {
            Manners::Taunting => lines.taunting,
            Manners::Kind => lines.kind,
            Manners::Quiet => &[],
        };
        let fresh: Vec<_> = lines.iter().filter(|line| !self.recent.contains(line)).collect();
        let line = match fresh.len() as u32 {
            0 => None,
            count => Some(*fresh[Die::new(count, &mut self.stream)?.value() as usize - 1]),
        };
        // A silence counts too, so that old lines come free again.
        self.recent.push_front(line.unwrap_or_default());
        self.recent.truncate(MEMORY);
        Ok(line)
    }
}
