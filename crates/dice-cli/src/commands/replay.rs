//! `dice replay`: a record, told as it was played.

use std::path::PathBuf;

use anyhow::Result;

use super::console::Console;
use super::definition::JsonFlag;
use super::entry::Entry;
use crate::game::{Game, Next};
use crate::record::folder;
use crate::record::read::Reader;
use crate::sitting::driver::End;
use crate::sitting::recorded;

#[derive(clap::Args)]
pub struct Flags {
    /// A record [default: the latest saved sitting]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    output: JsonFlag,
}

impl Flags {
    /// Opens the record, and sets the console's format.
    pub fn open(self, console: &mut Console) -> Result<Reader> {
        console.json = self.output.json;
        Reader::open(&self.file.map_or_else(folder::latest, Ok)?)
    }
}

pub fn run(flags: Flags, console: &mut Console) -> Result<()> {
    let reader = flags.open(console)?;
    (Entry::reading(&reader)?.replay)(reader, console)
}

pub fn sitting<G: Game>(mut reader: Reader, console: &mut Console) -> Result<()> {
    let game: G = recorded::game_of(&reader)?;
    // A damaged record prints its error and nothing else.
    recorded::check(&game, &mut reader)?;
    console.note_torn(&reader)?;
    let mut reader = Reader::open(&reader.path)?;
    let sitting =
        recorded::replay(&game, &mut reader, &mut |sitting, event| console.tell(sitting, event))?;
    let advice = (sitting.next() != Next::Over)
        .then(|| "This game is unfinished: dice resume goes on with it.".into());
    console.goodbye(&sitting, End::Input, advice)
}
