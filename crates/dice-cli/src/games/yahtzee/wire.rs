//! Yahtzee in flags, JSON and records. These names never change.

use serde::{Deserialize, Serialize};

#[derive(clap::Args, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Roll { dice: [u32; 5], held: [bool; 5], turns: u32 },
    GameOver { face: u32, turns: u32 },
}
