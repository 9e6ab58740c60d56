//! `game-pig`, in Rust: the rules of the dice game Pig, and how to play it best.
//!
#![doc = include_str!("../README.md")]

mod error;
mod game;
mod optimal;
mod rules;
pub mod solver;
mod strategy;

pub use dice_core::{Generator, RollError, Roller, Scripted, Seeded};
pub use error::Error;
pub use game::{Action, Event, Game, View};
pub use optimal::Optimal;
pub use rules::Rules;
pub use strategy::{Coin, HoldAt, Strategy};
