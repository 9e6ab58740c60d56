//! The board's screens. Each holds its own state, and has the same two methods.
//!
//! `update` takes a press that the guard has let through. `draw` draws the screen, and gives the keys
//! that it takes, for the bar along the bottom.

mod menu;
mod page;
mod playing;
mod review;
mod waiting;

pub use menu::Menu;
pub use page::TextPage;
pub use playing::{Playing, Response};
pub use review::{ReviewPage, Slip, Tour};
pub use waiting::Waiting;
