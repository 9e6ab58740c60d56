//! A first look through many records: which are copies of others, and who is who.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::people::Spellings;
use crate::console::phrases::join;
use crate::sitting::record::folder;
use crate::sitting::record::read::Reader;
use crate::sitting::saved::{Records, Saved};

pub struct Survey {
    /// The records, in the order given. Of several with one header, those are left out whose lines all
    /// stand in another, as a copy's or a backup's do.
    pub records: Vec<SurveyedRecord>,
    pub spellings: Spellings,
}

pub struct SurveyedRecord {
    pub path: PathBuf,
    /// The rules and the strategies. Records that agree in this share a solution.
    pub to_solve: String,
}

impl Survey {
    /// A file that cannot be read is kept, for whoever opens it to report.
    pub fn of(paths: Vec<PathBuf>, records: &Records) -> Self {
        let mut spellings = Spellings::default();
        let mut by_header: HashMap<u64, Vec<usize>> = HashMap::new();
        let mut surveyed = Vec::new();
        for (place, path) in paths.into_iter().enumerate() {
            let mut to_solve = String::new();
            if let Ok(Saved { table, reader }) = records.open(&path) {
                spellings.learn(&table.seats);
                let mut hasher = DefaultHasher::new();
                reader.header.hash(&mut hasher);
                by_header.entry(hasher.finish()).or_default().push(place);
                let strategies =
                    table.seats.players.iter().map(|player| join(player.builtin(), ""));
                to_solve = format!("{} {}", table.rules.title, join(strategies, ","));
            }
            surveyed.push(SurveyedRecord { path, to_solve });
        }
        let alike = by_header.into_values().filter(|places| places.len() > 1);
        let copies: HashSet<usize> = alike.flat_map(|places| copies(&places, &surveyed)).collect();
        let kept = surveyed.into_iter().enumerate().filter(|(place, _)| !copies.contains(place));
        Self { records: kept.map(|(_, record)| record).collect(), spellings }
    }
}

/// Those of the records at `places`, which have one header, whose lines all stand in another of them.
fn copies(places: &[usize], records: &[SurveyedRecord]) -> Vec<usize> {
    let read = |&place: &usize| Some((place, fingerprints(&records[place].path).ok()?));
    let mut all: Vec<_> = places.iter().filter_map(read).collect();
    // Of equal files, the one that was begun first is the original.
    all.sort_by_cached_key(|(place, prints)| {
        (std::cmp::Reverse(prints.len()), folder::began(&records[*place].path).ok())
    });
    let mut seen = HashSet::new();
    let is_copy = |(_, prints): &(usize, Vec<u64>)| {
        let is_copy = prints.last().is_some_and(|whole| seen.contains(whole));
        seen.extend(prints.iter().copied());
        is_copy
    };
    all.into_iter().filter(is_copy).map(|(place, _)| place).collect()
}

/// A hash of a record's first line, of its first two, and so on. Line ends make no difference.
fn fingerprints(path: &Path) -> Result<Vec<u64>> {
    let mut reader = Reader::open(path)?;
    let mut hasher = DefaultHasher::new();
    let mut prints = vec![hasher.finish()];
    while let Some(line) = reader.next()? {
        line.hash(&mut hasher);
        prints.push(hasher.finish());
    }
    Ok(prints)
}
