//! A live sitting, new or resumed, saved as it goes.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Stores;
use super::saved::Saved;
use crate::bots::Bots;
use crate::front::Front;
use crate::record::format::{self, Header};
use crate::record::read::Reader;
use crate::record::write::Writer;
use crate::seats::keyboard::{Keyboard, Person};
use crate::seats::{live, recorded};
use crate::sitting::driver::{Audience, Sitting};
use crate::sitting::event::{End, Event, Need};
use crate::sitting::table::Table;
use crate::text::arguments::misuse;
use crate::text::phrases::join;
use crate::text::shell::suggestion;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Line;

/// Where to save a sitting.
pub enum Place {
    Nowhere,
    Folder,
    /// A file that the user named. A failure to save there is an error.
    File(PathBuf),
}

pub struct Live<'a> {
    pub front: &'a mut dyn Front,
    pub stores: &'a Stores,
    pub person: Person,
    pub bots: &'a Bots,
    pub place: Place,
}

impl Live<'_> {
    pub fn start(self, table: &Table, seed: u64, rolls: Option<Vec<u32>>) -> Result<End> {
        self.prepare(table)?;
        let header = Header::new(table.about().name, table.setup(), seed, rolls);
        let created = match &self.place {
            Place::Nowhere => Ok(None),
            Place::Folder => self.stores.folder.create(&header).map(Some),
            Place::File(path) => Writer::create(path, &header).map(Some),
        };
        let mut saving = Saving { live: self, writer: None };
        match created {
            Ok(writer) => saving.writer = writer,
            Err(error) => saving.failed(error)?,
        }
        let sitting = Sitting::start(table, &header, &saving.live.stores.solutions, &mut saving)?;
        saving.play(sitting)
    }

    /// Tells the last game of a record again, with or without its prompts, and plays on.
    pub fn resume(self, Saved { table, reader }: Saved, prompts: bool) -> Result<End> {
        self.prepare(&table)?;
        let solutions = &self.stores.solutions;
        let mut writer = Writer::reopen(&reader.path)?;
        // Nothing is shown or changed until the whole record is known to be sound.
        let mut checked = Reader::open(&reader.path)?;
        let last = recorded::check(&table, &mut checked, solutions)?.games;
        checked.warning().map_or(Ok(()), |warning| self.front.warn(&warning))?;
        let mut retell = |sitting: &Sitting, event: Event| {
            let skipped = sitting.games < last || !prompts && matches!(event, Event::Prompt);
            if skipped { Ok(()) } else { self.front.tell(sitting, event) }
        };
        let sitting =
            recorded::replay(&table, &mut Reader::open(&reader.path)?, solutions, &mut retell)?;
        writer.mend(checked.torn)?;
        if sitting.need() == Need::Nothing {
            self.front.warn(
                "That sitting is finished. For an earlier one, name its file or see the menu.",
            )?;
        }
        Saving { live: self, writer: Some(writer) }.play(sitting)
    }

    /// Finds out what would keep the sitting from being played, before anything is saved.
    fn prepare(&self, table: &Table) -> Result<()> {
        if self.person.tutor {
            table.opening.advisable().context("--tutor").map_err(misuse)?;
        }
        table.seats.bots().try_for_each(|name| Ok(live::seated(self.bots, name)?.start()?))
    }
}

/// Stands between the driver and the front, and saves each move on its way.
struct Saving<'a> {
    live: Live<'a>,
    writer: Option<Writer>,
}

impl Saving<'_> {
    fn play(mut self, mut sitting: Sitting) -> Result<End> {
        let end = live::play(&mut sitting, self.live.person, self.live.bots, &mut self)
            .and_then(|end| self.live.front.tell(&sitting, Event::Goodbye(end)).map(|()| end));
        // Even after an error, the way back to the game is worth having.
        let file = self.writer.as_ref().map(|writer| &*writer.path);
        let noted = self.live.front.note(parting_notes(&sitting, file));
        end.and_then(|end| noted.map(|()| end))
    }

    fn failed(&mut self, error: anyhow::Error) -> Result<()> {
        if let Place::File(_) = self.live.place {
            return Err(error);
        }
        self.writer = None;
        self.live.front.warn(&format!("warning: this sitting is not being saved: {error:#}"))
    }
}

impl Audience for Saving<'_> {
    fn tell(&mut self, sitting: &Sitting, event: Event) -> Result<()> {
        if let (Event::Entered(act, faces), Some(writer)) = (event, &mut self.writer) {
            let line = format::Line { name: act.to_string(), faces: faces.to_vec() };
            writer.append(&line).or_else(|error| self.failed(error))?;
        }
        self.live.front.tell(sitting, event)
    }
}

impl Keyboard for Saving<'_> {
    fn wait_for_bot(&mut self) -> Result<()> {
        self.live.front.wait_for_bot()
    }

    fn look(&self) -> Look {
        self.live.front.look()
    }

    fn answer(&mut self, sitting: &Sitting) -> Result<ControlFlow<End, String>> {
        self.live.front.answer(sitting)
    }
}

/// What can be done next with a sitting that is saved in `file`, and its seed.
pub fn parting_notes(sitting: &Sitting, file: Option<&Path>) -> Vec<Line> {
    let (purpose, command) = match (sitting.is_over(), sitting.reviewed_seat()) {
        (true, Some(_)) => ("To see if it was luck or skill", "review"),
        (true, None) => ("To see it again", "replay"),
        (false, _) => ("To go on", "resume"),
    };
    let mut lines = Vec::new();
    if !sitting.is_over() {
        let place = sitting.position().describe();
        lines.push(Line::Prose(Tone::Aside, format!("The game is unfinished. {place}.")));
    }
    if let Some(file) = file {
        lines.push(Line::Prose(Tone::Aside, format!("Saved. {purpose}:")));
        // A line end in it would spoil the paste.
        let bots = sitting.table.seats.bots().filter(|_| !sitting.is_over()).map(live::flag_for);
        lines.push(Line::Row(
            Tone::Plain,
            join([suggestion(command, file)].into_iter().chain(bots), " "),
        ));
    }
    lines.extend(
        sitting.public_seed().map(|seed| Line::Prose(Tone::Aside, format!("Seed: {seed}"))),
    );
    lines
}
