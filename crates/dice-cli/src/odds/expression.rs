//! `dice odds` for any dice: which kind of question it is.

use std::fmt::Display;

use anyhow::Result;
use dice_core::{ExpressionOrComparison, TooLarge};

use super::{OutputFlags, comparison, notation, spread};
use crate::contract::Games;
use crate::plumbing::arguments::usage;
use crate::plumbing::format::Format;
use crate::plumbing::phrases::{either, nearest};
use crate::plumbing::printer::Printer;

/// The most expressions or comparisons that one command sets side by side.
const MOST: usize = 8;

#[derive(clap::Args)]
#[group(id = "expression")]
pub struct Flags {
    /// Dice such as 3d6, up to 8 to set side by side, or a comparison such as '3d6>=15'
    #[arg(value_name = "EXPRESSION")]
    words: Vec<String>,
    #[command(flatten)]
    output: OutputFlags,
}

impl Flags {
    /// Whether any output flag, such as `--json` or `--plot`, was given. These mean nothing before
    /// the name of a game.
    pub fn any(&self) -> bool {
        !matches!(self.output.format.get(), Format::Text) || self.output.plot.plot.is_some()
    }
}

pub fn run(Flags { words, output }: Flags, games: &Games, printer: &mut Printer) -> Result<()> {
    let requests =
        notation::requests(&words).map_err(|error| meant_a_game(&words, games, Some(error)))?;
    if requests.len() > MOST {
        return Err(usage(format!("at most {MOST} can be set side by side")));
    }
    let mut spreads = Vec::new();
    let mut chances = Vec::new();
    for query in &requests {
        let title = notation::title(query, &requests);
        match query {
            ExpressionOrComparison::Expression(dice) if !dice.has_dice() => {
                return Err(meant_a_game(&words, games, None));
            }
            ExpressionOrComparison::Expression(dice) => spreads.push(
                spread::Spread::of(dice, title)
                    .map_err(|limit| too_large(limit, dice.within_limits()))?,
            ),
            ExpressionOrComparison::Comparison(asked) => chances.push(
                comparison::Chance::of(asked, title)
                    .map_err(|limit| too_large(limit, asked.within_limits()))?,
            ),
        }
    }
    match (spreads.is_empty(), chances.is_empty()) {
        (_, true) => spread::report(&spreads, &output, printer),
        (true, _) => comparison::report(&chances, &output, printer),
        _ => Err(usage("give dice or comparisons, not both; in brackets, a comparison is 1 or 0")),
    }
}

fn too_large(limit: TooLarge, smaller: Option<impl Display>) -> anyhow::Error {
    match smaller {
        Some(smaller) => usage(format!("{limit}; {smaller} would fit")),
        None => usage(format!("{limit}; fewer dice, sides or explosions may fit")),
    }
}

/// The error for words that are not dice. It suggests a game if they look like a slip in its name.
fn meant_a_game(words: &[String], games: &Games, error: Option<anyhow::Error>) -> anyhow::Error {
    let names = || games.0.iter().map(|game| game.about().name);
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
