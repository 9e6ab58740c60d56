//! `game-twentyone`, in Rust: the rules of dice 21, and how to play it best.
//!
#![doc = include_str!("../README.md")]

mod action;
mod error;
mod game;
mod rules;
#[cfg(feature = "serde")]
mod saved;
pub mod solver;
mod strategy;
mod view;

pub use action::Action;
pub use dice_core::{Die, Generator, RollError, Roller, Scripted, Seeded};
pub use error::Error;
pub use game::{Event, Game};
pub use rules::{Outcome, Rules, Winner};
pub use strategy::{Optimal, StandAt, Strategy};
pub use view::View;
