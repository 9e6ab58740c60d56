//! The commands. Each takes its flags, does its work for any game, and prints a report.

pub mod menu;
pub mod odds;
pub mod play;
pub mod replay;
pub mod resume;
pub mod review;
pub mod roll;
pub mod simulate;
pub mod sittings;
pub mod stats;
pub mod tournament;

use std::time::Duration;

use clap::Args;

use crate::console::arguments::seconds;

#[derive(Args, Default, PartialEq)]
pub struct PaceFlag {
    /// The board's pause between the computer's moves, 0 to 10 [default: 0.6]
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.0..=10.0))]
    pace: Option<Duration>,
}

impl PaceFlag {
    fn get(&self) -> Duration {
        self.pace.unwrap_or(Duration::from_millis(600))
    }
}
