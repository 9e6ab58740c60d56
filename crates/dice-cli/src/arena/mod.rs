//! Games between strategies and bots: `dice simulate` and `dice tournament`.
//!
//! A game takes part by implementing [`compete::Compete`]. Both commands hand their entrants to a
//! [`contest::Contest`], which plays or solves them. `bots` runs other people's programs.

pub mod batches;
pub mod bots;
pub mod compete;
pub mod contest;
pub mod entrant;
mod interval;
pub mod sampling;
pub mod simulate;
pub mod tally;
pub mod tournament;
