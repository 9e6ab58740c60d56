//! The board's screens. Each holds its own state, and has the same two methods.
//!
//! `update` takes a press: any press for `Waiting`, and otherwise one that the guard has let through. `draw` draws the screen, and gives the keys
//! that it takes, for the bar along the bottom.

mod menu;
mod page;
mod playing;
mod puzzle;
mod review;
mod waiting;

pub use menu::Menu;
pub use page::TextPage;
pub use playing::{Playing, Response};
pub use puzzle::{Puzzle, Reply};
pub use review::{MistakePage, ReviewPage, Tour};
pub use waiting::Waiting;
