//! What the menu offers from saved records: a game to resume, reviews and the standings.

use std::path::PathBuf;

use anyhow::Result;

use super::MainMenu;
use crate::contract::Solutions;
use crate::contract::{About, Player};
use crate::history::counted::CountedGame;
use crate::history::standings::Standings;
use crate::history::survey::RecordSurvey;
use crate::play::front::Item;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::join;
use crate::sitting::driver::{HelpLevel, Sitting};
use crate::sitting::event::{Event, Interruption};
use crate::sitting::record::folder;
use crate::sitting::recorded;
use crate::sitting::saved::SavedSitting;
use crate::sitting::saved::SittingStage;
use crate::sitting::table::TableSetup;

/// How many past games are listed.
const LISTED: usize = 12;

/// A finished game, as the list of past games shows it.
struct ListedGame {
    path: PathBuf,
    number: u64,
    /// The game's date and title.
    heading: String,
    result: String,
}

impl<'a> MainMenu<'a> {
    /// Every saved record that can be opened, the latest first.
    fn recent(&self) -> impl Iterator<Item = SavedSitting> + use<'a> {
        let records = self.records;
        let paths = records.folder.records().unwrap_or_default();
        paths.into_iter().filter_map(|path| records.open(&path).ok())
    }

    /// The record that `dice resume` would take, if it has a game under way. Records with a bot are
    /// left out, since the menu cannot be given the bot's command.
    pub(super) fn game_to_resume(&self) -> Option<SavedSitting> {
        let has_no_bot = |table: &TableSetup| table.seats.bots().next().is_none();
        let search = || {
            self.records.to_resume(SittingStage::BetweenGames, self.solutions, has_no_bot, |_| {})
        };
        self.saves.then(search)?
    }

    /// The players of the latest record that has named people and the right number for this game.
    pub(super) fn last_names(&self, about: &About) -> Vec<String> {
        let names = |saved: SavedSitting| {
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

    pub(super) fn review_past_game(&mut self) -> Result<(), Interruption> {
        self.front.busy("Reading your games...")?;
        let solutions = self.solutions;
        let mut games = Vec::new();
        let survey =
            RecordSurvey::of(self.records.folder.records().unwrap_or_default(), self.records);
        for record in survey.records {
            let room = LISTED - games.len();
            if room == 0 {
                break;
            }
            // A damaged record is passed over.
            let latest = self
                .records
                .open(&record.path)
                .and_then(|saved| latest_games(saved, room, solutions));
            games.extend(latest.unwrap_or_default());
        }
        if games.is_empty() {
            return Ok(self.front.say(Tone::Plain, "There is no finished game to review yet.")?);
        }
        let items: Vec<_> = (1..)
            .zip(&games)
            .map(|(key, game)| Item::new(key, &game.heading, &game.result))
            .collect();
        // A review leads back to the list, which only `quit` leaves.
        loop {
            let game = &games[self.choose("a game to review, the latest first", &items)?];
            let SavedSitting { table, mut reader } = self.records.open(&game.path)?;
            recorded::finished_games(&table, &mut reader, solutions, |sitting| {
                if sitting.games == game.number {
                    self.front.tell(sitting, &Event::Review)
                } else {
                    Ok(())
                }
            })?;
        }
    }

    pub(super) fn show_standings(&mut self) -> Result<()> {
        self.front.busy("Reading your games...")?;
        let mut page = Page::new(self.front.look());
        Standings::of(
            self.records.folder.records().unwrap_or_default(),
            false,
            self.records,
            self.solutions,
        )
        .draw(&mut page)?;
        self.front.show("Standings", page)
    }
}

/// Up to `most` of a record's finished games that had a person in them, the latest first.
fn latest_games(
    mut saved: SavedSitting,
    most: usize,
    solutions: &Solutions,
) -> Result<Vec<ListedGame>> {
    let mut games = Vec::new();
    if saved.table.seats.first_person().is_none() {
        return Ok(games);
    }
    let unlisted = saved.summary(solutions)?.finished_games.saturating_sub(most as u64);
    let path = saved.reader.path.clone();
    let date = folder::local_date(folder::began(&path)?);
    recorded::finished_games(&saved.table, &mut saved.reader, solutions, |sitting| {
        if sitting.games > unlisted {
            let heading = format!("{date} {}", sitting.table.about().title);
            games.push(ListedGame {
                path: path.clone(),
                number: sitting.games,
                heading,
                result: result(sitting)?,
            });
        }
        Ok(())
    })?;
    games.reverse();
    Ok(games)
}

/// A finished game in one line: "You 104, hold-at-20 68; skill -2.4".
fn result(sitting: &Sitting) -> Result<String> {
    let seats = &sitting.table.seats;
    let scores = sitting.position().scoreline(&seats.plain_names());
    let counted = sitting
        .finishers()
        .map(|seat| CountedGame::of(sitting, seat))
        .collect::<Result<Vec<_>>>()?;
    let skill = |counted: &CountedGame| match &counted.judged {
        Some(judged) => sitting.table.about().scale.signed(judged.skill),
        None if counted.help == HelpLevel::Hinted => "helped".into(),
        None => "-".into(),
    };
    let has_word = |one: &CountedGame| one.judged.is_some() || one.help == HelpLevel::Hinted;
    Ok(match &counted[..] {
        [CountedGame { is_practice: true, .. }, ..] => format!("{scores}; practice"),
        [CountedGame { help: HelpLevel::Hinted, .. }] => format!("{scores}; helped"),
        _ if !counted.iter().any(has_word) => scores,
        _ => format!("{scores}; skill {}", join(counted.iter().map(skill), ", ")),
    })
}
