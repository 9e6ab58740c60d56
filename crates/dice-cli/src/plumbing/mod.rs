//! Printing, charts, the values of arguments, files and signals. Nothing here knows a game.

pub mod arguments;
pub mod chart;
pub mod csv;
pub mod decoded;
pub mod errors;
pub mod files;
pub mod format;
pub mod look;
pub mod page;
pub mod phrases;
pub mod pips;
pub mod printer;
pub mod progress;
pub mod refusal;
pub mod shared_buffer;
pub mod shell;
pub mod signal_cleanups;
#[cfg(unix)]
pub mod signals;
pub mod table;
