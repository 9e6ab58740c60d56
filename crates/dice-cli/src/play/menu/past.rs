//! What the menu offers from saved sittings.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::Result;

use super::MainMenu;
use crate::console::look::Tone;
use crate::console::page::Page;
use crate::console::phrases::join;
use crate::contract::{About, Ending, Player};
use crate::history::standings::Standings;
use crate::play::front::Item;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Event, Stop};
use crate::sitting::record::folder;
use crate::sitting::recorded;
use crate::sitting::saved::Saved;
use crate::sitting::saved::Stage;
use crate::sitting::table::Table;

/// How many of the latest sittings are looked through, and how many games are listed.
const RECENT: usize = 30;
const LISTED: usize = 12;

/// A finished game.
struct Past {
    path: PathBuf,
    number: u64,
    /// Its date and its kind.
    heading: String,
    result: String,
}

impl<'a> MainMenu<'a> {
    /// The latest first.
    fn recent(&self) -> impl Iterator<Item = Saved> + use<'a> {
        let records = self.records;
        let paths = records.folder.records().unwrap_or_default();
        paths.into_iter().take(RECENT).filter_map(|path| records.open(&path).ok())
    }

    /// What `dice resume` would take, if it has a game under way. A bot needs its command, which the
    /// menu cannot be given.
    pub(super) fn game_to_resume(&self) -> Option<Saved> {
        let has_no_bot = |table: &Table| table.seats.bots().next().is_none();
        let search = || self.records.to_resume(self.solutions, has_no_bot, |_| {});
        let (saved, stage) = self.saves.then(search)??;
        (stage == Stage::UnderWay).then_some(saved)
    }

    /// Who sat at the latest table that had names, and whose people fit this game.
    pub(super) fn last_names(&self, about: &About) -> Vec<String> {
        let names = |saved: Saved| {
            let name = |player: &Player| match player {
                Player::Person(name) => name.clone(),
                Player::Builtin(builtin) => {
                    about.strategies.contains(&builtin.family).then(|| builtin.to_string())
                }
                Player::Bot(_) => None,
            };
            let players = &saved.table.seats.players;
            let names: Vec<_> = players.iter().filter_map(name).collect();
            let has_names = players.iter().any(|player| matches!(player, Player::Person(Some(_))));
            (has_names && about.seats.contains(&names.len())).then_some(names)
        };
        self.recent().find_map(names).unwrap_or_default()
    }

    pub(super) fn review_past_game(&mut self) -> Result<(), Stop> {
        let solutions = self.solutions;
        let mut games = Vec::new();
        for Saved { table, mut reader } in self.recent() {
            let path = reader.path.clone();
            let Ok(date) = folder::date(&path) else { continue };
            let mut own = Vec::new();
            let read = recorded::finished_games(&table, &mut reader, solutions, |sitting| {
                let past = Past {
                    path: path.clone(),
                    number: sitting.games,
                    heading: format!("{date} {}", table.about().title),
                    result: players_and_result(sitting),
                };
                own.extend(table.seats.first_person().map(|_| past));
                Ok(())
            });
            games.extend(own.into_iter().rev().filter(|_| read.is_ok()).take(LISTED - games.len()));
        }
        if games.is_empty() {
            return Ok(self.front.say(Tone::Plain, "There is no finished game to review yet.")?);
        }
        let items: Vec<_> = (1..)
            .zip(&games)
            .map(|(key, game)| Item::new(key, &game.heading, &game.result))
            .collect();
        let game = &games[self.choose("a game to review, the latest first", &items)?];
        let Saved { table, mut reader } = self.records.open(&game.path)?;
        recorded::finished_games(&table, &mut reader, solutions, |sitting| {
            if sitting.games == game.number {
                self.front.tell(sitting, &Event::Review)
            } else {
                Ok(())
            }
        })?;
        Ok(())
    }

    pub(super) fn show_standings(&mut self) -> Result<()> {
        let mut page = Page::new(self.front.look());
        Standings::of(
            self.records.folder.records().unwrap_or_default(),
            self.records,
            self.solutions,
        )
        .draw(&mut page);
        self.front.show("Standings", page)
    }
}

/// "Ann 258, Bo 201", "You beat the computer" or "Ann: 3 turns".
fn players_and_result(sitting: &Sitting) -> String {
    let seats = &sitting.table.seats;
    let ending = |seat| sitting.position().ending(seat, seats);
    let name = |seat: usize| &seats.names[seat].subject;
    let mut order: Vec<_> = (0..seats.count()).collect();
    // Only the winner has a score in a game without totals, so the winner leads there too.
    order.sort_by_key(|&seat| Reverse(ending(seat).score));
    if sitting.table.about().high_scores {
        let total = |seat: usize| format!("{} {}", name(seat), ending(seat).score.unwrap_or(0));
        return join(order.into_iter().map(total), ", ");
    }
    let others = join(order[1..].iter().map(|&seat| &seats.names[seat].within), ", ");
    match ending(order[0]) {
        _ if seats.count() > 1 => format!("{} beat {others}", name(order[0])),
        Ending { contested: false, words, .. } => format!("{}: {words}", name(0)),
        Ending { won: true, .. } => format!("{} beat the computer", name(0)),
        Ending { lost: true, .. } => format!("{} lost to the computer", name(0)),
        _ => format!("{} and the computer: nobody won", name(0)),
    }
}
