//! From text to a tree.
//!
//! The next few characters always say which rule applies, so the first fault is the one to report.
//! This file has the arithmetic, `group.rs` what brackets hold, and `dice.rs` one set of dice.
//! `list.rs` says where one roll of several ends. `unclear.rs` and `rolled_twice.rs` refuse what
//! could mean two things.

mod dice;
mod error;
mod foreign;
mod group;
mod list;
mod magnitude;
mod offers;
mod reader;
mod rolled_twice;
mod unclear;

use std::ops::Range;

use winnow::token::one_of;

use super::pool::Pool;
use super::tree::{Atom, Factor, Group, Product, Sum};
use crate::text::is_padding;
pub use error::ParseError;
use magnitude::{LARGEST_TOTAL, TOO_LARGE};
use reader::{LONGEST, Reader, TOO_LONG, relation, sign};

const MOST_DIVISIONS: usize = 20;
const LONGEST_LABEL: usize = 40;
const TIMES: [char; 4] = ['*', '×', '·', '∗'];

/// One expression or comparison that has been read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parsed {
    pub group: Group,
    /// How many dice the roll counts as, towards the limit on dice.
    pub dice: u32,
}

/// One roll, and where it stands in the text, in bytes.
struct ListedRoll {
    parsed: Parsed,
    span: Range<usize>,
    /// The byte offset of the comparison's relation, such as `>=`. `None` if the roll has none.
    relation_at: Option<usize>,
}

/// What the text must be.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Total,
    Comparison,
    Totals,
    TotalsOrComparisons,
}

impl Wanted {
    fn is_list(self) -> bool {
        matches!(self, Self::Totals | Self::TotalsOrComparisons)
    }

    fn takes_comparison(self) -> bool {
        matches!(self, Self::Comparison | Self::TotalsOrComparisons)
    }
}

pub fn expression(text: &str) -> Result<Parsed, ParseError> {
    Ok(whole(text, Wanted::Total)?.swap_remove(0))
}

pub fn comparison(text: &str) -> Result<Parsed, ParseError> {
    Ok(whole(text, Wanted::Comparison)?.swap_remove(0))
}

pub fn expressions(text: &str) -> Result<Vec<Parsed>, ParseError> {
    whole(text, Wanted::Totals)
}

pub fn expressions_or_comparisons(text: &str) -> Result<Vec<Parsed>, ParseError> {
    whole(text, Wanted::TotalsOrComparisons)
}

/// The rolls of `text`, of which there is at least one.
fn whole(text: &str, wanted: Wanted) -> Result<Vec<Parsed>, ParseError> {
    let explained =
        |error| unlabelled(text, wanted).unwrap_or_else(|| offers::checked(error, text, wanted));
    let of_wanted_kind = |roll: ListedRoll| {
        let (at, problem) = match roll.relation_at {
            Some(at) if !wanted.takes_comparison() => (
                at,
                "a comparison has odds, but cannot be rolled; in brackets it is 1 or 0, and cs before \
                 the relation counts the dice that pass",
            ),
            None if wanted == Wanted::Comparison => {
                (text.len(), "expected +, -, *, /, or one of <, <=, =, >=, >")
            }
            _ => return Ok(roll.parsed),
        };
        Err(ParseError { position: text[..at].chars().count(), problem: problem.into() })
    };
    read(text, wanted).map_err(explained)?.into_iter().map(of_wanted_kind).collect()
}

/// Reads totals and comparisons alike.
fn read(text: &str, wanted: Wanted) -> Result<Vec<ListedRoll>, ParseError> {
    if !wanted.is_list() && text.chars().nth(LONGEST).is_some() {
        return Err(ParseError { position: LONGEST, problem: TOO_LONG.into() });
    }
    Reader::new(text, wanted.is_list()).rolls()
}

