//! `dice odds 3d6`, and `dice odds '3d6>=15'`.

use anyhow::Result;
use dice_core::{Comparison, Distribution, Expression};
use serde::{Serialize, Serializer};

use super::Output;
use crate::commands::Format;
use crate::games;
use crate::text::arguments::usage;
use crate::text::notation::{self, RELATIONS};
use crate::text::phrases::{chance, either, nearest, trimmed};
use crate::ui::chart::{self, Axis, Bar, Bars, Chart, Plot};
use crate::ui::csv::Csv;
use crate::ui::look::Tone;
use crate::ui::screen::Screen;

/// The most bars on a terminal, so that all fits one screen, and in a picture.
const TEXT_BARS: usize = 20;
const PLOT_BARS: usize = 100;

#[derive(clap::Args)]
#[group(id = "expression")]
pub struct Flags {
    /// Dice such as 3d6 or 4d6kh3, or a comparison such as '3d6>=15'
    #[arg(value_name = "EXPRESSION")]
    words: Vec<String>,
    #[command(flatten)]
    output: Output,
}

impl Flags {
    /// Whether any were given. They mean nothing before the name of a game.
    pub fn any(&self) -> bool {
        !matches!(self.output.format.get(), Format::Text) || self.output.plot.plot.is_some()
    }
}

#[derive(Serialize)]
struct Report<'a> {
    dice: String,
    min: i64,
    max: i64,
    mean: f64,
    sd: f64,
    #[serde(serialize_with = "each_row")]
    outcomes: &'a Distribution,
}

#[derive(Serialize)]
struct Row {
    value: i64,
    chance: f64,
    at_least: f64,
    at_most: f64,
}

fn rows(odds: &Distribution) -> impl Iterator<Item = Row> {
    odds.outcomes().iter().map(|outcome| Row {
        value: outcome.value,
        chance: outcome.chance,
        at_least: outcome.at_least,
        at_most: outcome.at_most,
    })
}

fn each_row<S: Serializer>(odds: &Distribution, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rows(odds))
}

#[derive(Serialize)]
struct Verdict {
    dice: String,
    chance: f64,
    fraction: Option<String>,
}

pub fn run(flags: Flags, screen: &mut Screen) -> Result<()> {
    let text = flags.words.join(" ");
    if text.contains(RELATIONS) {
        return compare(&notation::parse(text.trim())?, &flags.output, screen);
    }
    match notation::parse::<Expression>(text.trim()) {
        Ok(expression) if expression.dice() > 0 => spread(&expression, &flags.output, screen),
        parsed => Err(meant_a_game(&flags.words, parsed.err())),
    }
}

/// The error for words that are no dice, which may be a slip in the name of a game.
fn meant_a_game(words: &[String], error: Option<anyhow::Error>) -> anyhow::Error {
    let names = || games::ALL.iter().map(|game| game.about().name);
    let first = words.first().map(|word| word.to_lowercase()).unwrap_or_default();
    match (nearest(&first, names()), error) {
        (Some(name), _) => {
            usage(format!("`{first}` is neither a game nor dice; did you mean {name}?"))
        }
        (None, Some(error))
            if first.contains(|letter: char| !letter.is_alphabetic()) || first.starts_with('d') =>
        {
            error
        }
        _ => usage(format!("expected dice such as 3d6, or a game: {}", either(names()))),
    }
}

fn spread(expression: &Expression, output: &Output, screen: &mut Screen) -> Result<()> {
    let odds = &expression.distribution().map_err(usage)?;
    let report = Report {
        dice: expression.to_string(),
        min: odds.min(),
        max: odds.max(),
        mean: odds.mean(),
        sd: odds.sd(),
        outcomes: odds,
    };
    let Report { min, max, mean, sd, .. } = report;
    let summary =
        format!("{min} to {max}, mean {}, standard deviation {}", trimmed(mean, 4), trimmed(sd, 4));
    let chart = |most| {
        let bars = Plot::Bars(chart::totals(odds, most));
        Chart::new(&report.dice, "Total", Axis::percent("Chance (bars)"), bars)
            .noted(summary.clone())
    };
    output.plot.save_and(
        || Ok(chart(PLOT_BARS)),
        || match output.format.get() {
            Format::Json => Ok(screen.json(&report)?),
            Format::Csv => Csv::write(screen, rows(odds)),
            Format::Text => {
                let mut page = screen.page();
                page.say(Tone::Strong, format!("{expression}: {summary}"));
                chart(TEXT_BARS).draw(&mut page);
                Ok(screen.show(page)?)
            }
        },
    )
}

fn compare(comparison: &Comparison, output: &Output, screen: &mut Screen) -> Result<()> {
    let verdict = Verdict {
        dice: comparison.to_string(),
        chance: comparison.chance().map_err(usage)?,
        fraction: comparison
            .fraction()
            .map_err(usage)?
            .map(|(top, bottom)| format!("{top}/{bottom}")),
    };
    let figure = match 100.0 * verdict.chance {
        tiny if tiny > 0.0 && tiny < 0.1 => format!("{tiny:.3e}%"),
        // With no fraction to say so, a 0 or a 1 may be only the nearest f64.
        0.0 if verdict.fraction.is_none() => "<0.01%".into(),
        100.0 if verdict.fraction.is_none() => ">99.99%".into(),
        _ => chance(verdict.chance),
    };
    let answer = figure
        + &verdict.fraction.as_ref().map(|fraction| format!(" ({fraction})")).unwrap_or_default();
    let chart = || {
        let bar = |label: &str, value| Bar { label: label.into(), value, ..Bar::default() };
        let bars = vec![bar("true", verdict.chance), bar("false", 1.0 - verdict.chance)];
        let plot = Plot::Bars(Bars { bars, full: Some(1.0), heading: None });
        Ok(Chart::new(&verdict.dice, "Result", Axis::percent("Chance"), plot).noted(answer.clone()))
    };
    output.plot.save_and(chart, || match output.format.get() {
        Format::Json => Ok(screen.json(&verdict)?),
        Format::Csv => Csv::write(screen, [&verdict]),
        Format::Text => Ok(screen.row(&format!("{comparison}: {answer}"))?),
    })
}
