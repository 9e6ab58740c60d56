//! A record, with the table that its header sets up.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::event::Need;
use super::record::folder::Folder;
use super::record::read::Reader;
use super::record::write::Writer;
use super::recorded;
use super::table::Table;
use crate::console::errors::Errors;
use crate::contract::Games;
use crate::contract::Solutions;

pub struct Saved {
    pub table: Table,
    pub reader: Reader,
}

impl Saved {
    /// Reads the whole record, to say how far it has come.
    pub fn summary(&self, solutions: &Solutions) -> Result<Summary> {
        let sitting =
            recorded::check(&self.table, &mut Reader::open(&self.reader.path)?, solutions)?;
        Ok(Summary {
            finished_games: sitting.games - u64::from(!sitting.is_over()),
            in_game: !sitting.is_over(),
            begun: sitting.is_begun(),
            resumable: sitting.need() != Need::Nothing,
        })
    }
}

/// Where sittings are saved, and the games that they can be of.
pub struct Records {
    pub folder: Folder,
    pub games: Games,
}

impl Records {
    pub fn open(&self, path: &Path) -> Result<Saved> {
        let reader = Reader::open(path)?;
        let table = || {
            let header = &reader.header;
            let table = Table::from_setup(self.games.named(&header.game)?, header.setup.clone())
                .context("the header's `setup` is not valid")?;
            table.check_faces(header.rolls.as_deref().unwrap_or_default())?;
            anyhow::Ok(table)
        };
        Ok(Saved { table: table().with_context(|| reader.place())?, reader })
    }

    /// The record that was named, or else the latest that opens.
    pub fn named_or_latest(&self, file: Option<PathBuf>, errors: &Errors) -> Result<Saved> {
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

    /// The record to resume, which must have a person in it. In order of preference, that is:
    /// - the latest with a game under way;
    /// - the latest that stopped at "play again";
    /// - the latest in which no person has moved.
    ///
    /// A record that another process is playing is passed over.
    pub fn unfinished(
        &self,
        solutions: &Solutions,
        mut warn: impl FnMut(&str),
    ) -> Option<(Saved, Summary)> {
        let mut between_games = None;
        let mut untouched = None;
        for path in self.folder.records().ok()?.iter() {
            let found = self.open(path).and_then(|saved| {
                Writer::reopen(path)?;
                let summary = saved.summary(solutions)?;
                Ok((saved, summary))
            });
            match found {
                Ok((saved, _)) if saved.table.seats.first_person().is_none() => {}
                Ok(found) if found.1.is_untouched() => untouched = untouched.or(Some(found)),
                Ok(found) if found.1.in_game => return Some(found),
                Ok(found) if found.1.resumable => between_games = between_games.or(Some(found)),
                Ok(_) => {}
                Err(error) => warn(&skipped(&error)),
            }
        }
        between_games.or(untouched)
    }
}

pub struct Summary {
    pub finished_games: u64,
    /// Whether the last game is unfinished.
    pub in_game: bool,
    /// Whether a person has moved in it.
    pub begun: bool,
    pub resumable: bool,
}

impl Summary {
    /// Whether the sitting was left, or killed, before anybody had done anything.
    fn is_untouched(&self) -> bool {
        self.finished_games == 0 && !self.begun
    }
}

/// The warning for a record that is passed over.
pub fn skipped(error: &impl std::fmt::Display) -> String {
    format!("warning: skipped a file: {error:#}")
}
