//! Pig in flags, answers, JSON and records. These names never change.

use anyhow::Result;
use game_pig::{Action, Rules};
use serde::{Deserialize, Serialize};

use super::bots::Player;
use crate::game::Choice;
use crate::text::arguments::whole;

/// The flags that every Pig command shares.
#[derive(clap::Args, Clone, Copy, Serialize, Deserialize)]
pub struct Table {
    /// The winning score, 1 to 1,000
    #[arg(long, value_name = "N", default_value_t = Self::default().goal, value_parser = whole(1..=1000_u32))]
    pub goal: u32,
    /// The die's sides, 2 to 100
    #[arg(long, value_name = "N", default_value_t = Self::default().sides, value_parser = whole(2..=100_u32))]
    pub sides: u32,
}

impl Default for Table {
    fn default() -> Self {
        Self { goal: Rules::default().goal(), sides: Rules::default().sides() }
    }
}

impl Table {
    pub fn rules(self, seats: usize) -> Result<Rules> {
        Ok(Rules::default().with_goal(self.goal)?.with_sides(self.sides)?.with_seats(seats)?)
    }
}

#[derive(clap::Args, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    #[command(flatten)]
    #[serde(flatten)]
    pub table: Table,
    /// Your opponent: coin, hold-at-N, optimal, human or human:NAME
    #[arg(long, value_name = "S", conflicts_with = "players")]
    #[serde(skip)]
    pub opponent: Option<Player>,
    /// 2 to 8 seats in order of play, each as for --opponent
    #[arg(long, value_name = "S,S,...", value_delimiter = ',', default_value = "human,coin")]
    pub players: Vec<Player>,
    /// What the computer says
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub manners: Manners,
}

impl Setup {
    pub fn against(opponent: Player, table: Table) -> Self {
        Self { table, opponent: Some(opponent), players: Vec::new(), manners: Manners::default() }
    }
}

#[derive(clap::ValueEnum, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Manners {
    #[default]
    Taunting,
    Kind,
    Quiet,
}

/// A `score` is banked points only.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Turn { seat: usize, scores: Vec<u32> },
    Roll { seat: usize, face: u32, score: u32, turn_total: u32, lost: u32 },
    Hold { seat: usize, score: u32, banked: u32 },
    Remark { seat: usize, text: &'static str },
    GameOver { winner: usize, scores: Vec<u32> },
}

impl Choice for Action {
    const WORDS: &'static [(Self, &'static [&'static str])] =
        &[(Self::Roll, &["roll", "r", "roll again"]), (Self::Hold, &["hold", "h"])];
}
