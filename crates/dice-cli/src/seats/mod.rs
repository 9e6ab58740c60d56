//! Who moves: people at the keyboard, or a record of a sitting.

pub mod keyboard;
mod pad;
pub mod recorded;
mod thrown;
