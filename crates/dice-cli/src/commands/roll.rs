//! `dice roll`: any dice, in the usual notation.

use std::str::FromStr;

use anyhow::Result;
use dice_core::{Die, Seeded};
use serde_json::json;

use super::JsonFlag;
use crate::sitting::dice::seed_or_fresh;
use crate::text::arguments::{usage, whole};
use crate::text::phrases::{grouped, join};
use crate::ui::look::Tone;
use crate::ui::pips;
use crate::ui::screen::Screen;

const MOST_DICE: u32 = 100_000;
const MOST_SIDES: u32 = 1_000_000;
const MOST_BONUS: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Flags {
    /// Dice such as d20, 3d10 or 2d6+3
    #[arg(required = true)]
    dice: Vec<Notation>,
    /// Deal the dice of this seed
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    output: JsonFlag,
}

#[derive(Clone, Copy)]
struct Notation {
    count: u32,
    sides: u32,
    bonus: i64,
}

impl FromStr for Notation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let (count, rest) =
            text.split_once('d').ok_or("expected dice such as d20, 3d10 or 2d6+3")?;
        let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let part =
            |name, text, range| whole(range)(text).map_err(|cause| format!("for {name}, {cause}"));
        let size = bonus
            .get(1..)
            .map_or(Ok(0), |size| part("the amount added or taken", size, 0..=MOST_BONUS))?;
        Ok(Self {
            count: if count.is_empty() {
                1
            } else {
                part("the number of dice", count, 1..=MOST_DICE)?
            },
            sides: part("the sides", sides, 1..=MOST_SIDES)?,
            bonus: if bonus.starts_with('-') { -i64::from(size) } else { size.into() },
        })
    }
}

pub fn run(flags: Flags, screen: &mut Screen) -> Result<()> {
    if flags.dice.iter().map(|dice| u64::from(dice.count)).sum::<u64>() > MOST_DICE.into() {
        return Err(usage(format!("one command rolls 1 to {} dice in all", grouped(MOST_DICE))));
    }
    let seed = seed_or_fresh(flags.seed)?;
    let (mut roller, mut rolls) = (Seeded::new(seed), Vec::new());
    for Notation { count, sides, bonus } in flags.dice {
        let faces = (0..count)
            .map(|_| Ok(Die::new(sides, &mut roller)?.value()))
            .collect::<Result<Vec<_>>>()?;
        let total = faces.iter().copied().map(i64::from).sum::<i64>() + bonus;
        let bonus = if bonus == 0 { String::new() } else { format!("{bonus:+}") };
        let dice = format!("{count}d{sides}{bonus}");
        if flags.output.json {
            rolls.push(json!({"dice": dice, "faces": faces, "total": total}));
            continue;
        }
        let mut page = screen.page();
        if faces.len() <= 5 && sides < 100_000 {
            pips::draw(&mut page, &faces);
        }
        let bonus = if bonus.is_empty() { bonus } else { format!(" ({bonus})") };
        page.say(Tone::Plain, format!("{dice}: {}{bonus} = {total}", join(faces, " ")));
        screen.show(page)?;
    }
    if flags.output.json {
        screen.json(&json!({"rolls": rolls, "seed": seed}))?;
    }
    Ok(())
}
