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

use crate::text::arguments::seconds;

#[derive(Args)]
pub struct JsonFlag {
    /// Print JSON, one object a line
    #[arg(long, display_order = 800)]
    json: bool,
}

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

#[derive(Args)]
pub struct FormatFlags {
    #[command(flatten)]
    output: JsonFlag,
    /// Print CSV
    #[arg(long, display_order = 800, conflicts_with = "json")]
    csv: bool,
}

enum Format {
    Text,
    Json,
    Csv,
}

impl FormatFlags {
    fn get(&self) -> Format {
        match (self.output.json, self.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ => Format::Text,
        }
    }
}

/// The words given for a flag that only some games have.
fn words<'a>(flags: &'a clap::ArgMatches, id: &str) -> Option<Vec<&'a str>> {
    Some(flags.try_get_many::<String>(id).ok()??.map(String::as_str).collect())
}
