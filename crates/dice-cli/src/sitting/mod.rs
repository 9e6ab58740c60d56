//! A *sitting* is a game and its rematches, dealt from one seed. Its *record* is the file that it
//! is saved in. Nothing here prints.
//!
//! [`driver`] steps through the games. [`record`] is the file, [`recorded`] plays its lines back
//! through the driver, and [`saved`] finds and opens records.

pub mod dice;
pub mod driver;
pub mod event;
pub mod record;
pub mod recorded;
pub mod saved;
pub mod table;
pub mod turns;
