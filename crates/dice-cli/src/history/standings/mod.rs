//! Each person's results and progress, read afresh from the records each time.

mod career;
mod games;
mod grid;
mod recent;
mod report;
mod trend;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::people::{CaseSensitiveNames, PersonKey};
use super::survey::{RecordSurvey, SurveyedRecord};
use crate::contract::Solutions;
use crate::sitting::record::folder;
use crate::sitting::recorded;
use crate::sitting::saved::{Records, SavedSitting};
use career::{Career, FinishedGame};
use games::GameRow;
pub use recent::RECENT_GAMES;

/// Each person's results in each game, gathered from records for `dice stats`.
#[derive(Default)]
pub struct Standings {
    /// Why each bad file was passed over.
    pub skipped: Vec<String>,
    people: BTreeMap<PersonKey, Person>,
    /// How many records were read.
    pub read: usize,
    /// A row for each person in each game, the oldest first. `None` unless rows were asked for.
    pub rows: Option<Vec<GameRow>>,
}

struct Person {
    /// The name as it is spelt in the person's latest record. `spelt` is when that record began.
    name: String,
    spelt: Timestamp,
    /// The person's results in each game, by the game's index in the list of games.
    careers: BTreeMap<usize, Career>,
}

impl Standings {
    /// Reads the records at `paths`. With `lists_games`, it also keeps a row for each person in
    /// each game.
    pub fn of(
        paths: Vec<PathBuf>,
        lists_games: bool,
        records: &Records,
        solutions: &Solutions,
    ) -> Self {
        let mut standings = Self { rows: lists_games.then(Vec::new), ..Self::default() };
        let RecordSurvey { records: mut surveyed, cased_names } = RecordSurvey::of(paths, records);
        surveyed.sort_by(|a, b| (&a.to_solve, &a.path).cmp(&(&b.to_solve, &b.path)));
        let task = solutions.progress.start("Reading your games");
        for (done, record) in surveyed.iter().enumerate() {
            task.show(done as f64 / surveyed.len() as f64);
            match standings.add(record, &cased_names, records, solutions) {
                Ok(()) => standings.read += 1,
                Err(error) => standings.skipped.push(format!("{error:#}")),
            }
        }
        standings.rows.iter_mut().for_each(|rows| rows.sort_by_key(|row| row.began));
        standings
    }

    /// Adds all of a record's finished games, or none of them if it is damaged.
    fn add(
        &mut self,
        SurveyedRecord { path, shared_games, .. }: &SurveyedRecord,
        cased_names: &CaseSensitiveNames,
        records: &Records,
        solutions: &Solutions,
    ) -> Result<()> {
        let SavedSitting { table, mut reader } = records.open(path)?;
        let about = table.about();
        let when = folder::began(path)?;
        let people = cased_names.people(&table.seats);
        let mut rows = Vec::new();
        let mut games: Vec<Vec<FinishedGame>> = people.iter().map(|_| Vec::new()).collect();
        recorded::finished_games(&table, &mut reader, solutions, |sitting| {
            for (person, games) in people.iter().zip(&mut games) {
                if sitting.has_left(person.seat) || sitting.games <= *shared_games {
                    continue;
                }
                let game = FinishedGame::new(sitting, person.seat, when)?;
                if self.rows.is_some() {
                    rows.push(GameRow::new(sitting, person, &game, path)?);
                }
                games.push(game);
                // A record may hold a great many games, and only the latest are searched for
                // habits.
                if games.len() % (2 * RECENT_GAMES) == 0 {
                    let judged =
                        games.iter_mut().rev().filter_map(|game| game.counted.judged.as_mut());
                    let older = judged.skip(RECENT_GAMES).take(2 * RECENT_GAMES);
                    older.for_each(|judged| judged.mistakes = Vec::new());
                }
            }
            Ok(())
        })?;
        self.rows.iter_mut().for_each(|all| all.append(&mut rows));
        let place =
            records.games.0.iter().position(|game| game.about().name == about.name).unwrap_or(0);
        for (seated, games) in people.into_iter().zip(games).filter(|(_, games)| !games.is_empty())
        {
            let blank = Person { name: String::new(), spelt: when, careers: BTreeMap::new() };
            let person = self.people.entry(seated.key).or_insert(blank);
            if when >= person.spelt {
                person.name = seated.name;
                person.spelt = when;
            }
            let career =
                person.careers.entry(place).or_insert_with(|| Career::new(table.rules.game));
            let kind = recent::kind_of(&table, seated.seat);
            games.into_iter().for_each(|game| career.add(game, &kind));
        }
        Ok(())
    }

    pub fn json(&self) -> Result<Value> {
        let row = |name: &str, career: &Career| {
            Ok(json!({
                "name": name,
                "game": career.about().name,
                "games": career.results.games,
                "wins": career.results.wins,
                "losses": career.results.losses,
                "ties": career.results.ties,
                "mean": career.mean,
                "practice": career.practice,
                "helped": career.hinted + career.tutored,
                "best": career.best,
                "reviewed": career.luck.count,
                "luck": career.luck,
                "skill": career.results.skill,
                "skills": career.recent.skills(),
                "habits": career.recent.habits()?,
                "against": career.against,
            }))
        };
        let people = self.people.values();
        let rows = people
            .flat_map(|person| person.careers.values().map(|career| row(&person.name, career)));
        Ok(json!({"players": rows.collect::<Result<Vec<_>>>()?, "skipped": self.skipped}))
    }
}
