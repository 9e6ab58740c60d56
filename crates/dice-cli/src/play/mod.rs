//! Live play: `dice GAME`, `dice resume`, `dice replay`, `dice train` and the menu.
//!
//! [`live`] runs a sitting. It shows the driver's events on a [`front::Front`], which is the
//! [`board`] or the line [`dialogue`], and gets people's moves from [`answers`].
//!
//! # One move, from key to record
//!
//! Ann holds in Pig.
//!
//! 1. [`live`] asks the driver what it needs: a move from Ann.
//! 2. [`answers`] asks the front. The dialogue reads the line `h`, or the board makes the same answer
//!    from a key or a click.
//! 3. [`Position::read`](crate::contract::Position::read) passes it to `games/pig/play.rs`, which says
//!    that `h` is `Action::Hold`. It comes back as the `Move` "hold".
//! 4. [`Sitting::enter`](crate::sitting::driver::Sitting::enter) keeps a copy of the position and the
//!    dice for undo, and applies the move. It gives back the faces and the events.
//! 5. [`live`] appends `{"move":"hold"}` to the record, and then tells the front the events. Their
//!    words are in `games/pig/words.rs`, and their JSON in `wire.rs` beside it.
//!
//! For `hint`, [`answers`] asks the driver for its [`Advice`](crate::contract::Advice) instead, tells
//! the front, and asks the same question again.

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
