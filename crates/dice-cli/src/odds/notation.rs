//! Dice notation on a command line, where a shell has split it into words.

use std::str::FromStr;

use anyhow::{Result, ensure};
use dice_core::console::escape;
use dice_core::{Comparison, Expression, ParseError};
use textwrap::core::display_width;

use super::splitting::split;
use crate::console::arguments::usage;

const RELATIONS: [char; 7] = ['<', '=', '>', '≤', '≥', '⩽', '⩾'];

/// Bad notation, with the two lines that point at the place.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Misread {
    cause: ParseError,
    pub pointer: [String; 2],
}

pub fn parse<T: FromStr<Err = ParseError>>(text: &str) -> Result<T> {
    /// The most characters to show on each side of the place.
    const CONTEXT: usize = 30;
    text.parse().map_err(|cause: ParseError| {
        let skipped = cause.position().saturating_sub(CONTEXT);
        let part = |from, count| escape(&text.chars().skip(from).take(count).collect::<String>());
        let before = format!(
            "  {}{}",
            if skipped > 0 { "..." } else { "" },
            part(skipped, cause.position() - skipped)
        );
        let caret = " ".repeat(display_width(&before)) + "^";
        let line = before + &part(cause.position(), CONTEXT);
        Misread { cause, pointer: [line, caret] }.into()
    })
}

/// What `roll` is asked to roll.
pub fn expressions(arguments: &[String]) -> Result<Vec<Expression>> {
    let texts = split(arguments)?;
    let expression = |text: &String| match parse::<Expression>(text)? {
        expression if expression.has_dice() => Ok(expression),
        _ => Err(usage(format!("`{text}` has no dice; expected some such as d20, 3d10 or 2d6+3"))),
    };
    if texts.is_empty() {
        Err(usage("expected dice such as d20, 3d10 or 2d6+3"))
    } else {
        texts.iter().map(expression).collect()
    }
}

/// What `odds` can be asked.
pub enum Request {
    Spread(Expression),
    Chance(Comparison),
}

impl Request {
    /// What tables and plots call it: its label, unless another of `all` has the same.
    pub fn title(&self, all: &[Self]) -> String {
        let is_its_own =
            |label: &&str| all.iter().filter(|one| one.label() == Some(label)).count() == 1;
        match (self.label().filter(is_its_own), self) {
            (Some(label), _) => label.into(),
            (None, Self::Spread(expression)) => expression.to_string(),
            (None, Self::Chance(comparison)) => comparison.to_string(),
        }
    }

    fn label(&self) -> Option<&str> {
        match self {
            Self::Spread(expression) => expression.label(),
            Self::Chance(comparison) => comparison.label(),
        }
    }
}

/// What `odds` is asked.
pub fn requests(arguments: &[String]) -> Result<Vec<Request>> {
    let request = |text: &String| match text.parse::<Expression>() {
        // A comparison's refusal offers other comparisons as they are, with no brackets around them.
        Err(fault)
            if text.chars().nth(fault.position()).is_some_and(|c| RELATIONS.contains(&c))
                || !fault.spellings().is_empty() =>
        {
            parse(text).map(Request::Chance)
        }
        _ => parse(text).map(Request::Spread),
    };
    let texts = split(arguments)?;
    ensure!(!texts.is_empty(), usage("expected dice such as d20, 3d10 or 2d6+3"));
    texts.iter().map(request).collect()
}
