//! The board's screens. Each holds its own state, and has the same two methods.
//!
//! `update` takes a press: any press for [`PauseScreen`], and otherwise one that was not dropped as
//! an accident. `draw` draws the screen, and returns its keys for the bar along the bottom.

mod menu;
mod page;
mod playing;
mod puzzle;
mod review;
mod waiting;

pub use menu::Menu;
pub use page::TextPage;
pub use playing::{QuestionScreen, Response};
pub use puzzle::{Puzzle, PuzzleFeedback};
pub use review::{MistakePage, ReviewPage, ReviewScreen};
pub use waiting::PauseScreen;
