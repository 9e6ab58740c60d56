//! `dice resume`: the last game of a record is told again, and play goes on.

use std::path::PathBuf;

use anyhow::Result;

use super::PaceFlag;
use crate::bots::BotFlags;
use crate::console::format::JsonFlag;
use crate::front::console::Console;
use crate::run::Stores;
use crate::run::live::{Live, Place};
use crate::run::saved::Saved;

#[derive(clap::Args)]
pub struct Flags {
    /// A record [default: the latest unfinished sitting]
    file: Option<PathBuf>,
    /// Warn before a costly move
    #[arg(long)]
    tutor: bool,
    #[command(flatten)]
    pace: PaceFlag,
    #[command(flatten)]
    bots: BotFlags,
    #[command(flatten)]
    output: JsonFlag,
}

pub fn run(flags: Flags, console: &mut Console, stores: &Stores) -> Result<()> {
    let place = flags.file.clone().map_or(Place::Folder, Place::File);
    let errors = &console.printer.errors;
    let mut warnings = Vec::new();
    let search = || Saved::unfinished(stores, |warning| warnings.push(warning.to_owned()));
    let saved = match flags.file.is_none().then(search).flatten() {
        Some((saved, _)) => {
            warnings.iter().for_each(|warning| errors.say(warning));
            saved
        }
        None => Saved::named_or_latest(flags.file, stores, errors)?,
    };
    let bots = &saved.table.rules.bots(&flags.bots, &stores.outlets)?;
    let front = &mut *console.front(flags.output.json, flags.pace.get())?;
    // With --json, leave out the replayed prompts. A program that read them would answer them.
    let prompts = !flags.output.json;
    Live { front, stores, bots, tutor: flags.tutor, place }.resume(saved, prompts).map(drop)
}
