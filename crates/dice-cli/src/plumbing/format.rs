//! `--json` and `--csv`.

use clap::Args;

#[derive(Args)]
pub struct JsonFlag {
    /// Print JSON, one object a line
    #[arg(long, display_order = 800)]
    pub json: bool,
}

#[derive(Args)]
pub struct FormatFlags {
    #[command(flatten)]
    output: JsonFlag,
    /// Print CSV
    #[arg(long, display_order = 800, conflicts_with = "json")]
    csv: bool,
}

pub enum Format {
    Text,
    Json,
    Csv,
}

impl FormatFlags {
    pub fn get(&self) -> Format {
        match (self.output.json, self.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ => Format::Text,
        }
    }
}
