//! `dice replay`: a record, told as it was played.

use std::path::PathBuf;

use anyhow::Result;

use crate::console::format::JsonFlag;
use crate::front::Front;
use crate::front::console::Console;
use crate::record::read::Reader;
use crate::run::Stores;
use crate::run::saved::Saved;
use crate::seats::recorded;
use crate::sitting::event::{End, Event};

#[derive(clap::Args)]
pub struct Flags {
    /// A record [default: the latest saved sitting]
    file: Option<PathBuf>,
    #[command(flatten)]
    output: JsonFlag,
}

pub fn run(flags: Flags, console: &mut Console, stores: &Stores) -> Result<()> {
    let Saved { table, mut reader } =
        Saved::named_or_latest(flags.file, stores, &console.printer.errors)?;
    let front = &mut console.dialogue(flags.output.json);
    // A damaged record prints its error and nothing else.
    recorded::check(&table, &mut reader, &stores.solutions)?;
    reader.warning().map_or(Ok(()), |warning| front.warn(&warning))?;
    let sitting = recorded::replay(
        &table,
        &mut Reader::open(&reader.path)?,
        &stores.solutions,
        &mut |sitting, event| front.tell(sitting, event),
    )?;
    front.tell(&sitting, &Event::Live((!sitting.is_over()).then_some(reader.path)))?;
    front.tell(&sitting, &Event::Goodbye(End::Input))
}
