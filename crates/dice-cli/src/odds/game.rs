//! `dice odds GAME`: the moves of one position, or best play for the whole game.

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde::Serialize;
use serde_json::{Map, Value};

use super::answer::{GivesOdds, Odds, OddsTopic, PointsNeeded};
use super::answer::{Overview, PointsToCome};
use super::spread::{PLOT_BARS, rows};
use super::{OutputFlags, totals};
use crate::arena::bots::{BotFlags, BotHost, Bots};
use crate::contract::Rules;
use crate::contract::{About, Advice, CHANCE, Move, OPTIMAL, Solutions, ValueScale, explain};
use crate::plumbing::arguments::words;
use crate::plumbing::chart::{Bar, Bars, Chart, ChartData};
use crate::plumbing::csv::Csv;
use crate::plumbing::format::Format;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::{chance, count};
use crate::plumbing::printer::Printer;

/// How values are shown under `--need`, where each is the chance of reaching the points needed.
const NEED: ValueScale = ValueScale {
    value_axis: "Chance of the points needed",
    before_moves: "That chance, after the best moves",
    best_moves: Some(5),
    ..CHANCE
};

#[derive(Serialize)]
struct Json<'a> {
    game: &'static str,
    #[serde(flatten)]
    rules: &'a Value,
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
    let command = OutputFlags::augment_args(G::augment_args(G::Query::augment_args(command)));
    if has_opponent(G::ABOUT) { BotFlags::augment_args(command) } else { command }
}

fn has_opponent(about: &About) -> bool {
    *about.seats.start() > 1
}

pub fn run<G: GivesOdds>(
    matches: &ArgMatches,
    printer: &mut Printer,
    solutions: &Solutions,
    bot_host: &BotHost,
) -> Result<()> {
    let about = G::ABOUT;
    let flags = OutputFlags::from_arg_matches(matches)?;
    let setup = G::from_arg_matches(matches)?;
    let rules = Rules::of(setup);
    let bots = if has_opponent(about) {
        BotFlags::from_arg_matches(matches)?
    } else {
        BotFlags::default()
    };
    let bots = Bots::new(&bots, &rules, bot_host)?;
    bots.mention_unseated(&words(matches, "opponent").unwrap_or_default(), &bot_host.errors);
    let query = G::Query::from_arg_matches(matches)?;
    let odds = &setup.odds(query, &bots, solutions)?;
    let play = odds
        .opponent
        .as_ref()
        .map_or("optimal play".into(), |opponent| format!("best play against {opponent}"));
    let report = |place: &str| Report {
        rules: &rules,
        odds,
        output: &flags,
        scale: &about.scale,
        title: format!("{}, with {play}", rules.title),
        place: place.into(),
        meaning: about.scale.after_value.into(),
        need: None,
        spread: None,
    };
    match &odds.subject {
        OddsTopic::Position(place) => report(place).position(printer),
        OddsTopic::Game(overview) => report("At the start").whole_game(&**overview, printer),
        OddsTopic::Target(target) => {
            let meaning = format!("chance of at least {}", count(target.points, "more point"));
            let report = Report {
                scale: &NEED,
                meaning,
                need: Some(target.points),
                ..report(&target.place)
            };
            report.target(target, solutions, printer)
        }
        OddsTopic::Spread(spread) => {
            let title = format!("{}, with best play for points", rules.title);
            Report { title, spread: Some(spread), ..report(&spread.place) }.totals(spread, printer)
        }
    }
}

/// All that is needed to print a game's odds, whatever their [`OddsTopic`].
struct Report<'a> {
    rules: &'a Rules,
    odds: &'a Odds,
    output: &'a OutputFlags,
    scale: &'static ValueScale,
    title: String,
    place: String,
    /// The words after the position's value, such as "chance of winning".
    meaning: String,
    /// The points of `--need`, for the JSON.
    need: Option<u32>,
    /// The figures of `--totals`, for the JSON.
    spread: Option<&'a PointsToCome>,
}

