//! Live play: `dice GAME`, `dice resume`, `dice replay`, `dice train` and the menu.
//!
//! [`live`] runs a *sitting*, which is a game and its rematches. It shows the events on a user
//! interface, or [`front::Frontend`]: the [`board`] or the line [`dialogue`]. It gets people's
//! moves from [`answers`].
//!
//! # One move, from key to record
//!
//! Ann holds in Pig.
//!
//! 1. [`live`] asks the sitting what it needs: a move from Ann.
//! 2. [`answers`] asks the interface. The dialogue reads the line `h`, or the board makes the same
//!    answer from a key or a click.
//! 3. [`Position::read`](crate::contract::Position::read) passes the answer to `games/pig/play.rs`,
//!    which says that `h` is `Action::Hold`. That comes back as the `Move` "hold".
//! 4. [`Sitting::enter`](crate::sitting::driver::Sitting::enter) keeps a copy of the position and
//!    the dice for undo, and applies the move. It gives back the faces and the events.
//! 5. [`live`] appends `{"move":"hold"}` to the record, and then has the interface show the events.
//!    Their words are in `games/pig/words.rs`, and their JSON in `wire.rs` beside it.
//!
//! For `hint`, [`answers`] asks the sitting for its [`Advice`](crate::contract::Advice) instead,
//! has that shown, and asks the same question again.

mod answers;
pub mod board;
mod dialogue;
mod front;
mod json;
mod lesson;
mod live;
pub mod menu;
pub mod replay;
pub mod resume;
pub mod start;
pub mod streams;
pub mod train;
mod words;
