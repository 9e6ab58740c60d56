//! `game-pig`, in Rust: the rules of the dice game Pig, and how to play it best.
//!
#![doc = include_str!("../README.md")]

mod action;
mod error;
mod game;
mod optimal;
pub mod race;
mod rules;
#[cfg(feature = "serde")]
mod saved;
pub mod solver;
mod strategy;

pub use action::Action;
pub use dice_core::{Die, Generator, RollError, Roller, Scripted, Seeded};
pub use error::Error;
pub use game::{Event, Game, View};
pub use optimal::Optimal;
pub use rules::Rules;
pub use strategy::{Coin, HoldAt, Strategy};
