//! From text to a tree.
//!
//! The next character always says which rule applies, so the first fault is the one to report.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_while};

use super::pool::{Kind, Pool, Selection};
use super::tree::{Atom, Factor, Product, Relation, Sum};

const LONGEST: usize = 1000;
const DEEPEST: usize = 20;
const MOST_DICE: u64 = 100_000;
const MOST_SIDES: u64 = 1_000_000;
/// Well within the whole numbers that an `f64`, and so JavaScript, keeps exact.
const LARGEST_TOTAL: u64 = 1_000_000_000_000_000;

const TOO_LONG: &str = "the limit is 1,000 characters";
const TOO_LARGE: &str = "the limit for a total, and for each step towards it, is 10^15";
const PLUS: [char; 2] = ['+', '＋'];
/// Word processors turn a hyphen into any of these.
const MINUS: [char; 6] = ['-', '−', '–', '—', '‐', '‑'];
const TIMES: [char; 4] = ['*', '×', '·', '∗'];

/// Why some text is not dice notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("at character {}, {problem}", position + 1)]
pub struct ParseError {
    position: usize,
    problem: &'static str,
}

impl ParseError {
    /// How many characters come before the fault.
    pub fn position(&self) -> usize {
        self.position
    }
}

pub fn expression(text: &str) -> Result<Sum, ParseError> {
    let mut reader = Reader::new(text)?;
    let sum = reader.sum()?;
    reader
        .end("a comparison has odds, but cannot be rolled; counting successes is not supported")?;
    reader.check_length(sum.to_string())?;
    Ok(sum)
}

pub fn comparison(text: &str) -> Result<(Sum, Relation, Sum), ParseError> {
    let mut reader = Reader::new(text)?;
    let left = reader.sum()?;
    let relation = reader
        .take(relation)
        .ok_or_else(|| reader.stray("expected +, -, *, or one of <, <=, =, >=, >"))?;
    let right = reader.sum()?;
    reader.end("there can be only one comparison")?;
    reader.check_length(format!("{left}{relation}{right}"))?;
    Ok((left, relation, right))
}

type Token<T> = Result<T, EmptyError>;

/// A whole number, perhaps with commas between its thousands. A huge one saturates.
fn number(input: &mut &str) -> Token<u64> {
    let thousands = repeat::<_, _, (), _, _>(0.., (',', take_while(3, '0'..='9')));
    let digits = (take_while(1.., '0'..='9'), thousands).take().parse_next(input)?;
    Ok(digits.replace(',', "").parse().unwrap_or(u64::MAX))
}

fn relation(input: &mut &str) -> Token<Relation> {
    alt((
        alt(("<=", "≤", "⩽")).value(Relation::AtMost),
        alt((">=", "≥", "⩾")).value(Relation::AtLeast),
        alt(("==", "=")).value(Relation::Equal),
        "<".value(Relation::Less),
        ">".value(Relation::More),
    ))
    .parse_next(input)
}

