//! Who moves: people at the keyboard, strategies and bots, or a record of them.

pub mod keyboard;
pub mod live;
pub mod recorded;
mod thrown;
