//! `dice replay`: prints a record as it was played.

use std::path::PathBuf;

use anyhow::Result;

use super::front::Frontend;
use super::streams::Streams;
use crate::contract::Solutions;
use crate::plumbing::format::JsonFlag;
use crate::sitting::event::{EndReason, Event};
use crate::sitting::record::read::RecordReader;
use crate::sitting::recorded;
use crate::sitting::saved::{Records, SavedSitting};

#[derive(clap::Args)]
pub struct Flags {
    /// A record [default: the latest saved sitting]
    file: Option<PathBuf>,
    #[command(flatten)]
    output: JsonFlag,
}

pub fn run(
    flags: Flags,
    streams: &mut Streams,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let SavedSitting { table, mut reader } =
        records.named_or_latest(flags.file, &streams.printer.errors)?;
    let front = &mut streams.dialogue(flags.output.json);
    // A damaged record prints its error and nothing else.
    recorded::check(&table, &mut reader, solutions)?;
    reader.warning().map_or(Ok(()), |warning| front.warn(&warning))?;
    let sitting = recorded::replay(
        &table,
        &mut RecordReader::open(&reader.path)?,
        solutions,
        &mut |sitting, event| front.tell(sitting, event),
    )?;
    front.tell(&sitting, &Event::Live((!sitting.is_over()).then_some(reader.path)))?;
    front.tell(&sitting, &Event::Goodbye(EndReason::InputEnded))
}
