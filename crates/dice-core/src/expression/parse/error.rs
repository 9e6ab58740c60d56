//! Why some text is refused.

use std::fmt;

use crate::expression::pool::Reroll;
use crate::expression::relation::{Relation, Test};

const DICE_LIMIT: &str =
    "the limit is 100,000 dice in all, with those that rerolls and explosions add on average";

/// Why some text is not dice notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("at character {}, {problem}", position + 1)]
pub struct ParseError {
    pub(super) position: usize,
    pub(super) problem: Problem,
}

impl ParseError {
    /// How many characters come before the fault.
    pub fn position(&self) -> usize {
        self.position
    }
}

/// Where rollers disagree on a spelling, each reading is named as it is written here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    Fixed(&'static str),
    #[error(
        "rollers disagree on r: write {} to throw again once, or {} to throw again each time{}",
        Reroll { on: vec![*.0], once: true },
        Reroll { on: vec![*.0], once: false },
        InRoll20("rr", *.0)
    )]
    Reroll(Test),
    #[error("rollers disagree on this: write {0}={1} for {1} alone, or {0}>={1} for {1} and up")]
    BareFace(&'static str, i64),
    #[error(
        "rollers disagree on this: write {dice}e{test} to explode on those faces, \
         or ({dice}{mark}){test} to compare the total{}{}",
        InRoll20(&format!("{dice}e"), *test),
        if test.relation == Relation::Equal { format!("; for not equal, write 1-({dice}{test})") } else { String::new() }
    )]
    TestAfterExplosion { dice: Quote, mark: &'static str, test: Test },
    #[error(
        "rollers disagree on this: leave cs out if it only marks a critical hit, \
         or write cs>={} to count a die over {}",
        .0 + 1,
        .0
    )]
    Critical(i64),
    #[error(
        "a floor or a cap for each die goes before any keep; for the total, write {function}({dice},{limit})"
    )]
    LimitAfterKeep { function: &'static str, dice: Quote, limit: i64 },
    #[error("words after a roll go in square brackets, as its label: write {0}")]
    Unlabelled(Quote),
    #[error(
        "{0} is neither dice, such as d20, nor a name given here; a name needs its roll, a semicolon, and then a use, as in {0}=2d6; {0}+1"
    )]
    UnknownName(Quote),
    #[error("for so many dice, put the name in brackets: ({0})d6")]
    NameAsCount(Quote),
    #[error("{DICE_LIMIT}; up to {0} of these can be rolled")]
    TooManyDice(u32),
    #[error("{DICE_LIMIT}; fewer dice, or a test that fewer faces pass, would fit")]
    NoRoom,
}

impl From<&'static str> for Problem {
    fn from(text: &'static str) -> Self {
        Self::Fixed(text)
    }
}

/// Adds the inclusive reading of a strict test, after these letters.
struct InRoll20<'a>(&'a str, Test);

impl fmt::Display for InRoll20<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(letters, test) = self;
        match test.inclusive() {
            Some(inclusive) => {
                write!(f, "; here {} is strict, so Roll20's is {letters}{inclusive}", test.relation)
            }
            None => Ok(()),
        }
    }
}

/// Some notation to show in an error. An error is `Copy`, so it has room for only so much.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Quote {
    bytes: [u8; Self::ROOM],
    length: u8,
}

impl Quote {
    const ROOM: usize = 79;

    /// Of a long text it keeps the end, after "...".
    pub fn of(text: impl ToString) -> Self {
        let mut text = text.to_string();
        if text.len() > Self::ROOM {
            let mut starts = text.char_indices().map(|(start, _)| start);
            let start = starts.find(|start| text.len() - start + 3 <= Self::ROOM).unwrap_or(0);
            text.replace_range(..start, "...");
        }
        let mut bytes = [0; Self::ROOM];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() as u8 }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.bytes[..self.length.into()]))
    }
}

impl fmt::Debug for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(f)
    }
}
