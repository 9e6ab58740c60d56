//! Yahtzee with a scorecard: thirteen turns of up to three rolls, each of which fills a box on a
//! card.
//!
//! The crate's front page has a whole program.

mod action;
mod card;
mod category;
mod error;
mod game;
mod keep;
mod rules;
#[cfg(feature = "serde")]
mod saved;
pub mod solver;
mod strategy;
mod view;

pub use action::Action;
pub use card::Card;
pub use category::Category;
pub use error::Error;
pub use game::{Event, Game};
pub use keep::Keep;
pub use rules::{Jokers, Rules, Score};
pub use strategy::{Greedy, Optimal, Strategy, ToWin, strategy};
pub use view::View;
