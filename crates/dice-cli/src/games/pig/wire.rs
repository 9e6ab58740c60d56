//! Pig in flags, JSON and records. These names never change.

use anyhow::Result;
use game_pig::{Game, Rules, View};
use serde::{Deserialize, Serialize};

use crate::plumbing::arguments::whole;

#[derive(clap::Args, Clone, Copy, Serialize, Deserialize)]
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

/// What happens in a game of Pig, as JSON gives it. A `score` is banked points only.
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
        made: MadeMove,
    },
    Hold {
        seat: usize,
        score: u32,
        banked: u32,
        #[serde(skip)]
        made: MadeMove,
    },
    GameOver {
        winner: usize,
        scores: Vec<u32>,
    },
}

/// A move's result and the position before it, which `game_pig` needs to put the move in words.
#[derive(Clone, Copy)]
pub struct MadeMove {
    pub before: View,
    pub event: game_pig::Event,
}

/// A position as JSON fields, for a prompt. A bot is sent half a million of these, which is too
/// many to build as `Value`s.
#[derive(Serialize)]
struct PromptFields<'a> {
    seat: usize,
    scores: &'a [u32],
    score: u32,
    opponent_score: u32,
    turn_total: u32,
    goal: u32,
    sides: u32,
}

pub fn prompt_fields(game: &Game) -> impl Serialize {
    let View { rules, seat, score, opponent_score, turn_total, .. } = game.view();
    let (scores, goal, sides) = (game.scores(), rules.goal(), rules.sides());
    PromptFields { seat, scores, score, opponent_score, turn_total, goal, sides }
}
