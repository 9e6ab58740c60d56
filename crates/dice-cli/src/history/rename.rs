//! `dice rename`: one person's name, mended in every saved record.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use dice_core::text::escape;
use serde_json::{Deserializer, Value};

use super::people::CaseSensitiveNames;
use crate::contract::Player;
use crate::plumbing::arguments::{as_usage_error, usage};
use crate::plumbing::files;
use crate::plumbing::look::Tone;
use crate::plumbing::phrases::{count, nearest, normal};
use crate::plumbing::printer::Printer;
use crate::sitting::record::write::RecordWriter;
use crate::sitting::saved::{self, Records};

#[derive(clap::Args)]
pub struct Flags {
    /// The name as it is, in any letter case; whoever played with no name is You
    old: String,
    /// The name as it should be
    new: String,
}

pub fn run(Flags { old, new }: Flags, printer: &mut Printer, records: &Records) -> Result<()> {
    let renamed = Player::named(&new).context("the new name").map_err(as_usage_error)?;
    ensure!(!new.contains(','), usage("a name cannot have a comma, since that parts the players"));
    let mut cased_names = CaseSensitiveNames::default();
    let mut tables = Vec::new();
    for path in records.folder.records()? {
        match records.open(&path) {
            Ok(saved) => {
                cased_names.learn(&saved.table.seats);
                tables.push((path, saved.table.seats));
            }
            Err(error) => printer.warn(&saved::skipped(&error))?,
        }
    }

    // Every table is checked before any record is changed.
    let [old_shown, new_shown] = [&old, &new].map(|name| escape(name.trim()));
    let old_key = cased_names.key(&old);
    let people = tables.iter().flat_map(|(_, seats)| cased_names.people(seats));
    let known: BTreeMap<_, _> = people.map(|person| (person.key, person.name)).collect();
    // Once the job is done, only the new name is left.
    if !known.contains_key(&old_key) && !known.contains_key(&cased_names.key(&new)) {
        let meant = nearest(&old, known.values().cloned());
        let advice = meant
            .map_or("dice stats lists the people".into(), |name| format!("did you mean {name}?"));
        bail!("nobody in the saved records is called {old_shown}; {advice}");
    }
    let mut changes = Vec::new();
    for (path, seats) in tables {
        let people = cased_names.people(&seats);
        let Some(person) = people.iter().find(|person| person.key == old_key) else {
            continue;
        };
        let is_taken = |other: usize| normal(&seats.names[other].subject) == normal(&new_shown);
        if seats.others(person.seat).any(is_taken) {
            bail!(
                "{old_shown} and {new_shown} both play in {}, so no record was changed",
                path.display()
            );
        }
        let mut players = seats.players.clone();
        players[person.seat] = renamed.clone();
        if players != seats.players {
            changes.push((path, players));
        }
    }

    let mut failures = 0;
    for (path, players) in &changes {
        if let Err(error) = write_players(path, players) {
            printer.warn(&format!("warning: left for later: {error:#}"))?;
            failures += 1;
        }
    }
    let mut page = printer.page();
    let done = count(changes.len() as u64 - failures, "record");
    page.say(Tone::Plain, format!("Renamed {old_shown} to {new_shown} in {done}."));
    if !known.contains_key(&old_key) {
        page.say(Tone::Plain, format!("Nobody in the saved records is called {old_shown}."));
    }
    printer.show(page)?;
    ensure!(
        failures == 0,
        "{} could not be changed; run this again later",
        count(failures, "record")
    );
    Ok(())
}

/// Replaces the record with one that differs only in its header's `players`, and has the same date.
fn write_players(path: &Path, players: &[Player]) -> Result<()> {
    let lock = RecordWriter::reopen(path)?;
    let write = || {
        let bytes = fs::read(path)?;
        let start = bytes.iter().position(|&byte| byte == b'{').context("it has no header")?;
        let mut values = Deserializer::from_slice(&bytes[start..]).into_iter::<Value>();
        let mut header = values.next().context("it has no header")??;
        header["setup"]["players"] = players.iter().map(Player::to_string).collect();
        let rest = &bytes[start + values.byte_offset()..];
        let renamed = [&bytes[..start], header.to_string().as_bytes(), rest].concat();
        let date = path.metadata()?.modified()?;
        // Windows replaces no file that is open, which also keeps out a game that begins meanwhile.
        let _lock = cfg!(unix).then_some(lock);
        anyhow::Ok(files::replace(path, &renamed, Some(date))?)
    };
    write().with_context(|| format!("cannot change {}", path.display()))
}
