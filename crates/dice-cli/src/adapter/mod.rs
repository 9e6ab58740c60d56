//! The one adapter, which hides a game's types so that the commands need no generics.
//!
//! Each trait here has one implementation, just below it. So every `dyn AnyGame`, `dyn Position`,
//! `dyn GameEvent` and `dyn Contest` is an `Erased`, which passes the call on to `contract`.

mod agent;
mod asking;
mod batches;
mod contest;
mod feedback;
mod game;
mod lanes;
mod position;
mod real_games;
mod running;
mod steadiness;

pub use agent::Agent;
pub use asking::{ask_all, moves_by_view};
pub use batches::{Sample, Sampling};
pub use contest::Contest;
pub use feedback::{Feedback, HabitReport, MistakeReport};
pub use game::{AnyGame, Rules, erased};
pub use position::{GameEvent, Played, Position, Step};

/// One of a game's own types, behind an object-safe face.
struct Erased<T>(T);
