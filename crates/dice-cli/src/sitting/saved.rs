//! Finding and opening saved records.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::event::{InputNeeded, SittingAction};
use super::record::folder::RecordFolder;
use super::record::read::{RecordReader, last_line};
use super::record::write::RecordWriter;
use super::recorded;
use super::table::TableSetup;
use crate::contract::Games;
use crate::contract::Solutions;
use crate::plumbing::errors::ErrorStream;

/// An open record, with the table that its header sets up.
pub struct SavedSitting {
    pub table: TableSetup,
    pub reader: RecordReader,
}

impl SavedSitting {
    /// Reads the whole record, to say how far it has come.
    pub fn summary(&self, solutions: &Solutions) -> Result<SittingSummary> {
        let sitting =
            recorded::check(&self.table, &mut RecordReader::open(&self.reader.path)?, solutions)?;
        let finished_games = sitting.games - u64::from(!sitting.is_over());
        let stage = if sitting.need() == InputNeeded::Nothing {
            SittingStage::Finished
        } else if sitting.is_begun() && !sitting.is_over() {
            SittingStage::UnderWay
        } else if finished_games > 0 {
            SittingStage::BetweenGames
        } else {
            SittingStage::Untouched
        };
        Ok(SittingSummary { finished_games, in_game: !sitting.is_over(), stage })
    }
}

/// Where sittings are saved, and the games that they can be of.
pub struct Records {
    pub folder: RecordFolder,
    pub games: Games,
}

impl Records {
    pub fn open(&self, path: &Path) -> Result<SavedSitting> {
        let reader = RecordReader::open(path)?;
        let table = || {
            let header = &reader.header;
            let table =
                TableSetup::from_setup(self.games.named(&header.game)?, header.setup.clone())
                    .context("the header's `setup` is not valid")?;
            table.check_faces(header.rolls.as_deref().unwrap_or_default())?;
            anyhow::Ok(table)
        };
        Ok(SavedSitting { table: table().with_context(|| reader.place())?, reader })
    }

    /// The record that was named, or else the latest that opens.
    pub fn named_or_latest(
        &self,
        file: Option<PathBuf>,
        errors: &ErrorStream,
    ) -> Result<SavedSitting> {
        if let Some(file) = file {
            return self.open(&file);
        }
        let opened =
            |path: &PathBuf| self.open(path).inspect_err(|error| errors.say(&skipped(error))).ok();
        let folder = self.folder.path()?.display();
        self.folder.records()?.iter().find_map(opened).with_context(|| {
            format!("no sitting is saved in {folder}; play one on a terminal, or name a record")
        })
    }

    /// Finds the sitting to resume: the latest of those at the highest [`SittingStage`], which must
    /// be above `better_than`. The sitting must have a person in it, pass `can_play`, and not be in
    /// play in another process.
    pub fn to_resume(
        &self,
        better_than: SittingStage,
        solutions: &Solutions,
        can_play: impl Fn(&TableSetup) -> bool,
        mut warn: impl FnMut(&str),
    ) -> Option<SavedSitting> {
        let mut best = None;
        let mut to_beat = better_than;
        for path in self.folder.records().ok()?.iter() {
            if SittingStage::at_most(path) <= to_beat {
                continue;
            }
            let found = self.open(path).and_then(|saved| {
                RecordWriter::reopen(path)?;
                let stage = saved.summary(solutions)?.stage;
                Ok((saved, stage))
            });
            match found {
                Ok((saved, _)) if saved.table.seats.first_person().is_none() => {}
                Ok((saved, _)) if !can_play(&saved.table) => {}
                Ok((saved, SittingStage::UnderWay)) => return Some(saved),
                Ok((saved, stage)) if stage > to_beat => (best, to_beat) = (Some(saved), stage),
                Ok(_) => {}
                Err(error) => warn(&skipped(&error)),
            }
        }
        best
    }
}

/// How far a saved sitting has come.
pub struct SittingSummary {
    pub finished_games: u64,
    /// Whether the last game is unfinished.
    pub in_game: bool,
    pub stage: SittingStage,
}

/// Where a saved sitting stopped. The variants run from the least worth resuming to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum SittingStage {
    Finished,
    /// No person has done anything.
    Untouched,
    /// A game is finished, and no person has moved in another.
    BetweenGames,
    UnderWay,
}

impl SittingStage {
    /// The highest stage that a record can be at, judged by its last line. That is far quicker than
    /// replaying the record.
    fn at_most(path: &Path) -> Self {
        match last_line(path) {
            Some(line) if line.name == SittingAction::Decline.to_string() => Self::Finished,
            Some(line) if line.over => Self::BetweenGames,
            _ => Self::UnderWay,
        }
    }
}

/// The warning for a record that is passed over.
pub fn skipped(error: &impl std::fmt::Display) -> String {
    format!("warning: skipped a file: {error:#}")
}
