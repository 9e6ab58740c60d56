//! Every finished game as a row, for a spreadsheet.

use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::career::{FinishedGame, WinOrLoss};
use crate::history::people::SeatedPerson;
use crate::sitting::driver::{HelpLevel, Sitting};

/// One person's part in one finished game.
#[derive(Serialize)]
pub struct GameRow {
    #[serde(skip)]
    pub began: Timestamp,
    date: String,
    time: String,
    game: &'static str,
    name: String,
    /// The game's result: the total, the number of turns, or 1 for a win.
    result: f64,
    outcome: Option<WinOrLoss>,
    luck: Option<f64>,
    skill: Option<f64>,
    /// Why the game does not count in full: "practice", "tutor" or "hint".
    aid: Option<&'static str>,
    scores: String,
    file: String,
}

impl GameRow {
    pub fn new(
        sitting: &Sitting,
        person: &SeatedPerson,
        game: &FinishedGame,
        file: &Path,
    ) -> Result<Self> {
        let seats = &sitting.table.seats;
        let judged = game.counted.judged.as_ref();
        let local = TimeZone::system().to_datetime(game.when);
        Ok(Self {
            began: game.when,
            date: local.date().to_string(),
            time: local.strftime("%H:%M").to_string(),
            game: sitting.table.about().name,
            name: person.name.clone(),
            result: sitting.position().expected_result(person.seat, seats, sitting.solutions)?,
            outcome: game.outcome,
            luck: judged.map(|judged| judged.luck),
            skill: judged.map(|judged| judged.skill),
            aid: match game.counted.help {
                _ if game.counted.is_practice => Some("practice"),
                HelpLevel::Unaided => None,
                HelpLevel::Tutored => Some("tutor"),
                HelpLevel::Hinted => Some("hint"),
            },
            scores: sitting.position().scoreline(&seats.plain_names()),
            file: file.to_string_lossy().into(),
        })
    }
}
