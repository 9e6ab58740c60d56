//! `game-pig`, in Rust: the rules of the dice game Pig, and how to play it best.
//!
#![doc = include_str!("../README.md")]

mod action;
pub mod dialogue;
mod error;
mod game;
mod optimal;
pub mod race;
pub mod remarks;
mod rules;
#[cfg(feature = "serde")]
mod saved;
pub mod solver;
mod strategy;
mod transcript;
pub mod words;

pub use action::Action;
pub use dice_core::{Die, RollError, Roller, Scripted, Seeded, console};
pub use error::Error;
pub use game::{Event, Game, View};
pub use optimal::Optimal;
pub use rules::Rules;
pub use strategy::{Coin, HoldAt, Strategy, strategy};
pub use transcript::{transcript, transcript_with};
