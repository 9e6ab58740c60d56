//! Who can take a seat, by name: people, built-in strategies and bots.

mod seats;
mod strategy;

pub use seats::{Player, Seats};
pub use strategy::{Builtin, Entrant, Family, OPTIMAL};
