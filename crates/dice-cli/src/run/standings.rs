//! Totals over records, read afresh each time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::Stores;
use super::saved::Saved;
use crate::analysis::luck::Detail;
use crate::analysis::totals::{Finished, Totals};
use crate::contract::About;
use crate::front::advice;
use crate::games;
use crate::players::Player;
use crate::seats::recorded;
use crate::text::phrases::{count, escape, grouped, join};
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::table;

/// Under this many games, averages come with a caution.
const FEW: u64 = 30;
/// The most columns of a name in a table.
const NAME_WIDTH: usize = 20;

#[derive(Serialize)]
pub struct Standings {
    /// For each kind of game, the first person at each table.
    games: Vec<Totals>,
    /// Why each bad file was passed over.
    pub skipped: Vec<String>,
    /// By their names in lower case.
    #[serde(serialize_with = "named_totals")]
    players: BTreeMap<String, Person>,
    /// How many records were read.
    #[serde(skip)]
    pub read: usize,
}

struct Person {
    /// As it was last spelt, and when.
    name: String,
    spelt: SystemTime,
    /// By the game's place in the list of games.
    totals: BTreeMap<usize, Totals>,
}

fn named_totals<S: Serializer>(
    people: &BTreeMap<String, Person>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Named<'a> {
        name: &'a str,
        #[serde(flatten)]
        totals: &'a Totals,
    }
    let each = people.values().flat_map(|Person { name, totals, .. }| {
        totals.values().map(|totals| Named { name, totals })
    });
    serializer.collect_seq(each)
}

/// Sorting by this brings together the records that share a solution, whoever played them.
fn what_needs_solving(path: &Path) -> Option<(String, Vec<String>)> {
    let table = Saved::open(path).ok()?.table;
    let strategies = table.seats.players.iter().map(|player| join(player.builtin(), ""));
    Some((table.rules.title, strategies.collect()))
}

impl Standings {
    pub fn of(mut paths: Vec<PathBuf>, stores: &Stores) -> Self {
        let games = games::ALL.iter().map(|game| Totals::new(game.about())).collect();
        let mut standings = Self { games, skipped: Vec::new(), players: BTreeMap::new(), read: 0 };
        let mut seen = HashSet::new();
        paths.retain(|path| seen.insert(path.canonicalize().unwrap_or(path.clone())));
        paths.sort_by_cached_key(|path| (what_needs_solving(path), path.clone()));
        for path in paths {
            match standings.add(&path, stores) {
                Ok(()) => standings.read += 1,
                Err(error) => standings.skipped.push(format!("{error:#}")),
            }
        }
        standings
    }

    /// Adds all of a record's finished games, or none of them if it is damaged.
    fn add(&mut self, path: &Path, stores: &Stores) -> Result<()> {
        let Saved { table, mut reader } = Saved::open(path)?;
        let about = table.about();
        let when = path.metadata()?.modified()?;
        let first = table.seats.first_person();
        let name = |seat: usize| match &table.seats.players[seat] {
            Player::Person(name) => name.clone(),
            _ => None,
        };
        let counted =
            (0..table.seats.count()).filter(|&seat| Some(seat) == first || name(seat).is_some());
        let mut games = Vec::new();
        recorded::finished_games(&table, &mut reader, &stores.solutions, |sitting| {
            for seat in counted.clone() {
                let review = sitting
                    .reviewed_seat()
                    .map(|_| sitting.review(seat, Detail::Sums))
                    .transpose()?;
                games.push((seat, Finished::new(&sitting.ending(seat), review.as_ref(), when)));
            }
            Ok(())
        })?;
        let kind = self.games.iter().position(|totals| totals.game == about.name).unwrap_or(0);
        for (seat, game) in &games {
            if Some(*seat) == first {
                self.games[kind].add(game);
            }
            if let Some(name) = name(*seat) {
                let new = Person { name: name.clone(), spelt: when, totals: BTreeMap::new() };
                let person = self.players.entry(name.to_lowercase()).or_insert(new);
                if when >= person.spelt {
                    person.name = name;
                    person.spelt = when;
                }
                person.totals.entry(kind).or_insert_with(|| Totals::new(about)).add(game);
            }
        }
        Ok(())
    }

    pub fn draw(&self, page: &mut Page) {
        // A pipe's text stays as it was released. It has the people in JSON.
        if page.look.rich && !self.players.is_empty() {
            self.draw_players(page);
        }
        for totals in self.games.iter().filter(|totals| totals.games > 0) {
            draw_game(totals, page);
        }
        if self.games.iter().all(|totals| totals.games == 0) {
            page.prose(Tone::Plain, "There are no finished games yet.");
        } else if self.games.iter().any(|totals| (1..FEW).contains(&totals.reviewed)) {
            page.gap();
            page.prose(
                Tone::Aside,
                format!("An average over fewer than {FEW} games says little about a player."),
            );
        }
    }

    fn draw_players(&self, page: &mut Page) {
        for (kind, Totals { about, .. }) in self.games.iter().enumerate() {
            let mut people: Vec<_> =
                self.players.values().filter(|person| person.totals.contains_key(&kind)).collect();
            people.sort_by_key(|person| {
                (Reverse(person.totals[&kind].wins), person.totals[&kind].games)
            });
            if !people.is_empty() {
                let heading =
                    table::row(about.full_title, ["Won", "Games", "Best", "Form", "Luck", "Skill"]);
                let rows =
                    people.iter().map(|person| player_row(&person.name, &person.totals[&kind]));
                table::draw(page, &[heading].into_iter().chain(rows).collect::<Vec<_>>());
                page.gap();
            }
        }
        page.prose(Tone::Plain, "Form is the last five games, the latest last. Best leaves out a game in which an undo showed dice to come. What follows counts the first person at each table, named or not.");
    }
}

fn draw_game(totals: &Totals, page: &mut Page) {
    let About { title, full_title, scale, .. } = totals.about;
    page.gap();
    page.prose(Tone::Strong, if page.look.rich { *full_title } else { *title });
    // A pipe's text stays as it was released, where a game with nobody to beat counts as won.
    let wins = match (totals.contested, page.look.rich) {
        (true, true) => format!(", {} won", grouped(totals.wins)),
        (contested, false) if contested || totals.wins > 0 => format!(", {} won", totals.wins),
        _ => String::new(),
    };
    page.prose(Tone::Plain, format!("{}{wins}.", count(totals.games, "game")));
    if let Some(best) = totals.best {
        page.prose(Tone::Plain, format!("Best result ({}): {best}.", scale.best_result));
    }
    if let Some((luck, skill)) = totals.luck.zip(totals.skill) {
        let split = advice::split(scale, luck, skill, 0.0, page.look.board).to_lowercase();
        page.prose(
            Tone::Plain,
            format!("Average over {}: {split}", count(totals.reviewed, "game")),
        );
    }
}

fn player_row(name: &str, totals: &Totals) -> Vec<String> {
    let signed = |average: Option<f64>| average.map(|average| totals.about.scale.signed(average));
    let cells = [
        totals.contested.then(|| grouped(totals.wins)),
        Some(grouped(totals.games)),
        totals.best.map(|_| join(&totals.top, " ")),
        totals
            .contested
            .then(|| join(totals.form.iter().map(|&(_, won)| if won { "W" } else { "L" }), " ")),
        signed(totals.luck),
        signed(totals.skill),
    ];
    table::row(
        table::clipped(&escape(name), NAME_WIDTH),
        cells.map(|cell| cell.unwrap_or("-".into())),
    )
}
