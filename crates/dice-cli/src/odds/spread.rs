//! `dice odds 3d6`, and `dice odds 2d6 d12`: the chance of each total.

use anyhow::Result;
use dice_core::{Distribution, Expression, TooLarge};
use serde::{Serialize, Serializer};

use super::OutputFlags;
use crate::plumbing::chart::{self, Axis, Chart, ChartData, Grouping};
use crate::plumbing::csv::Csv;
use crate::plumbing::format::Format;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::{join, trimmed};
use crate::plumbing::printer::Printer;
use crate::plumbing::table;

/// The most totals, or groups of them, in a chart on a terminal.
const TEXT_ROWS: usize = 40;
/// The most totals, or groups of them, in a picture.
pub const PLOT_BARS: usize = 120;

/// The chance of each total of one dice expression, with the figures that sum them up.
#[derive(Serialize)]
pub struct Spread {
    dice: String,
    min: Option<i64>,
    max: Option<i64>,
    mean: f64,
    sd: f64,
    #[serde(serialize_with = "each_row")]
    outcomes: Distribution,
    #[serde(skip)]
    words: String,
    #[serde(skip)]
    title: String,
}

/// One total and its chances, for JSON and CSV.
#[derive(Serialize)]
pub struct Row<'a> {
    value: i64,
    chance: f64,
    at_least: f64,
    at_most: f64,
    /// The expression that the total belongs to. Given only where several are reported together.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<&'a str>,
}

pub fn rows<'a>(odds: &'a Distribution, dice: Option<&'a str>) -> impl Iterator<Item = Row<'a>> {
    odds.outcomes().iter().map(move |outcome| Row {
        value: outcome.value,
        chance: outcome.chance,
        at_least: outcome.at_least,
        at_most: outcome.at_most,
        dice,
    })
}

pub fn each_row<S: Serializer>(odds: &Distribution, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rows(odds, None))
}

impl Spread {
    pub fn of(expression: &Expression, title: String) -> Result<Self, TooLarge> {
        let odds = expression.distribution()?;
        Ok(Self {
            dice: expression.to_string(),
            min: odds.lower_bound(),
            max: odds.upper_bound(),
            mean: odds.mean(),
            sd: odds.sd(),
            outcomes: odds,
            words: expression.in_words(),
            title,
        })
    }

    fn range(&self) -> String {
        match (self.min, self.max) {
            (Some(min), Some(max)) => format!("{min} to {max}"),
            (Some(min), None) => format!("{min} or more"),
            (None, Some(max)) => format!("{max} or less"),
            (None, None) => "any total".into(),
        }
    }

    fn summary(&self) -> String {
        let [mean, sd] = [self.mean, self.sd].map(|figure| trimmed(figure, 4));
        format!("{}, mean {mean}, standard deviation {sd}", self.range())
    }
}

pub fn report(spreads: &[Spread], output: &OutputFlags, printer: &mut Printer) -> Result<()> {
    output.plot.save_and(
        || Ok(chart(spreads, PLOT_BARS)),
        || match output.format.get() {
            Format::Json => Ok(spreads.iter().try_for_each(|spread| printer.json(spread))?),
            Format::Csv => {
                let each = spreads.iter().flat_map(|spread| {
                    rows(&spread.outcomes, (spreads.len() > 1).then_some(&spread.dice))
                });
                Csv::write(printer, each)
            }
            Format::Text => {
                let mut page = printer.page();
                introduce(spreads, &mut page);
                chart(spreads, TEXT_ROWS).draw(&mut page);
                Ok(printer.show(page)?)
            }
        },
    )
}

fn introduce(spreads: &[Spread], page: &mut Page) {
    if let [one] = spreads {
        page.say(Tone::Strong, format!("{}: {}", one.dice, one.summary()));
        return page.prose(Tone::Aside, format!("That is {}.", one.words));
    }
    for spread in spreads {
        page.prose(Tone::Aside, format!("{} is {}.", spread.dice, spread.words));
    }
    page.gap();
    let row = |label, cell: fn(&Spread) -> String| table::row(label, spreads.iter().map(cell));
    table::draw(
        page,
        &[
            row("", |spread| spread.title.clone()),
            row("Totals", Spread::range),
            row("Mean", |spread| trimmed(spread.mean, 4)),
            row("Standard deviation", |spread| trimmed(spread.sd, 4)),
        ],
    );
    page.gap();
}

pub fn totals_chart(title: &str, odds: &Distribution, most: usize, grouping: Grouping) -> Chart {
    let bars = ChartData::Bars(chart::totals(odds, most, grouping));
    Chart::new(title, "Total", Axis::percent("Chance (bars)"), bars)
}

fn chart(spreads: &[Spread], most: usize) -> Chart {
    if let [one] = spreads {
        return totals_chart(&one.title, &one.outcomes, most, Grouping::FromFirst)
            .noted(one.summary());
    }
    let each: Vec<_> =
        spreads.iter().map(|spread| (spread.title.as_str(), &spread.outcomes)).collect();
    let title = join(spreads.iter().map(|spread| &spread.title), ", ");
    let means = join(spreads.iter().map(|spread| trimmed(spread.mean, 2)), ", ");
    let up = Axis::percent("Chance of at least this total");
    Chart::new(title, "Total", up, ChartData::Curves(chart::at_least(&each, most)))
        .noted(format!("Means: {means}"))
}
