//! Yahtzee in flags, answers, JSON and records. These names never change.

use game_yahtzee::{Action, Face};
use serde::{Deserialize, Serialize};

use crate::game::Choice;

#[derive(clap::Args, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Roll { dice: [u32; 5], held: [bool; 5], turns: u32 },
    GameOver { face: u32, turns: u32 },
}

impl Choice for Action {
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Hold(Face::ALL[0]), &["1"]),
        (Self::Hold(Face::ALL[1]), &["2"]),
        (Self::Hold(Face::ALL[2]), &["3"]),
        (Self::Hold(Face::ALL[3]), &["4"]),
        (Self::Hold(Face::ALL[4]), &["5"]),
        (Self::Hold(Face::ALL[5]), &["6"]),
    ];
}
