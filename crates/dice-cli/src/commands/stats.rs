//! `dice stats`: totals over records, read afresh each time.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use super::JsonFlag;
use crate::analysis::totals::{Finished, Totals};
use crate::contract::About;
use crate::front::advice;
use crate::games;
use crate::record::folder;
use crate::record::read::Reader;
use crate::run::Stores;
use crate::run::saved::Saved;
use crate::seats::recorded;
use crate::sitting::driver::Sitting;
use crate::sitting::event::Event;
use crate::text::phrases::count;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::screen::Screen;

/// Under this many games, averages come with a caution.
const FEW: u64 = 30;

#[derive(clap::Args)]
pub struct Flags {
    /// Records, or folders of them [default: all saved sittings]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    output: JsonFlag,
}

#[derive(Serialize)]
struct Report {
    /// For each kind of game, the first person at each table.
    games: Vec<Totals>,
    skipped: Vec<String>,
}

pub fn run(flags: Flags, screen: &mut Screen, stores: &Stores) -> Result<()> {
    let mut paths =
        if flags.paths.is_empty() { folder::records(stores.folder.path()?)? } else { Vec::new() };
    for path in flags.paths {
        paths.extend(if path.is_dir() { folder::records(&path)? } else { vec![path] });
    }
    // Like setups come together, so that each is solved once.
    paths.sort_by_cached_key(|path| {
        (Reader::open(path).ok().map(|reader| reader.header.setup.to_string()), path.clone())
    });
    paths.dedup();
    let games = games::ALL.iter().map(|game| Totals::new(game.about())).collect();
    let mut report = Report { games, skipped: Vec::new() };
    for path in paths {
        if let Err(error) = report.add(&path, stores) {
            screen.warn(&format!("warning: skipped a file: {error:#}"))?;
            report.skipped.push(format!("{error:#}"));
        }
    }
    if flags.output.json {
        return Ok(screen.json(&report)?);
    }
    let mut page = screen.page();
    report.draw(&mut page);
    Ok(screen.show(page)?)
}

impl Report {
    /// Adds all of a record's finished games, or none of them if it is damaged.
    fn add(&mut self, path: &Path, stores: &Stores) -> Result<()> {
        let Saved { table, mut reader } = Saved::open(path)?;
        let mut games = Vec::new();
        recorded::replay(
            &table,
            &mut reader,
            &stores.solutions,
            &mut |sitting: &Sitting, event: Event| {
                if let (Event::Over, Some(seat)) = (event, table.seats.first_person()) {
                    let review =
                        sitting.reviewed_seat().map(|seat| sitting.review(seat)).transpose()?;
                    games.push(Finished::new(
                        &sitting.position.ending(seat, &table.seats),
                        review.as_ref(),
                    ));
                }
                Ok(())
            },
        )?;
        for totals in self.games.iter_mut().filter(|totals| totals.game == table.about().name) {
            games.iter().for_each(|game| totals.add(game));
        }
        Ok(())
    }

    fn draw(&self, page: &mut Page) {
        for totals in self.games.iter().filter(|totals| totals.games > 0) {
            let About { title, scale, .. } = totals.about;
            page.gap();
            page.prose(Tone::Strong, *title);
            let wins = if totals.contested || totals.wins > 0 {
                format!(", {} won", totals.wins)
            } else {
                String::new()
            };
            page.prose(Tone::Plain, format!("{}{wins}.", count(totals.games, "game")));
            if let Some(best) = totals.best {
                page.prose(Tone::Plain, format!("Best result ({}): {best}.", scale.best_result));
            }
            if let Some((luck, skill)) = totals.luck.zip(totals.skill) {
                let split = advice::split(scale, luck, skill, 0.0).to_lowercase();
                page.prose(
                    Tone::Plain,
                    format!("Average over {}: {split}", count(totals.reviewed, "game")),
                );
            }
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
}