/// The error for valid notation with words after it, as in `1d20+4 dex save`.
fn unlabelled(text: &str, wanted: Wanted) -> Option<ParseError> {
    let is_in_word = |c: char| c.is_alphabetic() || " '#".contains(c);
    let first_word = text.trim_end_matches(is_in_word).len();
    text.match_indices(' ').filter(|(end, _)| *end >= first_word).take(LONGEST).find_map(
        |(end, _)| {
            let words = text[end..].trim_matches([' ', '#']);
            let is_label = (3..=LONGEST_LABEL).contains(&words.chars().count())
                && !foreign::starts_with_notation(words);
            let group = is_label.then(|| read(&text[..end], wanted).ok())??.pop()?.parsed.group;
            let position = text[..end].chars().count() + 1;
            let dice = group.pools().next().map(|pool| Pool::new(pool.count, pool.kind.clone()));
            let problem = foreign::about_the_roll(words, dice.as_ref()).unwrap_or(format!(
                "words after a roll go in square brackets, as its label: write {group}[{words}]"
            ));
            (!group.to_string().ends_with(']'))
                .then(|| ParseError { position, problem: problem.into() })
        },
    )
}

impl Reader<'_> {
    /// Reads one total or comparison, with the names that it gives.
    fn roll(&mut self) -> Result<ListedRoll, ParseError> {
        let roll_start = self.here();
        let namings = self.namings()?;
        let start = self.here();
        let sum = self.sum()?;
        let at_relation = self.here();
        let versus = self.versus(&sum, start)?;
        let relation_at = versus.is_some().then(|| self.before(at_relation).len());
        let group = Group { namings, sum, versus };
        let rest = self.here();
        if self.take(relation).is_some() {
            let problem = "there can be only one comparison; for a range, name the roll r and \
                multiply two: (r>=7)*(r<=9)";
            return Err(self.fault(rest, problem));
        }
        self.check_length()?;
        // The usual form spells out a missing count, and must still be short enough to read back.
        if group.to_string().chars().count() > LONGEST {
            let problem =
                "written out, as with 1d6 for d6, it passes the limit of 1,000 characters";
            return Err(self.fault(rest, problem));
        }
        let end = self.with_spaces_before(rest);
        if let Some(problem) =
            rolled_twice::problem(&group, |new| self.respelt(roll_start, end, new))
        {
            return Err(self.fault(roll_start, problem));
        }
        Ok(ListedRoll {
            parsed: Parsed { group, dice: self.dice.round() as u32 },
            span: self.before(roll_start).len()..self.before(end).len(),
            relation_at,
        })
    }

    fn sum(&mut self) -> Result<Sum, ParseError> {
        let start = self.here();
        let mut sum = Sum(vec![self.product()?]);
        while let Some(minus) = self.take(sign) {
            let mut term = self.product()?;
            term.0[0].negative ^= minus;
            if !matches!(term.0[..], [Factor { atom: Atom::Number(0), label: None, .. }]) {
                sum.0.push(term);
            }
        }
        if magnitude::of_sum(&sum, &mut self.magnitudes) > LARGEST_TOTAL {
            return Err(self.fault(start, TOO_LARGE));
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Product, ParseError> {
        let mut product = Product(vec![self.factor()?]);
        loop {
            let start;
            if !self.here().starts_with("**") && self.take(one_of(TIMES)).is_some() {
                start = self.here();
                product.0.push(self.factor()?);
            } else if self.take(one_of(['/', '÷'])).is_some() {
                start = self.here();
                product = Product::of(Atom::Quotient(product, self.divisor()?));
                product.0[0].label = self.label()?;
            } else {
                return Ok(product);
            }
            if magnitude::of_product(&product, &mut self.magnitudes) > LARGEST_TOTAL {
                return Err(self.fault(start, TOO_LARGE));
            }
        }
    }

    fn divisor(&mut self) -> Result<i64, ParseError> {
        let start = self.rest;
        self.divisions += 1;
        match self.number()? {
            _ if self.divisions > MOST_DIVISIONS => {
                Err(self.fault(start, "the limit is 20 divisions"))
            }
            Some(by @ 1..=LARGEST_TOTAL) if !self.rest.starts_with(['d', 'D']) => Ok(by as i64),
            _ => Err(self.fault(start, "expected a whole number to divide by, from 1 to 10^15")),
        }
    }

    fn factor(&mut self) -> Result<Factor, ParseError> {
        let mut negative = false;
        while let Some(minus) = self.take(sign) {
            negative ^= minus;
        }
        self.check_length()?;
        let start = self.rest;
        let mut atom = self.atom()?;
        self.check_magnitude(&atom, start)?;
        // What ends in a bracket may be the number of some dice.
        if !matches!(atom, Atom::Number(_) | Atom::Name(_) | Atom::Dice(_))
            && self.attached(one_of(['d', 'D'])).is_some()
        {
            let count = Sum::of(atom);
            let most = self.most(&count, start)?;
            atom = Atom::RolledDice { count, pool: self.pool(most.into(), start)? };
            self.check_magnitude(&atom, start)?;
        }
        Ok(Factor { negative, atom, label: self.label()? })
    }

    fn check_magnitude(&mut self, atom: &Atom, start: &str) -> Result<(), ParseError> {
        match magnitude::of_atom(atom, &mut self.magnitudes) {
            ..=LARGEST_TOTAL => Ok(()),
            _ => Err(self.fault(start, TOO_LARGE)),
        }
    }

    fn atom(&mut self) -> Result<Atom, ParseError> {
        if let Some(name) = self.name() {
            return Ok(name);
        }
        let start = self.here();
        let letters = self.letters().to_lowercase();
        if let "max" | "min" | "sum" = letters.as_str() {
            self.rest = &start[letters.len()..];
            return match (self.take('('), letters.as_str()) {
                (Some(_), "sum") => {
                    let repeat = self.bracketed(start, Self::repeat)?;
                    self.check_no_sum_of_two(start, &repeat).map(|()| repeat)
                }
                (Some(_), end) => self.bracketed(start, |reader| {
                    Ok(Atom::Extreme { highest: end == "max", of: reader.list()? })
                }),
                (None, "sum") => {
                    Err(self.fault(self.rest, "expected brackets, as in sum(20, d6>=4)"))
                }
                (None, _) => {
                    let problem = "expected a list in brackets, as in max(d6,d8); a floor or a cap \
                        for each die has no spaces, as in 2d6min3";
                    Err(self.fault(self.rest, problem))
                }
            };
        }
        if self.take('(').is_some() {
            return self.bracketed(start, |reader| reader.group().map(Atom::Brackets));
        }
        if let Some(problem) = foreign::at_start(start, self.dice_meant()) {
            return Err(self.fault(start, problem));
        }
        if !(letters.is_empty() || letters == "d" || letters.starts_with("df")) {
            return Err(self.unknown_name());
        }
        let count = self.number()?;
        if let Some(problem) = foreign::after_number(self.rest).filter(|_| count.is_some()) {
            return Err(self.fault(self.rest, problem));
        }
        if self.counts_dice_after_space(start)? {
            self.here();
        }
        match (count, self.attached(one_of(['d', 'D']))) {
            (count, Some(_)) => self.pool(count.unwrap_or(1), start).map(Atom::Dice),
            (Some(number), None) => Ok(Atom::Number(number.try_into().unwrap_or(i64::MAX))),
            (None, None) => {
                Err(self.fault(start, "expected dice such as d20 or 3d10, a number, or ("))
            }
        }
    }

    /// Reads a label such as `[fire]`, if one comes next, and makes its spaces single.
    fn label(&mut self) -> Result<Option<String>, ParseError> {
        let start = self.here();
        let Some(rest) = start.strip_prefix('[') else { return Ok(None) };
        let Some((label, rest)) = rest.split_once(']') else {
            return Err(self.fault(start, "this label has no ]"));
        };
        let words: Vec<_> = label.split(is_padding).filter(|word| !word.is_empty()).collect();
        let label = words.join(" ");
        if !(1..=LONGEST_LABEL).contains(&label.chars().count()) {
            return Err(self.fault(start, "a label has 1 to 40 characters"));
        } else if label.contains(|c: char| steers_a_terminal(c) || c == '[') {
            return Err(self.fault(start, "a label cannot hold a control character or a ["));
        } else if label.contains(',')
            && label.chars().all(|c| c.is_ascii_digit() || " ,-".contains(c))
        {
            return Err(self.fault(start, "a die's faces go in curly brackets, as in d{1,1,2}"));
        }
        self.rest = rest;
        Ok(Some(label))
    }
}

/// Whether `text` starts with a `d` and sides, as ` d6` does and ` dex` does not.
fn starts_sides(text: &str) -> bool {
    let Some(sides) = text.trim_start_matches(is_padding).strip_prefix(['d', 'D']) else {
        return false;
    };
    sides
        .trim_start_matches(is_padding)
        .starts_with(|c: char| c.is_ascii_digit() || "%{fF".contains(c))
}

/// Whether `c` is a control character, or one that changes the direction of text. With none of them
/// in a label, an expression is safe to print.
fn steers_a_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
