//! A sitting: one game after another, from one seed.
//!
//! The driver takes moves from a source (`live` or `recorded`) and tells events to a sink
//! (`text`, `json`, the record).

pub mod advice;
pub mod answers;
pub mod dice;
pub mod driver;
pub mod json;
pub mod live;
pub mod recorded;
pub mod text;
