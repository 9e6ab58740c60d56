//! The traits that a game implements, in its own crate's types, so that `dice` can play it.
//!
//! A [`GameSetup`] is a set of rule flags, and gives the opening [`State`]. A game implements
//! `Play` in its `play.rs`, `Narrate` in `words.rs`, `Draw` in `scene.rs`, `Advise` in `advise.rs`
//! and `Strategies` in `strategies.rs`. Only a game with a scorecard overrides the defaults of
//! `ScorePad`.

mod advise;
mod erased;
pub mod explain;
mod game;
pub mod habits;
mod moves;
mod pad;
mod play;
mod scale;
pub mod scene;
mod seats;
mod solutions;
mod strategy;
mod tell;
mod verdict;

pub use advise::{Advice, AdviceWording, Advise, ChanceJob, SeatResult, ValuedMove};
pub use erased::{
    AnyGame, AnyStep, GameEvent, Games, MoveResult, Position, Rules, StepHelp, erased,
};
pub use game::{About, GameSetup, OpponentLevel, Rematch, State};
pub use moves::Move;
pub use pad::{PointsReading, ScorePad, scratched_box};
pub use play::{NextStep, Play, ROLL_LIMIT, Throw, endless};
pub use scale::{CHANCE, ValueScale, ValueUnit};
pub use seats::{Player, Seats};
pub use solutions::Solutions;
pub use strategy::{BuiltinStrategy, OPTIMAL, Strategies, StrategyFamily, families};
pub use tell::{Draw, Narrate, Step, StepKind, WrittenPoints};
pub use verdict::{ROUNDING, Shortfall, Verdict};
