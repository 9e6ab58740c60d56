//! Pig in flags, JSON and records. These names never change.

use anyhow::Result;
use game_pig::{Game, Rules, View};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::console::arguments::whole;

#[derive(clap::Args, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The winning score, 1 to 1,000
    #[arg(long, value_name = "N", default_value_t = Rules::default().goal(), value_parser = whole(1..=1000_u32))]
    pub goal: u32,
    /// The die's sides, 2 to 100
    #[arg(long, value_name = "N", default_value_t = Rules::default().sides(), value_parser = whole(2..=100_u32))]
    pub sides: u32,
}

impl Setup {
    pub fn rules(&self, seats: usize) -> Result<Rules> {
        Ok(Rules::default().with_goal(self.goal)?.with_sides(self.sides)?.with_seats(seats)?)
    }
}

/// A `score` is banked points only.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Turn {
        seat: usize,
        scores: Vec<u32>,
    },
    Roll {
        seat: usize,
        face: u32,
        score: u32,
        turn_total: u32,
        lost: u32,
        #[serde(skip)]
        made: Made,
    },
    Hold {
        seat: usize,
        score: u32,
        banked: u32,
        #[serde(skip)]
        made: Made,
    },
    GameOver {
        winner: usize,
        scores: Vec<u32>,
    },
}

/// A move, as the crate's words take it.
#[derive(Clone, Copy)]
pub struct Made {
    pub before: View,
    pub event: game_pig::Event,
}

pub fn prompt_fields(game: &Game) -> Value {
    let View { rules, seat, score, opponent_score, turn_total, .. } = game.view();
    json!({
        "seat": seat, "scores": game.scores(), "score": score, "opponent_score": opponent_score,
        "turn_total": turn_total, "goal": rules.goal(), "sides": rules.sides(),
    })
}
