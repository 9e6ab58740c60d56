//! The text, and how far it has been read.

use winnow::Parser;
use winnow::combinator::{alt, opt, repeat};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_while};

use super::error::{ParseError, Problem};
use super::foreign;
use super::magnitude::Magnitudes;
use crate::expression::names::Names;
use crate::expression::relation::Relation;
use crate::expression::weights::NameEnds;

pub const LONGEST: usize = 1000;
const MOST_DICE: f64 = 100_000.0;

const DICE_LIMIT: &str =
    "the limit is 100,000 dice in all, with those that rerolls and explosions add on average";
const PLUS: [char; 2] = ['+', '＋'];
/// Word processors turn a hyphen into any of these.
pub const MINUS: [char; 6] = ['-', '−', '–', '—', '‐', '‑'];

pub type Token<T> = Result<T, EmptyError>;

/// Whether it is a minus.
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

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub struct Reader<'a> {
    pub text: &'a str,
    pub rest: &'a str,
    pub depth: usize,
    pub divisions: usize,
    /// The throws so far, on average.
    pub dice: f64,
    /// Within a list, a comma parts the list, and never a number.
    pub in_list: bool,
    /// For the names that hold here, how far from zero each can be.
    pub magnitudes: Magnitudes,
    /// Their lowest and highest totals: without the rarest explosions, and with all of them.
    pub ends: NameEnds,
    pub true_ends: NameEnds,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Result<Self, ParseError> {
        if text.chars().nth(LONGEST).is_some() {
            return Err(ParseError {
                position: LONGEST,
                problem: "the limit is 1,000 characters".into(),
            });
        }
        Ok(Self {
            text,
            rest: text,
            depth: 0,
            divisions: 0,
            dice: 0.0,
            in_list: false,
            magnitudes: Names::new(),
            ends: Names::new(),
            true_ends: Names::new(),
        })
    }

    /// Passes any spaces, and gives what is left.
    pub fn here(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches(is_space);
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
        let rest = self.here();
        &rest[..rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len())]
    }

    /// A whole number, perhaps with commas between its thousands. A huge one saturates.
    pub fn number(&mut self) -> Option<u64> {
        let groups = if self.in_list { 0 } else { LONGEST };
        let thousands = repeat::<_, _, (), _, _>(0..=groups, (',', take_while(3, '0'..='9')));
        let digits = self.attached((take_while(1.., '0'..='9'), thousands).take())?;
        Some(digits.replace(',', "").parse().unwrap_or(u64::MAX))
    }

    /// Refuses the `000` of `1,000`, just after a comma that parts a list.
    pub fn refuse_thousands(&mut self) -> Result<(), ParseError> {
        let start = self.rest;
        match self.attached(('0', take_while(2, '0'..='9'))) {
            Some(_) => Err(self.fault(start, "a comma parts this list, so write 1000 for 1,000")),
            None => Ok(()),
        }
    }

    /// How many characters come before the place where `rest` was left.
    pub fn position(&self, rest: &str) -> usize {
        self.text.chars().count() - rest.chars().count()
    }

    /// An error at the place where `rest` was left.
    pub fn fault(&self, rest: &str, problem: impl Into<Problem>) -> ParseError {
        ParseError { position: self.position(rest), problem: problem.into() }
    }

    /// An error for what comes next: by name if it is notation that other programs have.
    pub fn stray(&mut self, expected: &'static str) -> ParseError {
        let rest = self.here();
        self.fault(rest, foreign::after_dice(rest).unwrap_or(expected))
    }

    /// Counts `count` things of so many dice each towards the limit.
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
