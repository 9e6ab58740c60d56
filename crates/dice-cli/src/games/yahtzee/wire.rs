//! Yahtzee in flags, JSON and records. These names never change.

use game_yahtzee::Game;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(clap::Args, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Roll { dice: [u32; 5], held: [bool; 5], turns: u32 },
    GameOver { face: u32, turns: u32 },
}

/// The position as JSON fields, for a prompt. There are none before the first roll.
pub fn prompt_fields(game: Option<Game>) -> Value {
    game.map_or(json!({}), |game| json!({"dice": game.hand().faces(), "turns": game.turns()}))
}
