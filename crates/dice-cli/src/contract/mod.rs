//! What a game gives the command line, as object-safe traits.
//!
//! A [`Game`] makes [`Rules`], which open a [`Position`], which leads to the next position. All
//! that lies above is written once, against these.

mod advice;
mod contest;
mod game;
mod mistake;
mod moves;
mod names;
mod odds;
mod position;
mod remarks;
mod scale;
mod seats;
mod solutions;
mod strategy;

pub use advice::{Advice, Advise, Ending, Valued, Wording};
pub use contest::{Contest, Exact, ROLL_LIMIT, Sample, Simulation, Streams, Tally, endless};
pub use game::{About, Game, Level, Rules, Source};
pub use mistake::Mistake;
pub use moves::{Move, Refusal};
pub use names::Name;
pub use odds::{Odds, Overview, Subject, no_odds};
pub use position::{Happening, Next, Played, Position, Step, Throw};
pub use remarks::{Lines, Manners, Occasion, Remarks};
pub use scale::{CHANCE, Scale, Spread};
pub use seats::{Player, Seats};
pub use solutions::Solutions;
pub use strategy::{Entrant, Family, OPTIMAL, Stock};
