//! `dice resume`: shows the last game of a record again, and plays on.

use std::path::PathBuf;

use anyhow::Result;

use super::live::{LivePlay, SavePlace};
use super::streams::{PaceFlag, Streams};
use crate::arena::bots::{BotFlags, Bots};
use crate::contract::Solutions;
use crate::plumbing::format::JsonFlag;
use crate::sitting::saved::{Records, SittingStage};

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

pub fn run(
    flags: Flags,
    streams: &mut Streams,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let place = flags.file.clone().map_or(SavePlace::Folder, SavePlace::File);
    let errors = &streams.printer.errors;
    let mut warnings = Vec::new();
    let warn = |warning: &str| warnings.push(warning.to_owned());
    let search = || records.to_resume(SittingStage::Finished, solutions, |_| true, warn);
    let saved = match flags.file.is_none().then(search).flatten() {
        Some(saved) => {
            warnings.iter().for_each(|warning| errors.say(warning));
            saved
        }
        None => records.named_or_latest(flags.file, errors)?,
    };
    let bots = &Bots::new(&flags.bots, &saved.table.rules, &streams.bot_host())?;
    let front = &mut *streams.front(flags.output.json, flags.pace.get())?;
    // With --json, leave out the replayed prompts. A program that read them would answer them.
    let prompts = !flags.output.json;
    LivePlay { front, records, solutions, bots, tutor: flags.tutor, place }
        .resume(saved, prompts)
        .map(drop)
}
