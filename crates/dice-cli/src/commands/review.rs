//! `dice review`: was it the dice, or the player?

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;

use super::JsonFlag;
use crate::analysis::luck::Review;
use crate::front;
use crate::run::Stores;
use crate::run::saved::Saved;
use crate::seats::recorded;
use crate::text::arguments::misuse;
use crate::ui::look::Tone;
use crate::ui::screen::Screen;

#[derive(clap::Args)]
pub struct Flags {
    /// A record [default: the latest saved sitting]
    file: Option<PathBuf>,
    /// Whose games to review [default: the first person's]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    output: JsonFlag,
}

#[derive(Serialize)]
struct Report {
    game: &'static str,
    games: Vec<Review>,
}

pub fn run(flags: Flags, screen: &mut Screen, stores: &Stores) -> Result<()> {
    let Saved { table, mut reader } = Saved::named_or_latest(flags.file, stores, &screen.errors)?;
    let seat = match &flags.player {
        Some(name) => table.seats.called(name).context("--player").map_err(misuse)?,
        None => table
            .seats
            .first_person()
            .context("there is no review: the sitting has no human seat")?,
    };
    table.opening.advisable().context("there is no review")?;
    let (games, sitting) =
        recorded::finished_games(&table, &mut reader, &stores.solutions, |sitting| {
            sitting.review(seat)
        })?;
    reader.warning().map_or(Ok(()), |warning| screen.warn(&warning))?;
    if flags.output.json {
        return Ok(screen.json(&Report { game: table.about().name, games })?);
    }
    for (number, review) in (1..).zip(&games) {
        let mut page = screen.page();
        front::review::draw(&mut page, table.game, number, review);
        page.gap();
        screen.show(page)?;
    }
    let mut page = screen.page();
    if !games.is_empty() {
        page.prose(Tone::Aside, front::review::LEGEND);
    }
    if !sitting.is_over() {
        page.prose(
            Tone::Aside,
            format!("Game {} is unfinished, so it has no review yet.", sitting.games),
        );
    }
    Ok(screen.show(page)?)
}
