//! What a game must give, in its crate's own types. `adapter` does the rest.
//!
//! A [`Game`] is a set of rule flags, and opens a [`State`]. Each trait of a state is one file here,
//! and one file in the game's folder.

mod advise;
mod compete;
mod game;
mod moves;
mod odds;
mod pad;
mod play;
mod scale;
mod tell;

pub use advise::{Advice, Advise, ChanceJob, Ending, Valued, Wording};
pub use compete::{Compete, Exact, Habit, Kernel, Mistake};
pub use game::{About, Game, Judging, Level, Simulation, State};
pub use moves::Move;
pub use odds::{Odds, Overview, PointsNeeded, PointsToCome, Subject, no_odds};
pub use pad::Pad;
pub use play::{Next, Play, Throw};
pub use scale::{CHANCE, Scale, Unit};
pub use tell::{Draw, Entered, Occasion, Sayings, Step, Tell};
