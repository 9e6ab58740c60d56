//! Tests that run whole commands on the board, without a terminal or a clock.

mod coach;
mod menu;
mod pad;
mod play;
mod player;
#[path = "../../../../tests/said/mod.rs"]
mod said;
mod slips;
mod window;
