//! `dice sittings`: what has been saved.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use crate::contract::Player;
use crate::contract::Solutions;
use crate::plumbing::format::JsonFlag;
use crate::plumbing::look::Tone;
use crate::plumbing::phrases::{count, join};
use crate::plumbing::printer::Printer;
use crate::plumbing::shell::suggestion;
use crate::sitting::saved::SittingStage;
use crate::sitting::saved::{self, Records};

#[derive(Serialize)]
struct Report {
    /// The saved sittings, the last played first.
    sittings: Vec<ListedSitting>,
}

#[derive(Serialize)]
struct ListedSitting {
    file: String,
    game: &'static str,
    players: Vec<String>,
    /// How many games were finished.
    games: u64,
    resumable: bool,
    #[serde(skip)]
    path: PathBuf,
    #[serde(skip)]
    heading: String,
}

pub fn run(
    flags: JsonFlag,
    printer: &mut Printer,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let mut sittings = Vec::new();
    for path in records.folder.records()? {
        match listed(&path, records, solutions) {
            Ok(listed) => sittings.push(listed),
            Err(error) => printer.warn(&saved::skipped(&error))?,
        }
    }
    if flags.json {
        return Ok(printer.json(&Report { sittings })?);
    }
    let mut page = printer.page();
    if sittings.is_empty() {
        page.prose(Tone::Plain, "No sitting is saved yet.");
    }
    for ListedSitting { heading, resumable, path, .. } in sittings {
        page.gap();
        page.prose(Tone::Strong, heading);
        page.row(Tone::Plain, suggestion(if resumable { "resume" } else { "replay" }, &path));
    }
    Ok(printer.show(page)?)
}

fn listed(path: &Path, records: &Records, solutions: &Solutions) -> Result<ListedSitting> {
    let saved = records.open(path)?;
    let summary = saved.summary(solutions)?;
    let table = saved.table;
    let names = join(table.seats.names.iter().map(|name| &name.within), ", ");
    let under_way = if summary.in_game { ", one under way" } else { "" };
    Ok(ListedSitting {
        file: path.to_string_lossy().into(),
        game: table.about().name,
        players: table.seats.players.iter().map(Player::to_string).collect(),
        games: summary.finished_games,
        resumable: summary.stage != SittingStage::Finished,
        path: path.into(),
        heading: format!(
            "{} ({names}): {} finished{under_way}.",
            table.rules.title,
            count(summary.finished_games, "game")
        ),
    })
}
