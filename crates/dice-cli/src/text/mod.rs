//! Reading and writing text, with no knowledge of any game.

pub mod arguments;
pub mod decoded;
pub mod files;
pub mod notation;
pub mod phrases;
pub mod refusal;
pub mod shell;
pub mod splitting;
