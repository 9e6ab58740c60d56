//! `dice stats`: totals over records.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::standings::Standings;
use crate::contract::Solutions;
use crate::plumbing::csv::Csv;
use crate::plumbing::format::{Format, FormatFlags};
use crate::plumbing::printer::Printer;
use crate::sitting::record::folder;
use crate::sitting::saved::{self, Records};

#[derive(clap::Args)]
pub struct Flags {
    /// Records, or folders of them [default: all saved sittings]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    format: FormatFlags,
}

pub fn run(
    flags: Flags,
    printer: &mut Printer,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let mut unread = Vec::new();
    let mut paths = if flags.paths.is_empty() { records.folder.records()? } else { Vec::new() };
    for path in &flags.paths {
        match if path.is_dir() { folder::records(path) } else { Ok(vec![path.clone()]) } {
            Ok(records) => paths.extend(records),
            Err(error) => unread.push(format!("{error:#}")),
        }
    }
    let format = flags.format.get();
    let mut standings = Standings::of(paths, matches!(format, Format::Csv), records, solutions);
    standings.skipped.splice(..0, unread);
    standings.skipped.iter().try_for_each(|cause| printer.warn(&saved::skipped(cause)))?;

    let worked = standings.read > 0 || standings.skipped.is_empty() || flags.paths.is_empty();
    match format {
        Format::Json => printer.json(&standings.json()?)?,
        Format::Csv => Csv::write(printer, standings.rows.iter().flatten())?,
        Format::Text if worked => {
            let mut page = printer.page();
            standings.draw(&mut page)?;
            printer.show(page)?;
        }
        Format::Text => {}
    }
    ensure!(worked, "none of the paths holds a record that can be read");
    Ok(())
}
