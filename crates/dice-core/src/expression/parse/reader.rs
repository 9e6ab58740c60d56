//! The text, and how far it has been read.

use winnow::Parser;
use winnow::combinator::{alt, opt};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_while};

use super::error::{ParseError, Problem};
use super::foreign;
use super::magnitude::Magnitudes;
use crate::expression::names::Names;
use crate::expression::pool::Pool;
use crate::expression::relation::Relation;
use crate::expression::weights::NameEnds;
use crate::text::is_padding;

pub const LONGEST: usize = 1000;
pub const TOO_LONG: &str = "the limit is 1,000 characters";
const MOST_DICE: f64 = 100_000.0;

const DICE_LIMIT: &str =
    "the limit is 100,000 dice in all, with those that rerolls and explosions add on average";
pub const PLUS: [char; 2] = ['+', '＋'];
/// The characters that are read as a minus. Word processors turn a hyphen into any of these.
pub const MINUS: [char; 6] = ['-', '−', '–', '—', '‐', '‑'];

/// The result of trying to read one token. A failure carries no message.
pub type Token<T> = Result<T, EmptyError>;

/// Reads a plus or a minus, and returns whether it was a minus.
pub fn sign(input: &mut &str) -> Token<bool> {
    alt((one_of(PLUS).value(false), one_of(MINUS).value(true))).parse_next(input)
}

pub fn relation(input: &mut &str) -> Token<Relation> {
    alt((
        alt(("<=", "≤", "⩽")).value(Relation::AtMost),
        alt((">=", "≥", "⩾")).value(Relation::AtLeast),
        alt(("==", "=")).value(Relation::Equal),
        "<".value(Relation::Less),
        ">".value(Relation::More),
    ))
    .parse_next(input)
}

/// The letters that `text` starts with.
pub fn leading_letters(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len())]
}

fn leading_digits(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())]
}

