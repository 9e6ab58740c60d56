//! `dice-core`, in Rust: the dice that every game of `dice` rolls.
//!
#![doc = include_str!("../README.md")]

pub mod console;
mod die;
mod distribution;
#[cfg(feature = "expression")]
mod expression;
mod pointers;
mod roller;
#[cfg(feature = "serde")]
mod saved;
mod scripted;
mod seeded;
pub mod text;

pub use die::Die;
pub use distribution::{Distribution, Outcome};
#[cfg(feature = "expression")]
pub use expression::{
    Comparison, Expression, ExpressionOrComparison, Mark, ParseError, Roll, TooLarge,
};
pub use roller::{RollError, Roller};
pub use scripted::Scripted;
pub use seeded::Seeded;
