//! `dice roll`: any dice, in the usual notation.

use anyhow::Result;
use dice_core::{Expression, Mark, Roll, RollError, Seeded};
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use super::notation;
use crate::plumbing::arguments::{seed_or_fresh, usage, whole};
use crate::plumbing::csv::Csv;
use crate::plumbing::format::{Format, FormatFlags};
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::{grouped, join};
use crate::plumbing::pips;
use crate::plumbing::printer::Printer;

/// The most dice in a command's expressions, before `--times` repeats them.
const MOST_DICE: u64 = 100_000;
/// The most dice that a command throws, with all the repeats of `--times`.
const MOST_THROWN: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Flags {
    /// Dice such as d20, 2d6+3 or 4d6kh3; see Notation, below
    #[arg(value_name = "EXPRESSION", required = true)]
    words: Vec<String>,
    /// Roll them all this many times, up to 1,000,000
    #[arg(long, value_name = "N", default_value = "1", value_parser = whole(1..=1_000_000_u32))]
    times: u32,
    /// Deal the dice of this seed
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    format: FormatFlags,
}

/// The rolls to make. They are made as they are printed, since there may be millions.
struct Rolls {
    expressions: Vec<Expression>,
    times: u32,
    seed: u64,
}

#[derive(Serialize)]
struct Report<'a> {
    rolls: &'a Rolls,
    seed: u64,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    dice: String,
    faces: &'a [i64],
    total: i64,
    dropped: &'a [usize],
}

#[derive(Serialize)]
struct CsvRow<'a> {
    dice: String,
    total: i64,
    faces: &'a [i64],
}

impl Rolls {
    fn each<E>(
        &self,
        failed: impl Fn(RollError) -> E,
        mut take: impl FnMut(&Expression, Roll) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut dice = Seeded::new(self.seed);
        for expression in (0..self.times).flat_map(|_| &self.expressions) {
            take(expression, expression.roll(&mut dice).map_err(&failed)?)?;
        }
        Ok(())
    }
}

impl Serialize for Rolls {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.each(S::Error::custom, |expression, roll| {
            list.serialize_element(&JsonRow {
                dice: expression.to_string(),
                faces: roll.faces(),
                total: roll.total(),
                dropped: roll.dropped(),
            })
        })?;
        list.end()
    }
}

pub fn run(flags: Flags, printer: &mut Printer) -> Result<()> {
    let expressions = notation::expressions(&flags.words)?;
    let dice: u64 = expressions.iter().map(|expression| u64::from(expression.dice())).sum();
    if dice > MOST_DICE || dice * u64::from(flags.times) > MOST_THROWN {
        let [once, in_all] = [MOST_DICE, MOST_THROWN].map(grouped);
        let advice = match dice {
            ..=MOST_DICE => format!("; --times {} would fit", MOST_THROWN / dice),
            _ => String::new(),
        };
        return Err(usage(format!(
            "one command rolls 1 to {once} dice in all, or {in_all} with --times{advice}"
        )));
    }
    let rolls = Rolls { expressions, times: flags.times, seed: seed_or_fresh(flags.seed)? };
    match flags.format.get() {
        Format::Json => Ok(printer.json(&Report { rolls: &rolls, seed: rolls.seed })?),
        Format::Csv => {
            let mut csv = Csv::new(printer);
            rolls.each(Into::into, |expression, roll| {
                csv.row(&CsvRow {
                    dice: expression.to_string(),
                    total: roll.total(),
                    faces: roll.faces(),
                })
            })?;
            Ok(csv.finish()?)
        }
        Format::Text => rolls.each(Into::into, |expression, roll| {
            let mut page = printer.page();
            let line = format!("{expression}: {roll}");
            if rolls.times == 1 && page.look.rich {
                illustrate(expression, &roll, line, &mut page);
            } else {
                page.say(Tone::Plain, line);
            }
            Ok(printer.show(page)?)
        }),
    }
}

/// Draws the `line` of a single roll, with a picture of its dice and a key to its marks.
fn illustrate(expression: &Expression, roll: &Roll, line: String, page: &mut Page) {
    // A picture has room for five dice of five digits.
    let faces = roll.faces();
    let fits = (1..=5).contains(&faces.len()) && faces.iter().all(|&face| face < 100_000);
    if fits && expression.has_only_numbered_dice() {
        pips::draw(page, &faces.iter().map(|&face| face as u32).collect::<Vec<_>>());
    }
    page.say(Tone::Plain, line);
    let explained = |mark: &Mark| match mark {
        Mark::Rerolled => "r: thrown again",
        Mark::Exploded => "!: exploded",
        Mark::Limited => "->: counts as",
        Mark::Counted => "*: counted",
    };
    if !roll.marks().is_empty() {
        page.row(Tone::Aside, join(roll.marks().iter().map(explained), "   "));
    }
}
