//! `game-yahtzee`, in Rust: the rules of two kinds of Yahtzee, and how to play each best.
//!
#![doc = include_str!("../README.md")]

mod action;
pub mod dialogue;
mod error;
mod game;
mod hand;
#[cfg(feature = "serde")]
mod saved;
pub mod scorecard;
pub mod solver;
mod strategy;
mod transcript;
pub mod words;

pub use action::Action;
pub use dice_core::{Die, Distribution, Outcome, RollError, Roller, Scripted, Seeded, console};
pub use error::Error;
pub use game::{Event, Game};
pub use hand::{Face, Hand};
pub use strategy::{Always, Optimal, Strategy, strategy};
pub use transcript::{transcript, transcript_with};
