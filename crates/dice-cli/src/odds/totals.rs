//! `dice odds scorecard --totals`: the points to come in a game, shown as the totals of dice are.

use dice_core::Distribution;
use serde::Serialize;
use serde_json::Value;

use super::answer::PointsToCome;
use super::spread::{each_row, totals_chart};
use crate::plumbing::chart::{Chart, Grouping};
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::trimmed;
use crate::plumbing::table;

/// The most rows in the chart on a terminal. With this few, a whole game is in groups of 25 points.
const TEXT_ROWS: usize = 32;

/// The JSON fields that `--totals` adds to the report.
#[derive(Serialize)]
pub struct Fields<'a> {
    min: i64,
    max: i64,
    mean: f64,
    sd: f64,
    median: i64,
    #[serde(serialize_with = "each_row")]
    outcomes: &'a Distribution,
    #[serde(flatten)]
    more: &'a Value,
}

pub fn fields(PointsToCome { points, fields, .. }: &PointsToCome) -> Fields<'_> {
    Fields {
        min: points.min(),
        max: points.max(),
        mean: points.mean(),
        sd: points.sd(),
        median: points.median(),
        outcomes: points,
        more: fields,
    }
}

pub fn chart(title: &str, spread: &PointsToCome, most: usize) -> Chart {
    let chart = totals_chart(title, &spread.points, most, Grouping::Round);
    Chart { across: "Points to come".into(), ..chart }
}

/// The main figures in one line, for a plot.
pub fn summary(PointsToCome { place, points, .. }: &PointsToCome) -> String {
    let [mean, sd] = [points.mean(), points.sd()].map(|figure| trimmed(figure, 2));
    format!("{place}: mean {mean}, median {}, standard deviation {sd}", points.median())
}

pub fn draw(page: &mut Page, spread: &PointsToCome) {
    let PointsToCome { points, table, sentences, .. } = spread;
    let range = format!("The points to come run from {} to {}", points.min(), points.max());
    let sd = trimmed(points.sd(), 4);
    page.prose(
        Tone::Plain,
        format!("{range}, with a median of {} and a standard deviation of {sd}.", points.median()),
    );
    sentences.iter().for_each(|sentence| page.prose(Tone::Plain, sentence));
    page.gap();
    chart("", spread, TEXT_ROWS).draw(page);
    page.gap();
    table::draw(page, table);
}
