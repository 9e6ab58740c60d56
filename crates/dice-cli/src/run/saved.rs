//! A record, with the table that its header sets up.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Stores;
use crate::games;
use crate::record::folder;
use crate::record::read::Reader;
use crate::record::write::Writer;
use crate::seats::recorded;
use crate::sitting::table::Table;

/// How many of the latest sittings are searched for an unfinished game.
const RECENT: usize = 10;

pub struct Saved {
    pub table: Table,
    pub reader: Reader,
}

impl Saved {
    pub fn open(path: &Path) -> Result<Self> {
        let reader = Reader::open(path)?;
        let table = || {
            let header = &reader.header;
            let table = Table::from_setup(games::named(&header.game)?, header.setup.clone())
                .context("the header's `setup` is not valid")?;
            table.check_faces(header.rolls.as_deref().unwrap_or_default())?;
            anyhow::Ok(table)
        };
        Ok(Self { table: table().with_context(|| reader.place())?, reader })
    }

    /// The record that was named, or else the latest.
    pub fn named_or_latest(file: Option<PathBuf>, stores: &Stores) -> Result<Self> {
        Self::open(&file.map_or_else(|| stores.folder.latest(), Ok)?)
    }

    /// The latest record that is sound, unfinished and not being played elsewhere.
    pub fn latest_unfinished(stores: &Stores) -> Option<Self> {
        let records = folder::records(stores.folder.path().ok()?).ok()?;
        records.into_iter().take(RECENT).find_map(|path| {
            let mut saved = Self::open(&path).ok()?;
            Writer::reopen(&path).ok()?;
            let over =
                recorded::check(&saved.table, &mut saved.reader, &stores.solutions).ok()?.is_over();
            (!over && saved.table.seats.first_person().is_some()).then_some(saved)
        })
    }
}