impl Report<'_> {
    fn position(&self, printer: &mut Printer) -> Result<()> {
        let advice = &self.odds.advice;
        let chart = || {
            Ok(moves_chart(&self.title, advice, self.scale).noted(self.with_given(self.verdict())))
        };
        self.print(printer, chart, |csv| moves_csv(advice, csv), |_| Ok(()))
    }

    fn target(
        &self,
        target: &PointsNeeded,
        solutions: &Solutions,
        printer: &mut Printer,
    ) -> Result<()> {
        // The chance by usual play takes a solve of its own, which JSON and CSV have no use for.
        if !matches!(self.output.format.get(), Format::Text) && self.output.plot.plot.is_none() {
            return self.position(printer);
        }
        let advice = &self.odds.advice;
        let usual = if advice.value == 0.0 { 0.0 } else { (target.by_usual_play)(solutions)? };
        let chart = || {
            let chart = match advice.moves[..] {
                [] => target_chart(&self.title, target, advice.value, usual),
                _ => moves_chart(&self.title, advice, self.scale),
            };
            Ok(chart.noted(self.with_given(self.verdict())))
        };
        let draw = |page: &mut Page| {
            draw_usual_play(page, target, advice.value, usual);
            Ok(())
        };
        self.print(printer, chart, |csv| moves_csv(advice, csv), draw)
    }

    fn whole_game(&self, overview: &dyn Overview, printer: &mut Printer) -> Result<()> {
        let chart = || Ok(overview.chart()?.noted(format!("{}. {}", self.title, self.verdict())));
        let draw = |page: &mut Page| {
            page.gap();
            overview.draw(page)
        };
        self.print(printer, chart, |csv| overview.csv(csv), draw)
    }

    fn totals(&self, spread: &PointsToCome, printer: &mut Printer) -> Result<()> {
        let note = self.with_given(totals::summary(spread));
        let chart = || Ok(totals::chart(&self.title, spread, PLOT_BARS).noted(note));
        let csv = |csv: &mut Csv| rows(&spread.points, None).try_for_each(|row| csv.row(&row));
        let draw = |page: &mut Page| {
            totals::draw(page, spread);
            Ok(())
        };
        self.print(printer, chart, csv, draw)
    }

    /// Prints the report in the format asked for, and saves `chart` if `--plot` was given. In text,
    /// `draw` adds whatever follows the position's moves.
    fn print(
        &self,
        printer: &mut Printer,
        chart: impl FnOnce() -> Result<Chart>,
        write_rows: impl FnOnce(&mut Csv) -> Result<()>,
        draw: impl FnOnce(&mut Page) -> Result<()>,
    ) -> Result<()> {
        self.output.plot.save_and(chart, || match self.output.format.get() {
            Format::Json => Ok(printer.json(&self.json())?),
            Format::Csv => {
                let mut csv = Csv::new(printer);
                write_rows(&mut csv)?;
                Ok(csv.finish()?)
            }
            Format::Text => {
                let mut page = printer.page();
                page.prose(Tone::Strong, &self.title);
                page.prose(Tone::Plain, self.verdict());
                self.odds
                    .given
                    .iter()
                    .for_each(|given| page.prose(Tone::Aside, format!("({given})")));
                if !self.odds.advice.moves.is_empty() {
                    explain::moves(&mut page, &self.odds.advice, self.scale, 2);
                }
                draw(&mut page)?;
                Ok(printer.show(page)?)
            }
        })
    }

    fn json(&self) -> Json<'_> {
        let opponent = self.odds.opponent.as_deref();
        Json {
            game: self.rules.game.about().name,
            rules: &self.rules.fields,
            play: opponent.map_or(Assumption::Strategy(OPTIMAL.name), Assumption::Opponent),
            need: self.need,
            advice: &self.odds.advice,
            spread: self.spread.map(totals::fields),
        }
    }

    fn verdict(&self) -> String {
        let value = self.scale.show(self.odds.advice.value, self.scale.decimals);
        format!("{}: {value} {}.", self.place, self.meaning)
    }

    fn with_given(&self, text: String) -> String {
        match &self.odds.given {
            Some(given) => format!("{text} ({given})"),
            None => text,
        }
    }
}

/// Says how the chance of the target when playing for points, `usual`, compares with the `best`.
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

/// A bar for each of two chances of reaching `target`: the `best`, and the `usual` one that comes
/// of playing for points.
fn target_chart(title: &str, target: &PointsNeeded, best: f64, usual: f64) -> Chart {
    let bar = |aim: String, value| Bar {
        label: format!("{aim}: {}", chance(value)),
        value,
        ..Bar::default()
    };
    let bars = vec![bar(format!("for {}", target.points), best), bar("for points".into(), usual)];
    let bars = Bars { bars, named: true, full: Some(1.0), ..Bars::default() };
    Chart::new(title, "Playing", NEED.axis(NEED.value_axis), ChartData::Bars(bars))
}

/// A bar chart of a position's best moves, or of its own value if there is no choice to make.
fn moves_chart(title: &str, advice: &Advice, scale: &ValueScale) -> Chart {
    const MOST: usize = 15;
    let bar = |label: String, value| Bar { label, value, ..Bar::default() };
    let mut bars: Vec<_> =
        advice.moves.iter().map(|valued| bar(valued.chosen.to_string(), valued.value)).collect();
    bars.sort_by(|a, b| scale.merit(b.value).total_cmp(&scale.merit(a.value)));
    bars.truncate(MOST);
    if bars.is_empty() {
        bars.push(bar("no choice".into(), advice.value));
    }
    let bars =
        Bars { bars, named: true, full: scale.is_chance().then_some(1.0), ..Bars::default() };
    Chart::new(title, "Move", scale.axis(scale.value_axis), ChartData::Bars(bars))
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
