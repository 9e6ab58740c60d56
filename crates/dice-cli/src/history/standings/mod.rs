//! Totals over records, read afresh each time.

mod report;
mod totals;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use jiff::civil::Date;
use serde::{Serialize, Serializer};

use super::luck::Detail;
use crate::console::phrases::{join, normal};
use crate::contract::Solutions;
use crate::contract::{Builtin, Player};
use crate::history::luck::Review;
use crate::sitting::driver::Sitting;
use crate::sitting::record::folder;
use crate::sitting::recorded;
use crate::sitting::saved::{Records, Saved};
use totals::{Finished, Totals};

#[derive(Serialize)]
pub struct Standings {
    /// Why each bad file was passed over.
    pub skipped: Vec<String>,
    /// By their names in lower case. `None` is whoever plays without a name.
    #[serde(serialize_with = "named_totals")]
    players: BTreeMap<Option<String>, Person>,
    /// How many records were read.
    #[serde(skip)]
    pub read: usize,
}

struct Person {
    /// As it was last spelt, and when.
    name: String,
    spelt: SystemTime,
    /// By the game's place in the list of games.
    careers: BTreeMap<usize, Career>,
}

/// One person's results in one kind of game. Only a game with high scores has the last two.
struct Career {
    totals: Totals,
    scores: Vec<(u32, Date)>,
    /// By the strategy's name.
    against: BTreeMap<String, Duels>,
}

/// How often a person's total was above, below or equal to a computer's.
#[derive(Default)]
struct Duels {
    won: u64,
    lost: u64,
    tied: u64,
}

/// What one game adds for one person.
struct PersonsGame {
    seat: usize,
    game: Finished,
    /// Their total, and that of each computer at the table.
    total: u32,
    computers: Vec<(Builtin, u32)>,
}

fn named_totals<S: Serializer>(
    people: &BTreeMap<Option<String>, Person>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Named<'a> {
        name: &'a str,
        #[serde(flatten)]
        totals: &'a Totals,
    }
    serializer.collect_seq(people.values().flat_map(|Person { name, careers, .. }| {
        careers.values().map(|career| Named { name, totals: &career.totals })
    }))
}

/// Sorting by this brings together the records that share a solution, whoever played them.
fn what_needs_solving(path: &Path, records: &Records) -> Option<(String, Vec<String>)> {
    let table = records.open(path).ok()?.table;
    let strategies = table.seats.players.iter().map(|player| join(player.builtin(), ""));
    Some((table.rules.title, strategies.collect()))
}

impl Standings {
    pub fn of(mut paths: Vec<PathBuf>, records: &Records, solutions: &Solutions) -> Self {
        let mut standings = Self { skipped: Vec::new(), players: BTreeMap::new(), read: 0 };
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
        let when = path.metadata()?.modified()?;
        let date = folder::date(path)?;
        let players = &table.seats.players;
        // Of several people without a name, only the first can be taken for the same one each time.
        let unnamed = players.iter().position(|player| *player == Player::Person(None));
        let name = |seat: usize| match &players[seat] {
            Player::Person(name) => name.clone(),
            _ => None,
        };
        let counted =
            (0..players.len()).filter(|&seat| Some(seat) == unnamed || name(seat).is_some());
        let mut games = Vec::new();
        recorded::finished_games(&table, &mut reader, solutions, |sitting| {
            counted.clone().try_for_each(|seat| {
                games.push(PersonsGame::new(sitting, seat, when)?);
                Ok(())
            })
        })?;
        let kind =
            records.games.0.iter().position(|game| game.about().name == about.name).unwrap_or(0);
        for played in games {
            let name = name(played.seat);
            let person = self.players.entry(name.as_deref().map(normal));
            let person = person.or_insert(Person {
                name: String::new(),
                spelt: when,
                careers: BTreeMap::new(),
            });
            if when >= person.spelt {
                person.name = name.unwrap_or("You".into());
                person.spelt = when;
            }
            let blank =
                Career { totals: Totals::new(about), scores: Vec::new(), against: BTreeMap::new() };
            person.careers.entry(kind).or_insert(blank).add(&played, date);
        }
        Ok(())
    }
}

impl PersonsGame {
    fn new(sitting: &Sitting, seat: usize, when: SystemTime) -> Result<Self> {
        let seats = &sitting.table.seats;
        let review = sitting
            .reviewed_seat()
            .filter(|_| !sitting.position().is_slow_to_solve())
            .map(|_| Review::of(sitting, seat, Detail::Sums))
            .transpose()?;
        let total = |seat| sitting.position().ending(seat, seats).score.unwrap_or(0);
        let computer = |other: usize| Some((seats.players[other].builtin()?, total(other)));
        Ok(Self {
            seat,
            game: Finished::new(&sitting.ending(seat), review.as_ref(), when),
            total: total(seat),
            computers: seats.others(seat).filter_map(computer).collect(),
        })
    }
}

impl Career {
    fn add(&mut self, played: &PersonsGame, date: Date) {
        self.totals.add(&played.game);
        if !self.totals.about.high_scores {
            return;
        }
        self.scores.extend(played.game.score.map(|score| (score, date)));
        for (computer, total) in &played.computers {
            let duels = self.against.entry(computer.to_string()).or_default();
            duels.won += u64::from(played.total > *total);
            duels.lost += u64::from(played.total < *total);
            duels.tied += u64::from(played.total == *total);
        }
    }
}
