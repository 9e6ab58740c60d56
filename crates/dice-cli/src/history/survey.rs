//! A first look through many records: which are copies of others, and who is who.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::people::CaseSensitiveNames;
use crate::plumbing::phrases::join;
use crate::sitting::event::SittingAction;
use crate::sitting::record::folder;
use crate::sitting::record::read::RecordReader;
use crate::sitting::saved::{Records, SavedSitting};

/// What a first look through many records finds: which are worth reading, and who is who.
pub struct RecordSurvey {
    /// The records, in the order given. A record is left out if another starts with all of its
    /// lines, as with a copy or a backup.
    pub records: Vec<SurveyedRecord>,
    pub cased_names: CaseSensitiveNames,
}

/// A record's path, with what the [`RecordSurvey`] found out about it.
pub struct SurveyedRecord {
    pub path: PathBuf,
    /// The rules and the strategies, as text. Records in which this text is equal share a solution.
    pub to_solve: String,
    /// How many of this record's first games another record holds too, as when a copy was played on
    /// separately.
    pub shared_games: u64,
}

impl RecordSurvey {
    /// Surveys the records at `paths`. A file that cannot be read is kept, for whoever opens it to
    /// report.
    pub fn of(paths: Vec<PathBuf>, records: &Records) -> Self {
        let mut cased_names = CaseSensitiveNames::default();
        let mut by_header: HashMap<u64, Vec<usize>> = HashMap::new();
        let mut surveyed = Vec::new();
        for (place, path) in paths.into_iter().enumerate() {
            let mut to_solve = String::new();
            if let Ok(SavedSitting { table, reader }) = records.open(&path) {
                cased_names.learn(&table.seats);
                let mut hasher = DefaultHasher::new();
                reader.header.hash(&mut hasher);
                by_header.entry(hasher.finish()).or_default().push(place);
                let strategies =
                    table.seats.players.iter().map(|player| join(player.builtin(), ""));
                to_solve = format!("{} {}", table.rules.title, join(strategies, ","));
            }
            surveyed.push(SurveyedRecord { path, to_solve, shared_games: 0 });
        }
        let alike = by_header.into_values().filter(|places| places.len() > 1);
        let copies: HashSet<usize> =
            alike.flat_map(|places| find_copies(&places, &mut surveyed)).collect();
        let kept = surveyed.into_iter().enumerate().filter(|(place, _)| !copies.contains(place));
        Self { records: kept.map(|(_, record)| record).collect(), cased_names }
    }
}

/// Compares the records at `places`, which have equal headers. It returns those that only repeat
/// the start of another, and sets the `shared_games` of the rest.
fn find_copies(places: &[usize], records: &mut [SurveyedRecord]) -> Vec<usize> {
    let read = |&place: &usize| Some((place, prefixes(&records[place].path).ok()?));
    let mut all: Vec<_> = places.iter().filter_map(read).collect();
    // Of equal files, the one that was begun first is the original.
    all.sort_by_cached_key(|(place, prefixes)| {
        (std::cmp::Reverse(prefixes.len()), folder::began(&records[*place].path).ok())
    });
    let mut seen = HashSet::new();
    let mut copies = Vec::new();
    for (place, prefixes) in all {
        match prefixes.iter().find(|prefix| !seen.contains(&prefix.hash)) {
            Some(first_own) => records[place].shared_games = first_own.games,
            None => copies.push(place),
        }
        seen.extend(prefixes.iter().map(|prefix| prefix.hash));
    }
    copies
}

/// A record's lines, from the first up to some line.
struct Prefix {
    /// A hash of the parsed lines, so line endings make no difference.
    hash: u64,
    /// How many games have been followed by an answer to "play again".
    games: u64,
}

fn prefixes(path: &Path) -> Result<Vec<Prefix>> {
    let answers = [SittingAction::Again, SittingAction::Decline].map(|answer| answer.to_string());
    let mut reader = RecordReader::open(path)?;
    let (mut hasher, mut games) = (DefaultHasher::new(), 0);
    let mut prefixes = vec![Prefix { hash: hasher.finish(), games }];
    while let Some(line) = reader.next()? {
        line.hash(&mut hasher);
        games += u64::from(answers.contains(&line.name));
        prefixes.push(Prefix { hash: hasher.finish(), games });
    }
    Ok(prefixes)
}
