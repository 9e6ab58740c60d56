//! Output: text, tables, charts, CSV, the board's scene, and tidying up on a signal. Nothing here
//! imports a game.

pub mod chart;
pub mod csv;
pub mod errors;
pub mod exits;
pub mod look;
pub mod page;
pub mod pips;
pub mod printer;
pub mod progress;
pub mod scene;
#[cfg(unix)]
pub mod signals;
pub mod table;
pub mod tape;
