//! `game-yahtzee`, in Rust: the rules of five-of-a-kind Yahtzee, and how to play it best.
//!
#![doc = include_str!("../README.md")]

mod error;
mod game;
mod hand;
pub mod solver;
mod strategy;

pub use dice_core::{Generator, RollError, Roller, Scripted, Seeded};
pub use error::Error;
pub use game::{Action, Event, Game};
pub use hand::{Face, Hand};
pub use strategy::{Always, Optimal, Strategy};