/// `kh`, `kl`, `dh`, `dl`, or `k` for `kh`, with a count of 1.
fn selection(input: &mut &str) -> Token<Selection> {
    let highest = || alt((one_of(['h', 'H']).value(true), one_of(['l', 'L']).value(false)));
    let keep = preceded(one_of(['k', 'K']), opt(highest())).map(|highest| Selection {
        keeps: true,
        highest: highest.unwrap_or(true),
        count: 1,
    });
    let drop = preceded(one_of(['d', 'D']), highest()).map(|highest| Selection {
        keeps: false,
        highest,
        count: 1,
    });
    alt((keep, drop)).parse_next(input)
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    depth: usize,
    dice: u64,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Result<Self, ParseError> {
        if text.chars().nth(LONGEST).is_some() {
            return Err(ParseError { position: LONGEST, problem: TOO_LONG });
        }
        Ok(Self { text, rest: text, depth: 0, dice: 0 })
    }

    /// Passes any spaces, and gives what is left.
    fn here(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
        });
        self.rest
    }

    /// Takes `token` if it comes next, with nothing before it.
    fn attached<T>(&mut self, token: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        opt(token).parse_next(&mut self.rest).ok().flatten()
    }

    /// Takes `token` if it comes next, after any spaces.
    fn take<T>(&mut self, token: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        self.here();
        self.attached(token)
    }

    /// An error at the place where `rest` was left.
    fn fault(&self, rest: &str, problem: &'static str) -> ParseError {
        ParseError { position: self.text.chars().count() - rest.chars().count(), problem }
    }

    /// An error for what comes next: by name if it is notation that other programs have.
    fn stray(&mut self, expected: &'static str) -> ParseError {
        let rest = self.here();
        let starts = |prefixes: &[&str]| {
            prefixes.iter().any(|prefix| rest.to_lowercase().starts_with(prefix))
        };
        let known = [
            (&["!="][..], "not-equal is not supported"),
            (&["!", "e"], "exploding dice are not supported"),
            (&["r"], "rerolls are not supported"),
            (&["/", "÷"], "division is not supported"),
            (&["^", "*"], "powers are not supported"),
            (&["x"], "write * to multiply; exploding dice are not supported"),
            (&["cs", "cf", "f", "t"], "counting successes is not supported"),
            (&["mi", "ma"], "a minimum or maximum for each die is not supported"),
            (&["s"], "sorting is not supported"),
            (&["."], "fractions are not supported"),
            (&["k", "dl", "dh"], "only dice can be kept or dropped, and only once"),
        ];
        self.fault(
            rest,
            known
                .into_iter()
                .find(|(prefixes, _)| starts(prefixes))
                .map_or(expected, |named| named.1),
        )
    }

    fn end(&mut self, about_a_comparison: &'static str) -> Result<(), ParseError> {
        match self.here() {
            "" => Ok(()),
            rest if self.take(relation).is_some() => Err(self.fault(rest, about_a_comparison)),
            _ => Err(self.stray("expected +, -, * or the end")),
        }
    }

    /// The usual form spells out a missing count, and must still be short enough to read back.
    fn check_length(&self, usual_form: String) -> Result<(), ParseError> {
        let problem = "written out, as with 1d6 for d6, it passes the limit of 1,000 characters";
        if usual_form.len() > LONGEST { Err(self.fault("", problem)) } else { Ok(()) }
    }

    fn sum(&mut self) -> Result<Sum, ParseError> {
        let start = self.here();
        let mut sum = Sum(vec![self.product()?]);
        // A factor takes its own signs.
        while self.here().starts_with(|c| PLUS.contains(&c) || MINUS.contains(&c)) {
            let term = self.product()?;
            if !matches!(term.0[..], [Factor { atom: Atom::Number(0), .. }]) {
                sum.0.push(term);
            }
        }
        if sum.size() > LARGEST_TOTAL { Err(self.fault(start, TOO_LARGE)) } else { Ok(sum) }
    }

    fn product(&mut self) -> Result<Product, ParseError> {
        let dice_before = self.dice;
        let mut product = Product(vec![self.factor()?]);
        while !self.here().starts_with("**") && self.take(one_of(TIMES)).is_some() {
            let start = self.here();
            let dice_so_far = self.dice;
            product.0.push(self.factor()?);
            if dice_before < dice_so_far && dice_so_far < self.dice {
                return Err(
                    self.fault(start, "dice can be multiplied by a number, but not by dice")
                );
            }
            if product.size() > LARGEST_TOTAL {
                return Err(self.fault(start, TOO_LARGE));
            }
        }
        Ok(product)
    }

    fn factor(&mut self) -> Result<Factor, ParseError> {
        let mut negative = false;
        while let Some(minus) =
            self.take(alt((one_of(PLUS).value(false), one_of(MINUS).value(true))))
        {
            negative ^= minus;
        }
        Ok(Factor { negative, atom: self.atom()? })
    }

    fn atom(&mut self) -> Result<Atom, ParseError> {
        let start = self.here();
        if self.attached('(').is_some() {
            if self.depth == DEEPEST {
                return Err(self.fault(start, "the limit for brackets is 20 deep"));
            }
            self.depth += 1;
            let sum = self.sum()?;
            self.depth -= 1;
            return self
                .take(')')
                .map(|_| Atom::Brackets(sum))
                .ok_or_else(|| self.stray("expected +, -, * or )"));
        }
        match (self.attached(number), self.attached(one_of(['d', 'D']))) {
            (count, Some(_)) => self.pool(count.unwrap_or(1), start).map(Atom::Dice),
            (Some(number @ ..=LARGEST_TOTAL), None) => Ok(Atom::Number(number as i64)),
            (Some(_), None) => Err(self.fault(start, TOO_LARGE)),
            (None, None) => {
                Err(self.fault(start, "expected dice such as d20 or 3d10, a number, or ("))
            }
        }
    }

    /// The rest of a pool, after its `d`.
    fn pool(&mut self, count: u64, start: &str) -> Result<Pool, ParseError> {
        self.dice = self.dice.saturating_add(count);
        if count == 0 || self.dice > MOST_DICE {
            return Err(self.fault(start, "the limit is 1 to 100,000 dice in all"));
        }
        let at_sides = self.rest;
        let sides = self.attached(alt((
            number.map(Some),
            '%'.value(Some(100)),
            one_of(['f', 'F']).value(None),
        )));
        let kind = match sides {
            Some(Some(sides @ 1..=MOST_SIDES)) => Kind::Sides(sides as u32),
            Some(Some(_)) => return Err(self.fault(at_sides, "the limit is 1 to 1,000,000 sides")),
            Some(None) => Kind::Fudge,
            None => return Err(self.fault(at_sides, "expected the number of sides, % or F")),
        };
        let after_sides = self.rest;
        let mut selection = self.take(selection);
        if let Some(selection) = &mut selection {
            let at_count = self.rest;
            match self.take(number).unwrap_or(1) {
                chosen if chosen <= count => selection.count = chosen as u32,
                _ => return Err(self.fault(at_count, "that is more dice than are thrown")),
            }
        } else if after_sides.starts_with(['d', 'D']) {
            return Err(self.fault(self.rest, "expected dl to drop the lowest, or dh the highest"));
        }
        Ok(Pool { count: count as u32, kind, selection })
    }
}
