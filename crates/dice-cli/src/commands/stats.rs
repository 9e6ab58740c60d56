//! `dice stats`: totals over records, read afresh each time.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::definition::JsonFlag;
use super::entry::Entry;
use crate::game::{Game, Unit};
use crate::games;
use crate::record::folder;
use crate::record::read::Reader;
use crate::sitting::driver::Event;
use crate::sitting::{advice, recorded};
use crate::text::phrases::count;
use crate::ui::look::Tone;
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

/// A record whose header has been read. Sorting these brings like setups together.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    game: String,
    setup: String,
    path: PathBuf,
}

/// One kind of game, over every finished game with a human seat.
#[derive(Serialize)]
pub struct Totals {
    game: &'static str,
    games: u64,
    wins: u64,
    best: Option<u32>,
    /// The games behind the two averages.
    reviewed: u64,
    luck: Option<f64>,
    skill: Option<f64>,
    #[serde(skip)]
    lines: Vec<String>,
}

pub fn run(flags: Flags, screen: &mut Screen) -> Result<()> {
    let mut paths =
        if flags.paths.is_empty() { folder::records(&folder::path()?)? } else { Vec::new() };
    for path in flags.paths {
        paths.extend(if path.is_dir() { folder::records(&path)? } else { vec![path] });
    }
    let (mut listed, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        match Reader::open(&path).and_then(|reader| Entry::reading(&reader).map(|_| reader.header))
        {
            Ok(header) => {
                listed.push(Listed { game: header.game, setup: header.setup.to_string(), path })
            }
            Err(error) => skipped.push(format!("{error:#}")),
        }
    }
    listed.sort();
    listed.dedup();
    let totals: Vec<_> =
        games::all::<Entry>().iter().map(|entry| (entry.stats)(&listed, &mut skipped)).collect();
    for cause in &skipped {
        screen.warn(&format!("warning: skipped a file: {cause}"))?;
    }
    if flags.output.json {
        return Ok(screen.json(&json!({"games": totals, "skipped": skipped}))?);
    }
    for totals in totals.iter().filter(|totals| totals.games > 0) {
        screen.gap()?;
        screen.prose(Tone::Strong, &totals.lines[0])?;
        screen.prose(Tone::Plain, &totals.lines[1..].join("\n"))?;
    }
    if totals.iter().all(|totals| totals.games == 0) {
        screen.prose(Tone::Plain, "There are no finished games yet.")?;
    } else if totals.iter().any(|totals| (1..FEW).contains(&totals.reviewed)) {
        screen.gap()?;
        screen.prose(
            Tone::Aside,
            &format!("An average over fewer than {FEW} games says little about a player."),
        )?;
    }
    Ok(())
}

/// What one game adds: its feat if it was won, and its luck and skill if it has a review.
type Finished = (Option<u32>, Option<[f64; 2]>);

pub fn totals<G: Game>(listed: &[Listed], skipped: &mut Vec<String>) -> Totals {
    let mut finished = Vec::new();
    let ours: Vec<_> = listed.iter().filter(|record| record.game == G::ABOUT.name).collect();
    for alike in ours.chunk_by(|a, b| a.setup == b.setup) {
        // Records with one setup share one game, which is then solved once.
        let mut game = None;
        for record in alike {
            match read::<G>(&record.path, &mut game) {
                Ok(games) => finished.extend(games),
                Err(error) => skipped.push(format!("{error:#}")),
            }
        }
    }
    let feats = finished.iter().filter_map(|game| game.0);
    let (games, wins) = (finished.len() as u64, feats.clone().count() as u64);
    let best = if G::UNIT == Unit::Rolls { feats.min() } else { feats.max() };
    let splits = finished.iter().filter_map(|game| game.1);
    let reviewed = splits.clone().count() as u64;
    let [luck, skill] = [0, 1].map(|part| {
        (reviewed > 0)
            .then(|| splits.clone().map(|split| split[part]).sum::<f64>() / reviewed as f64)
    });

    let mut lines = vec![G::ABOUT.title.into(), format!("{}, {} won.", count(games, "game"), wins)];
    lines.extend(best.map(|best| format!("Best result ({}): {best}.", G::FEAT)));
    lines.extend(luck.zip(skill).map(|(luck, skill)| {
        format!(
            "Average over {}: {}",
            count(reviewed, "game"),
            advice::split(G::UNIT, luck, skill, 0.0).to_lowercase()
        )
    }));
    Totals { game: G::ABOUT.name, games, wins, best, reviewed, luck, skill, lines }
}

/// All of a record's finished games, or none of them if it is damaged.
fn read<G: Game>(path: &Path, shared: &mut Option<G>) -> Result<Vec<Finished>> {
    let mut reader = Reader::open(path)?;
    // `game_of` runs for every record, since it also checks that record's script.
    let game = shared.get_or_insert(recorded::game_of(&reader)?);
    let mut games = Vec::new();
    recorded::replay(game, &mut reader, &mut |sitting, event| {
        if matches!(event, Event::Over) && game.human().is_some() {
            let review = sitting.reviewable().then(|| sitting.review()).transpose()?;
            games.push((
                game.feat(&sitting.state),
                review.map(|review| [review.luck, review.skill]),
            ));
        }
        Ok(())
    })?;
    Ok(games)
}
