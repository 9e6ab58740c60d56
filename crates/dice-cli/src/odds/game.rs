//! `dice odds GAME`: the moves of one position, or best play for the whole game.

use std::cell::OnceCell;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde::Serialize;
use serde_json::{Map, Value};

use super::answer::{GivesOdds, Odds, PointsNeeded, Subject};
use super::spread::{PLOT_BARS, rows};
use super::{Output, totals};
use crate::arena::bots::{BotFlags, Bots, Outlets};
use crate::console::arguments::words;
use crate::console::chart::{Bar, Bars, Chart, Plot};
use crate::console::csv::Csv;
use crate::console::format::Format;
use crate::console::look::Tone;
use crate::console::page::Page;
use crate::console::phrases::{chance, count, join};
use crate::console::printer::Printer;
use crate::contract::{About, Advice, CHANCE, Move, OPTIMAL, Scale, Solutions, erased, explain};

const NEED: Scale = Scale {
    value_axis: "Chance of the points needed",
    before_moves: "That chance, after the best moves",
    best_moves: Some(5),
    ..CHANCE
};

#[derive(Serialize)]
struct Report<'a> {
    game: &'static str,
    #[serde(flatten)]
    rules: Value,
    #[serde(flatten)]
    play: Assumption<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    need: Option<u32>,
    #[serde(flatten)]
    advice: &'a Advice,
    #[serde(flatten)]
    spread: Option<totals::Fields<'a>>,
}

/// What the odds assume of the players.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Assumption<'a> {
    Strategy(&'a str),
    Opponent(&'a str),
}

#[derive(Serialize)]
struct MoveRow<'a> {
    #[serde(rename = "move")]
    chosen: Option<&'a Move>,
    best: Option<bool>,
    value: f64,
    #[serde(flatten)]
    detail: Option<&'a Map<String, Value>>,
}

pub fn flags<G: GivesOdds>(command: Command) -> Command {
    let command = Output::augment_args(G::augment_args(G::Query::augment_args(command)));
    if has_opponent(G::ABOUT) { BotFlags::augment_args(command) } else { command }
}

fn has_opponent(about: &About) -> bool {
    *about.seats.start() > 1
}

pub fn run<G: GivesOdds>(
    matches: &ArgMatches,
    printer: &mut Printer,
    solutions: &Solutions,
    outlets: &Outlets,
) -> Result<()> {
    let about = G::ABOUT;
    let flags = Output::from_arg_matches(matches)?;
    let rules = erased::<G>().rules(matches)?;
    let bots = if has_opponent(about) {
        BotFlags::from_arg_matches(matches)?
    } else {
        BotFlags::default()
    };
    let bots = Bots::new(&bots, &rules, outlets)?;
    bots.mention_unseated(&words(matches, "opponent").unwrap_or_default(), &outlets.errors);
    let Odds { opponent, target, given, advice, subject } = &G::from_arg_matches(matches)?.odds(
        G::Query::from_arg_matches(matches)?,
        &bots,
        solutions,
    )?;
    let (play, title) = match opponent {
        Some(opponent) => (
            Assumption::Opponent(opponent),
            format!("{}, with best play against {opponent}", rules.title),
        ),
        None if matches!(subject, Subject::Spread(_)) => (
            Assumption::Strategy(OPTIMAL.name),
            format!("{}, with best play for points", rules.title),
        ),
        None => (Assumption::Strategy(OPTIMAL.name), format!("{}, with optimal play", rules.title)),
    };
    let need = target.as_ref().map(|target| target.points);
    let place = match subject {
        Subject::Position(place) => place,
        Subject::Spread(spread) => &spread.place,
        Subject::Game(_) => "At the start",
    };
    let (scale, meaning) = match need {
        Some(need) => (&NEED, format!("chance of at least {}", count(need, "more point"))),
        None => (&about.scale, about.scale.after_value.into()),
    };
    let verdict = format!("{place}: {} {meaning}.", scale.show(advice.value, scale.decimals));

    // It takes a solve of its own, which JSON and CSV have no use for.
    let solved = OnceCell::new();
    let by_usual_play = |target: &PointsNeeded| -> Result<f64> {
        match solved.get() {
            Some(&chance) => Ok(chance),
            // Where no play can get the points, there is nothing to work out.
            None if advice.value == 0.0 => Ok(0.0),
            None => (target.by_usual_play)(solutions).inspect(|&chance| _ = solved.set(chance)),
        }
    };
    let given = given.as_ref().map(|given| format!("({given})"));
    let with_given = |text: &str| join([text].into_iter().chain(given.as_deref()), " ");

    let chart = || match subject {
        Subject::Position(_) => {
            let chart = match target {
                Some(target) if advice.moves.is_empty() => {
                    target_chart(&title, target, advice.value, by_usual_play(target)?)
                }
                _ => moves_chart(&title, advice, scale),
            };
            Ok(chart.noted(with_given(&verdict)))
        }
        Subject::Game(overview) => Ok(overview.chart()?.noted(format!("{title}. {verdict}"))),
        Subject::Spread(spread) => {
            let chart = totals::chart(&title, spread, PLOT_BARS);
            Ok(chart.noted(with_given(&totals::summary(spread))))
        }
    };
    flags.plot.save_and(chart, || match flags.format.get() {
        Format::Json => Ok(printer.json(&Report {
            game: about.name,
            rules: rules.fields,
            play,
            need,
            advice,
            spread: if let Subject::Spread(spread) = subject {
                Some(totals::fields(spread))
            } else {
                None
            },
        })?),
        Format::Csv => {
            let mut csv = Csv::new(printer);
            match subject {
                Subject::Position(_) => moves_csv(advice, &mut csv)?,
                Subject::Game(overview) => overview.csv(&mut csv)?,
                Subject::Spread(spread) => {
                    rows(&spread.points, None).try_for_each(|row| csv.row(&row))?
                }
            }
            Ok(csv.finish()?)
        }
        Format::Text => {
            let mut page = printer.page();
            page.prose(Tone::Strong, &title);
            page.prose(Tone::Plain, &verdict);
            given.iter().for_each(|given| page.prose(Tone::Aside, given));
            if !advice.moves.is_empty() {
                explain::moves(&mut page, advice, scale, 2);
            }
            if let Some(target) = target {
                draw_usual_play(&mut page, target, advice.value, by_usual_play(target)?);
            }
            match subject {
                Subject::Position(_) => {}
                Subject::Spread(spread) => totals::draw(&mut page, spread),
                Subject::Game(overview) => {
                    page.gap();
                    overview.draw(&mut page)?;
                }
            }
            Ok(printer.show(page)?)
        }
    })
}

