//! Dice notation on a command line, where a shell has split it into words.

use anyhow::{Result, ensure};
use dice_core::text::escape;
use dice_core::{Expression, ExpressionOrComparison, ParseError};
use textwrap::core::display_width;

use crate::plumbing::arguments::usage;
use crate::plumbing::phrases::join;

/// Bad notation, with the two lines that point at the place.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct NotationError {
    cause: ParseError,
    pub pointer: [String; 2],
}

/// Parses `words` with `list`. They are joined into one text first, so that it makes no difference
/// how quotes grouped them.
fn parse<T>(words: &[String], list: fn(&str) -> Result<Vec<T>, ParseError>) -> Result<Vec<T>> {
    /// The most characters to show on each side of the place.
    const CONTEXT: usize = 30;
    let text = join(words.iter().flat_map(|word| word.split_whitespace()), " ");
    ensure!(!text.is_empty(), usage("expected dice such as d20, 3d10 or 2d6+3"));
    list(&text).map_err(|cause| {
        let skipped = cause.position().saturating_sub(CONTEXT);
        let part = |from, count| escape(&text.chars().skip(from).take(count).collect::<String>());
        let before = format!(
            "  {}{}",
            if skipped > 0 { "..." } else { "" },
            part(skipped, cause.position() - skipped)
        );
        let caret = " ".repeat(display_width(&before)) + "^";
        let line = before + &part(cause.position(), CONTEXT);
        NotationError { cause, pointer: [line, caret] }.into()
    })
}

/// Parses the arguments of `dice roll`. An expression with no dice is an error.
pub fn expressions(words: &[String]) -> Result<Vec<Expression>> {
    let expressions = parse(words, Expression::list)?;
    match expressions.iter().find(|expression| !expression.has_dice()) {
        Some(number) => {
            Err(usage(format!("`{number}` has no dice; expected some such as d20, 3d10 or 2d6+3")))
        }
        None => Ok(expressions),
    }
}

/// Parses the arguments of `dice odds`.
pub fn requests(words: &[String]) -> Result<Vec<ExpressionOrComparison>> {
    parse(words, ExpressionOrComparison::list)
}

/// What tables and plots call `request`: its label, unless another of `all` has the same.
pub fn title(request: &ExpressionOrComparison, all: &[ExpressionOrComparison]) -> String {
    let is_its_own =
        |label: &&str| all.iter().filter(|one| one.label() == Some(label)).count() == 1;
    request.label().filter(is_its_own).map_or(request.to_string(), String::from)
}
