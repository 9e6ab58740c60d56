//! Each person's results and progress, read afresh from the records each time.

mod career;
mod grid;
mod report;
mod trend;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::console::phrases::{as_seen, join, normal};
use crate::contract::{Player, Seats, Solutions};
use crate::sitting::record::folder;
use crate::sitting::recorded;
use crate::sitting::saved::{Records, Saved};
use career::{Career, Finished};

#[derive(Default)]
pub struct Standings {
    /// Why each bad file was passed over.
    pub skipped: Vec<String>,
    people: BTreeMap<Key, Person>,
    /// How many records were read.
    pub read: usize,
}

/// What makes two seats one person.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    in_lower_case: String,
    /// Only for a name that differs from an earlier one at its table by its letter case alone.
    spelling: Option<String>,
}

struct Person {
    /// As it was last spelt, and when.
    name: String,
    spelt: Timestamp,
    /// By the game's place in the list of games.
    careers: BTreeMap<usize, Career>,
}

/// Somebody at a table who can be known again at another.
struct Regular {
    seat: usize,
    name: String,
    key: Key,
}

/// Whoever plays without a name is "You". Of several such, only the first can be taken for the same one
/// each time.
fn regulars(seats: &Seats) -> Vec<Regular> {
    let unnamed = seats.players.iter().position(|player| *player == Player::Person(None));
    let mut regulars: Vec<Regular> = Vec::new();
    for (seat, player) in seats.players.iter().enumerate() {
        let name = match player {
            Player::Person(Some(name)) => name.clone(),
            _ if Some(seat) == unnamed => "You".into(),
            _ => continue,
        };
        let is_second = regulars.iter().any(|earlier| earlier.key.in_lower_case == normal(&name));
        let key = Key { in_lower_case: normal(&name), spelling: is_second.then(|| as_seen(&name)) };
        regulars.push(Regular { seat, name, key });
    }
    regulars
}

/// Sorting by this brings together the records that share a solution, whoever played them.
fn what_needs_solving(path: &Path, records: &Records) -> Option<(String, Vec<String>)> {
    let table = records.open(path).ok()?.table;
    let strategies = table.seats.players.iter().map(|player| join(player.builtin(), ""));
    Some((table.rules.title, strategies.collect()))
}

impl Standings {
    pub fn of(mut paths: Vec<PathBuf>, records: &Records, solutions: &Solutions) -> Self {
        let mut standings = Self::default();
        let mut seen = HashSet::new();
        paths.retain(|path| seen.insert(path.canonicalize().unwrap_or(path.clone())));
        paths.sort_by_cached_key(|path| (what_needs_solving(path, records), path.clone()));
        for path in paths {
            match standings.add(&path, records, solutions) {
                Ok(()) => standings.read += 1,
                Err(error) => standings.skipped.push(format!("{error:#}")),
            }
        }
        standings
    }

    /// Adds all of a record's finished games, or none of them if it is damaged.
    fn add(&mut self, path: &Path, records: &Records, solutions: &Solutions) -> Result<()> {
        let Saved { table, mut reader } = records.open(path)?;
        let about = table.about();
        let when = folder::began(path)?;
        let regulars = regulars(&table.seats);
        let mut games = Vec::new();
        recorded::finished_games(&table, &mut reader, solutions, |sitting| {
            for regular in &regulars {
                games.push((regular, Finished::new(sitting, regular.seat, when)?));
            }
            Ok(())
        })?;
        let kind =
            records.games.0.iter().position(|game| game.about().name == about.name).unwrap_or(0);
        for (Regular { name, key, .. }, game) in games {
            let blank = || Person { name: name.clone(), spelt: when, careers: BTreeMap::new() };
            let person = self.people.entry(key.clone()).or_insert_with(blank);
            if when >= person.spelt {
                person.name.clone_from(name);
                person.spelt = when;
            }
            person.careers.entry(kind).or_insert_with(|| Career::new(about)).add(&game);
        }
        Ok(())
    }

    pub fn json(&self) -> Value {
        let row = |name: &str, career: &Career| {
            json!({
                "name": name,
                "game": career.about.name,
                "games": career.results.games,
                "wins": career.results.wins,
                "losses": career.results.losses,
                "practice": career.practice,
                "helped": career.helped,
                "best": career.best,
                "reviewed": career.reviewed,
                "luck": career.mean().map(|mean| mean.luck),
                "skill": career.mean().map(|mean| mean.skill),
                "skills": career.skills.iter().map(|(_, skill)| skill).collect::<Vec<_>>(),
                "against": career.against,
            })
        };
        let people = self.people.values();
        let rows = people
            .flat_map(|person| person.careers.values().map(|career| row(&person.name, career)));
        json!({"players": rows.collect::<Vec<_>>(), "skipped": self.skipped})
    }
}
