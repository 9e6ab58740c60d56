//! Printing, charts, the values of arguments, files and signals. Nothing here knows a game.

pub mod arguments;
pub mod chart;
pub mod csv;
pub mod decoded;
pub mod errors;
pub mod exits;
pub mod files;
pub mod format;
pub mod look;
pub mod page;
pub mod phrases;
pub mod pips;
pub mod printer;
pub mod progress;
pub mod refusal;
pub mod shell;
#[cfg(unix)]
pub mod signals;
pub mod table;
pub mod tape;
