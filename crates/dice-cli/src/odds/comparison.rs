//! `dice odds '3d6>=15'`: the chance that a comparison holds.

use anyhow::Result;
use dice_core::{Comparison, TooLarge};
use serde::Serialize;

use super::OutputFlags;
use crate::plumbing::chart::{Axis, Bar, Bars, Chart, ChartData};
use crate::plumbing::csv::Csv;
use crate::plumbing::format::Format;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::chance;
use crate::plumbing::printer::Printer;

/// The chance that one comparison holds, with its exact fraction if that is known.
#[derive(Serialize)]
pub struct Chance {
    dice: String,
    chance: f64,
    fraction: Option<String>,
    #[serde(skip)]
    asked: Comparison,
    #[serde(skip)]
    title: String,
}

impl Chance {
    pub fn of(asked: &Comparison, title: String) -> Result<Self, TooLarge> {
        Ok(Self {
            dice: asked.to_string(),
            chance: asked.chance()?,
            fraction: asked.fraction()?.map(|(top, bottom)| format!("{top}/{bottom}")),
            asked: asked.clone(),
            title,
        })
    }

    fn answer(&self) -> String {
        let figure = match 100.0 * self.chance {
            tiny if tiny > 0.0 && tiny < 0.1 => format!("{tiny:.3e}%"),
            // With no fraction to say so, a 0 or a 1 may be only the nearest f64.
            0.0 if self.fraction.is_none() => "<0.01%".into(),
            100.0 if self.fraction.is_none() => ">99.99%".into(),
            _ => chance(self.chance),
        };
        figure
            + &self.fraction.as_ref().map(|fraction| format!(" ({fraction})")).unwrap_or_default()
    }

    fn draw(&self, page: &mut Page) {
        page.row(Tone::Plain, format!("{}: {}", self.dice, self.answer()));
        page.prose(Tone::Aside, format!("That is the chance that {}.", self.asked.in_words()));
    }
}

pub fn report(chances: &[Chance], output: &OutputFlags, printer: &mut Printer) -> Result<()> {
    output.plot.save_and(
        || Ok(chart(chances)),
        || match output.format.get() {
            Format::Json => Ok(chances.iter().try_for_each(|one| printer.json(one))?),
            Format::Csv => Csv::write(printer, chances),
            Format::Text => {
                let mut page = printer.page();
                chances.iter().for_each(|one| one.draw(&mut page));
                Ok(printer.show(page)?)
            }
        },
    )
}

fn chart(chances: &[Chance]) -> Chart {
    let bar = |label: &str, value| Bar { label: label.into(), value, ..Bar::default() };
    let chart = |title: &str, across, bars| {
        let plot = ChartData::Bars(Bars { bars, named: true, full: Some(1.0), ..Bars::default() });
        Chart::new(title, across, Axis::percent("Chance"), plot)
    };
    match chances {
        [one] => chart(
            &one.title,
            "Result",
            vec![bar("true", one.chance), bar("false", 1.0 - one.chance)],
        )
        .noted(one.answer()),
        _ => chart(
            "The chance of each",
            "Comparison",
            chances.iter().map(|one| bar(&one.title, one.chance)).collect(),
        ),
    }
}
