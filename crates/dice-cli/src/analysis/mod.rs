//! Arithmetic on games, with no input or output.

pub mod interval;
pub mod luck;
pub mod totals;
pub mod verdict;
