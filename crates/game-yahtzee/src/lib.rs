//! `game-yahtzee`, in Rust: the rules of two kinds of Yahtzee, and how to play each best.
//!
#![doc = include_str!("../README.md")]

mod action;
mod error;
mod game;
mod hand;
#[cfg(feature = "serde")]
mod saved;
pub mod scorecard;
pub mod solver;
mod strategy;

pub use action::Action;
pub use dice_core::{Die, Distribution, Generator, Outcome, RollError, Roller, Scripted, Seeded};
pub use error::Error;
pub use game::{Event, Game};
pub use hand::{Face, Hand};
pub use strategy::{Always, Optimal, Strategy};
