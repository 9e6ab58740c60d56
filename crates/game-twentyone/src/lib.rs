//! `game-twentyone`, in Rust: the rules of dice 21, and how to play it best.
//!
#![doc = include_str!("../README.md")]

mod action;
pub mod dialogue;
mod error;
mod game;
mod rules;
#[cfg(feature = "serde")]
mod saved;
pub mod solver;
mod strategy;
mod transcript;
mod view;
pub mod words;

pub use action::Action;
pub use dice_core::{Die, RollError, Roller, Scripted, Seeded, console};
pub use error::Error;
pub use game::{Event, Game};
pub use rules::{Outcome, Rules, Winner};
pub use strategy::{Optimal, StandAt, Strategy, strategy};
pub use transcript::{transcript, transcript_with};
pub use view::View;
