//! `dice resume`: the last game of a record is told again, and play goes on.

use anyhow::Result;

use super::console::Console;
use super::entry::Entry;
use super::play::{self, Saving};
use super::replay;
use crate::game::Game;
use crate::record::read::Reader;
use crate::record::write::Writer;
use crate::sitting::driver::{End, Event};
use crate::sitting::recorded;

#[derive(clap::Args)]
#[group(id = "resume")]
pub struct Flags {
    #[command(flatten)]
    record: replay::Flags,
    /// Warn before a costly move
    #[arg(long)]
    tutor: bool,
}

/// How to go on with a record.
#[derive(Clone, Copy)]
pub struct Options {
    pub tutor: bool,
    /// Whether the user named the file.
    pub named: bool,
}

pub fn run(flags: Flags, console: &mut Console) -> Result<()> {
    let options = Options { tutor: flags.tutor, named: flags.record.file.is_some() };
    let reader = flags.record.open(console)?;
    (Entry::reading(&reader)?.resume)(reader, options, console).map(drop)
}

pub fn sitting<G: Game>(reader: Reader, options: Options, console: &mut Console) -> Result<End> {
    let game: G = recorded::game_of(&reader)?;
    play::check_tutor(&game, options.tutor)?;
    let mut writer = Writer::reopen(&reader.path)?;
    // Nothing is shown or changed until the whole record is known to be sound.
    let mut checked = writer.reader()?;
    let last = recorded::check(&game, &mut checked)?.games;
    console.note_torn(&checked)?;
    let sitting = recorded::replay(&game, &mut writer.reader()?, &mut |sitting, event| {
        // A bot would answer an old prompt.
        let skipped = sitting.games < last || console.json && matches!(event, Event::Prompt(_));
        if skipped { Ok(()) } else { console.tell(sitting, event) }
    })?;
    writer.mend(checked.torn)?;
    if sitting.finished() {
        console
            .screen
            .warn("That sitting is finished. For an earlier one, name its file or see the menu.")?;
    }
    let saving = Saving { writer: Some(writer), named: options.named.then_some(reader.path) };
    play::live(sitting, saving, options.tutor, console)
}
