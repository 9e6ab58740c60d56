//! Hides a game's types, so that the driver and the user interfaces need no generics.
//!
//! Each trait here has one implementation, just below it. So every `dyn AnyGame`, `dyn Position`
//! and `dyn GameEvent` is an `Erased`, which passes the call on to the game.

mod game;
mod position;

pub use game::{AnyGame, Games, Rules, erased};
pub use position::{AnyStep, GameEvent, MoveResult, Position, StepHelp};

/// Wraps one of a game's own types, so that it can be used as a trait object.
struct Erased<T>(T);
