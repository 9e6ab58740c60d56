//! What a game gives the command line: small traits to play, narrate, advise and simulate.

mod advise;
mod choice;
mod play;
mod remarks;
mod simulate;

pub use advise::{Advice, Advise, Odds, Unit, Valued};
pub use choice::{Again, Choice, Move, by_name};
pub use play::{About, Level, Narrate, Next, Play, ROLL_LIMIT, endless};
pub use remarks::Remarks;
pub use simulate::{Contest, Lineup, Played, Simulate};

/// A game that every command can use.
pub trait Game: Narrate + Odds + Simulate {}

impl<G: Narrate + Odds + Simulate> Game for G {}
