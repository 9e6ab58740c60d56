//! `dice review`: was it the dice, or the player?

pub mod text;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::luck::ReviewDetail;
use crate::contract::Solutions;
use crate::history::luck::Review;
use crate::plumbing::arguments::as_usage_error;
use crate::plumbing::chart::PlotFlag;
use crate::plumbing::format::JsonFlag;
use crate::plumbing::look::Tone;
use crate::plumbing::phrases::join;
use crate::plumbing::printer::Printer;
use crate::sitting::record::read::RecordReader;
use crate::sitting::recorded;
use crate::sitting::saved::{Records, SavedSitting};

#[derive(clap::Args)]
pub struct Flags {
    /// A record [default: the latest saved sitting]
    file: Option<PathBuf>,
    /// Whose games to review [default: the first person who finished one]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    output: JsonFlag,
    #[command(flatten)]
    plot: PlotFlag,
}

pub fn run(
    flags: Flags,
    printer: &mut Printer,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let SavedSitting { table, mut reader } =
        records.named_or_latest(flags.file, &printer.errors)?;
    let seats = &table.seats;
    // Each person, and then each bot.
    let mut candidates: Vec<_> = match &flags.player {
        Some(name) => {
            vec![seats.find_person_or_bot(name).context("--player").map_err(as_usage_error)?]
        }
        None => {
            (0..seats.count()).filter(|&seat| seats.players[seat].builtin().is_none()).collect()
        }
    };
    candidates.sort_by_key(|&seat| !seats.players[seat].is_person());
    let first = *candidates.first().context("there is no review: the sitting has no human seat")?;
    table.opening.advisable().context("there is no review")?;
    let game = table.rules.game;
    // A damaged record prints its error and nothing else.
    let (mut finisher, mut chart) = (None, None);
    recorded::finished_games(&table, &mut reader, solutions, |sitting| {
        finisher = finisher.or(candidates.iter().copied().find(|&seat| !sitting.has_left(seat)));
        let plotted = finisher.filter(|&seat| flags.plot.plot.is_some() && !sitting.has_left(seat));
        if let Some(seat) = plotted {
            let review = Review::of(sitting, seat, ReviewDetail::Decisions)?;
            chart = Some(text::chart(game, sitting.games, &review));
        }
        Ok(())
    })?;
    let seat = finisher.unwrap_or(first);
    reader.warning().map_or(Ok(()), |warning| printer.warn(&warning))?;

    // There may be a great many games, so each is printed as it is read.
    let saved = SavedSitting { reader: RecordReader::open(&reader.path)?, table };
    let print = if flags.output.json { print_json } else { print_text };
    let chart = || chart.context("there is nothing to plot: no game is finished");
    flags.plot.save_and(chart, || print(saved, seat, printer, solutions))
}

fn print_json(
    mut saved: SavedSitting,
    seat: usize,
    printer: &mut Printer,
    solutions: &Solutions,
) -> Result<()> {
    write!(printer, r#"{{"game":"{}","games":["#, saved.table.about().name)?;
    let mut comma = "";
    recorded::finished_games(&saved.table, &mut saved.reader, solutions, |sitting| {
        if !sitting.has_left(seat) {
            let review =
                serde_json::to_string(&Review::of(sitting, seat, ReviewDetail::Decisions)?)?;
            write!(printer, "{}{review}", std::mem::replace(&mut comma, ","))?;
        }
        Ok(())
    })?;
    Ok(printer.row("]}")?)
}

fn print_text(
    mut saved: SavedSitting,
    seat: usize,
    printer: &mut Printer,
    solutions: &Solutions,
) -> Result<()> {
    let mut has_traded = false;
    let sitting =
        recorded::finished_games(&saved.table, &mut saved.reader, solutions, |sitting| {
            let mut page = printer.page();
            if sitting.has_left(seat) {
                let name = &sitting.table.seats.names[seat].subject;
                page.prose(Tone::Plain, format!("{name} did not finish game {}.", sitting.games));
            } else {
                let review = Review::of(sitting, seat, ReviewDetail::Decisions)?;
                has_traded |= review.traded < 0.0;
                text::draw(&mut page, sitting.table.rules.game, sitting.games, &review);
            }
            page.gap();
            Ok(printer.show(page)?)
        })?;
    let mut page = printer.page();
    if sitting.games > 1 || sitting.is_over() {
        page.prose(Tone::Aside, text::legend(has_traded));
    }
    let seats = &sitting.table.seats;
    let others = seats.others(seat).filter(|&other| seats.players[other].is_person());
    let others = join(others.map(|other| &seats.names[other].subject), ", ");
    if !others.is_empty() {
        page.prose(Tone::Aside, format!("--player reviews another person: {others}."));
    }
    if !sitting.is_over() {
        page.prose(
            Tone::Aside,
            format!("Game {} is unfinished, so it has no review yet.", sitting.games),
        );
    }
    Ok(printer.show(page)?)
}