/// The parser's state: the text, how far it has been read, and what is known of the current roll.
///
/// A place in the text is passed around as a `&str`: all of the text from that place on.
pub struct Reader<'a> {
    pub text: &'a str,
    /// Whether the text may hold several rolls.
    pub is_list: bool,
    /// Whether this reader only looks ahead for another, to see if a roll could start here. Such a
    /// reader does no looking ahead of its own.
    pub is_trial: bool,
    /// The text from the start of the current roll onwards. The fields below are about that roll.
    pub roll_start: &'a str,
    pub rest: &'a str,
    pub has_dice: bool,
    /// The sets of dice so far, without their modifiers.
    pub sets: Vec<Pool>,
    /// Whether the reader is between a name's `=` and its `;`.
    pub in_naming: bool,
    pub depth: usize,
    pub divisions: usize,
    /// The average number of throws in the roll so far, which counts towards the limit on dice.
    pub dice: f64,
    /// Whether the reader is among the items of `max(…)` or `d{…}`. There a comma separates items,
    /// and never the thousands of a number.
    pub among_items: bool,
    /// For each name in scope, how far from zero its total can be.
    pub magnitudes: Magnitudes,
    /// For each name in scope, its lowest and highest totals, without the rarest explosions.
    pub ends: NameEnds,
    /// For each name in scope, its lowest and highest totals with every explosion. They may be
    /// infinite.
    pub true_ends: NameEnds,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, is_list: bool) -> Self {
        Self {
            text,
            is_list,
            is_trial: false,
            roll_start: text,
            rest: text,
            has_dice: false,
            sets: Vec::new(),
            in_naming: false,
            depth: 0,
            divisions: 0,
            dice: 0.0,
            among_items: false,
            magnitudes: Names::new(),
            ends: Names::new(),
            true_ends: Names::new(),
        }
    }

    /// A reader for the roll that starts here, with no names and with all of each limit left.
    pub fn for_next_roll(self) -> Self {
        Self { roll_start: self.rest, rest: self.rest, ..Self::new(self.text, self.is_list) }
    }

    /// Whether a roll of a list could end here.
    pub fn can_end_roll(&self) -> bool {
        self.is_list && self.depth == 0 && !self.in_naming
    }

    /// Fails once the roll has passed the limit on its length.
    pub fn check_length(&self) -> Result<(), ParseError> {
        match self.piece(self.roll_start, self.rest).char_indices().nth(LONGEST) {
            Some((at, _)) => Err(self.fault(&self.roll_start.trim_start()[at..], TOO_LONG)),
            None => Ok(()),
        }
    }

    /// The text that comes before `rest`, which must be a suffix of it.
    pub fn before(&self, rest: &str) -> &'a str {
        &self.text[..self.text.len() - rest.len()]
    }

    /// Skips any spaces, and returns the text that is left.
    pub fn here(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches(is_padding);
        self.rest
    }

    /// Takes `token` if it comes next, with nothing before it.
    pub fn attached<T>(&mut self, token: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        opt(token).parse_next(&mut self.rest).ok().flatten()
    }

    /// Takes `token` if it comes next, after any spaces.
    pub fn take<T>(&mut self, token: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        self.here();
        self.attached(token)
    }

    /// The letters that come next, without taking them.
    pub fn letters(&mut self) -> &'a str {
        leading_letters(self.here())
    }

    /// A whole number, perhaps with commas between its thousands. A huge one saturates.
    pub fn number(&mut self) -> Result<Option<u64>, ParseError> {
        let start = self.rest;
        let first = leading_digits(start);
        if first.is_empty() {
            return Ok(None);
        }
        self.rest = &start[first.len()..];
        while !self.among_items
            && first.len() <= 3
            && let Some(after) = self.rest.strip_prefix(',')
            && leading_digits(after).len() == 3
            && !self.comma_parts_rolls()?
        {
            self.rest = &after[3..];
            self.check_length()?;
        }
        Ok(Some(self.piece(start, self.rest).replace(',', "").parse().unwrap_or(u64::MAX)))
    }

    /// Refuses the `000` of `1,000`, just after a comma that separates the items of a list.
    pub fn refuse_thousands(&mut self) -> Result<(), ParseError> {
        let start = self.rest;
        match self.attached(('0', take_while(2, '0'..='9'))) {
            Some(_) => Err(self.fault(start, "a comma parts this list, so write 1000 for 1,000")),
            None => Ok(()),
        }
    }

    /// How many characters of the text come before its suffix `rest`.
    pub fn position(&self, rest: &str) -> usize {
        self.before(rest).chars().count()
    }

    /// An error at the start of `rest`, which must be a suffix of the text.
    pub fn fault(&self, rest: &str, problem: impl Into<Problem>) -> ParseError {
        ParseError { position: self.position(rest), problem: problem.into() }
    }

    /// An error for the unexpected text that comes next. If that is notation from another program,
    /// the message says how to write it here. Otherwise the message is `expected`.
    pub fn stray(&mut self, expected: &'static str) -> ParseError {
        let rest = self.here();
        self.fault(rest, foreign::after_dice(rest, self.dice_meant()).unwrap_or(expected.into()))
    }

    /// The set of dice that the next word refers to: the last set if no space comes between, or
    /// else the roll's first.
    pub fn dice_meant(&self) -> Option<&Pool> {
        if self.before(self.rest).ends_with(is_padding) {
            self.sets.first()
        } else {
            self.sets.last()
        }
    }

    /// Adds `count` times `dice_each` throws to the roll, or fails if that passes the limit on
    /// dice.
    pub fn spend(&mut self, count: u32, dice_each: f64, start: &str) -> Result<(), ParseError> {
        // The dice in all are rounded to a whole number.
        match ((MOST_DICE + 0.499 - self.dice) / dice_each) as u32 {
            fit if count <= fit => self.dice += f64::from(count) * dice_each,
            0 => {
                let advice = "fewer dice, or a test that fewer faces pass, would fit";
                return Err(self.fault(start, format!("{DICE_LIMIT}; {advice}")));
            }
            fit => {
                return Err(
                    self.fault(start, format!("{DICE_LIMIT}; up to {fit} of these can be rolled"))
                );
            }
        }
        Ok(())
    }
}