/// Sets the best chance of a target beside the chance that play for points has.
fn draw_usual_play(page: &mut Page, target: &PointsNeeded, best: f64, usual: f64) {
    let is_same = (best - usual).abs() <= 1e-9 * best;
    let is_shown_alike = NEED.show(usual, NEED.decimals) == NEED.show(best, NEED.decimals);
    let usual = match (is_same, is_shown_alike) {
        (true, _) => "the same".into(),
        (false, true) => "lower, by less than 0.01%".into(),
        (false, false) => NEED.show(usual, NEED.decimals),
    };
    page.prose(
        Tone::Plain,
        format!("Playing for the most points on average instead, the chance is {usual}."),
    );
    target.note.iter().for_each(|note| page.prose(Tone::Aside, note));
}

/// The same two chances, as bars.
fn target_chart(title: &str, target: &PointsNeeded, best: f64, usual: f64) -> Chart {
    let bar = |aim: String, value| Bar {
        label: format!("{aim}: {}", chance(value)),
        value,
        ..Bar::default()
    };
    let bars = vec![bar(format!("for {}", target.points), best), bar("for points".into(), usual)];
    let bars = Bars { bars, full: Some(1.0), ..Bars::default() };
    Chart::new(title, "Playing", NEED.axis(NEED.value_axis), Plot::Bars(bars))
}

/// The best moves of a position, or with no choice to make its own value.
fn moves_chart(title: &str, advice: &Advice, scale: &Scale) -> Chart {
    const MOST: usize = 15;
    let bar = |label: String, value| Bar { label, value, ..Bar::default() };
    let mut bars: Vec<_> =
        advice.moves.iter().map(|valued| bar(valued.chosen.to_string(), valued.value)).collect();
    bars.sort_by(|a, b| scale.merit(b.value).total_cmp(&scale.merit(a.value)));
    bars.truncate(MOST);
    if bars.is_empty() {
        bars.push(bar("no choice".into(), advice.value));
    }
    let bars = Bars { bars, full: scale.is_chance().then_some(1.0), ..Bars::default() };
    Chart::new(title, "Move", scale.axis(scale.value_axis), Plot::Bars(bars))
}

fn moves_csv(advice: &Advice, csv: &mut Csv) -> Result<()> {
    if advice.moves.is_empty() {
        // With no choice to make, the one row is the position's own value.
        return csv.row(&MoveRow { chosen: None, best: None, value: advice.value, detail: None });
    }
    advice.moves.iter().try_for_each(|valued| {
        let chosen = Some(&valued.chosen);
        let best = Some(advice.best.as_ref() == chosen);
        csv.row(&MoveRow { chosen, best, value: valued.value, detail: Some(&valued.detail) })
    })
}
