//! Drawing on the screen. Nothing here knows a game.

pub mod chart;
pub mod look;
pub mod pips;
pub mod progress;
pub mod screen;
pub mod table;
