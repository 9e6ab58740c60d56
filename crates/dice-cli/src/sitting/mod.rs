//! A sitting: one game after another, from one seed. Nothing here reads or prints.

pub mod dice;
pub mod driver;
pub mod event;
pub mod table;
pub mod turns;
