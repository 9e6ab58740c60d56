//! The board, played without a terminal or a clock. The tests are here because they run whole commands.

mod coach;
mod menu;
mod pad;
mod play;
mod player;
#[path = "../../../../tests/said/mod.rs"]
mod said;
mod slips;
mod window;
