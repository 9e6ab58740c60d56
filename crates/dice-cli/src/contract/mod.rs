//! What a game must give, in its crate's own types. `adapter` does the rest.
//!
//! A [`Game`] is a set of rule flags, and opens a [`State`]. A game implements `Play` in its `play.rs`,
//! `Tell` in `words.rs`, `Draw` in `scene.rs`, `Advise` in `advise.rs` and `Compete` in `compete.rs`.
//! Only a game with a card overrides the defaults of `Pad`.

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
pub use game::{About, Game, Judging, Level, Rematch, Simulation, State};
pub use moves::Move;
pub use odds::{Odds, Overview, PointsNeeded, PointsToCome, Subject, no_odds};
pub use pad::{Meant, Pad};
pub use play::{Next, Play, Throw};
pub use scale::{CHANCE, Scale, Unit};
pub use tell::{Draw, Entered, Step, Tell, Written};
