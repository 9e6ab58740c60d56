//! Who moves: people at the keyboard and strategies, or a record of them.

pub mod keyboard;
pub mod live;
pub mod recorded;
mod thrown;
