//! Notation that could mean more than one thing. It is refused, with a spelling for each meaning.
//!
//! Each check is made just after its piece of text has been read. A `start` is the text from that
//! piece on, and the piece ends where the reader now is.

use super::error::{ParseError, Problem, Reading};
use super::reader::Reader;
use crate::expression::pool::{Kind, Pool, Reroll};
use crate::expression::relation::{Relation, Test};
use crate::expression::tree::{Atom, Group, Product, Sum};
use crate::text::is_padding;

const DISAGREE: &str = "rollers disagree on this";

impl Reader<'_> {
    /// The text from `start` up to `end`.
    pub(super) fn piece<'t>(&self, start: &'t str, end: &str) -> &'t str {
        start[..start.len() - end.len()].trim()
    }

    /// The whole text, with `new` in place of the piece from `start` up to `end`.
    pub(super) fn respelt(&self, start: &str, end: &str, new: impl std::fmt::Display) -> String {
        format!("{}{new}{end}", self.before(start)).trim().into()
    }

    /// One way to rewrite unclear notation: the whole text, with `new` in place of all that was
    /// read from `start`. `meaning` says what that spelling would roll.
    fn reading(&self, start: &str, new: impl std::fmt::Display, meaning: &'static str) -> Reading {
        Reading::new(self.respelt(start, self.with_spaces_before(self.rest), new), meaning)
    }

    /// `rest`, extended back over the spaces just before it. Those may separate two rolls.
    pub(super) fn with_spaces_before(&self, rest: &str) -> &str {
        &self.text[self.before(rest).trim_end_matches(is_padding).len()..]
    }

    fn unclear(&self, start: &str, cause: &str, readings: Vec<Reading>) -> ParseError {
        self.fault(start, Problem::unclear(cause, readings))
    }

    /// Refuses a test that no face passes, as in `d6e>6`. `letters` is the modifier, here `e`.
    pub(super) fn check_some_face_passes(
        &self,
        start: &str,
        kind: &Kind,
        letters: &str,
        test: Test,
    ) -> Result<(), ParseError> {
        if kind.any_passes(test) {
            return Ok(());
        }
        let cause = format!("no face of a {kind} passes {letters}{test}");
        Err(match test.inclusive().filter(|&inclusive| kind.any_passes(inclusive)) {
            Some(inclusive) => {
                let new = format!("{letters}{inclusive}");
                self.unclear(start, &cause, vec![self.reading(start, new, "to include that face")])
            }
            None => {
                let [lowest, highest] = kind.ends();
                self.fault(start, format!("{cause}; its faces run from {lowest} to {highest}"))
            }
        })
    }

    /// Refuses a strict test after `ro`, as in `2d6ro<2`, which Roll20 reads as `<=`. Roll20 has no
    /// `rr`, so that needs no such check.
    pub(super) fn check_reroll_once(
        &self,
        start: &str,
        kind: &Kind,
        test: Test,
    ) -> Result<(), ParseError> {
        let Some(inclusive) = test.inclusive().filter(|_| kind.shows(test.face)) else {
            return Ok(());
        };
        let readings = vec![
            self.reading(start, format!("ro{inclusive}"), "to include that face, as in Roll20"),
            self.reading(start, format!("ro{}", test.loosened()), "to leave it out"),
        ];
        Err(self.unclear(start, DISAGREE, readings))
    }

    /// The error for `4d6r1`, which does not say whether to throw again once or each time.
    pub(super) fn bare_reroll(&self, start: &str, test: Test) -> ParseError {
        let reading =
            |test, once, meaning| self.reading(start, Reroll { on: vec![test], once }, meaning);
        let mut readings = vec![
            reading(test.loosened(), true, "to throw again once"),
            reading(test.loosened(), false, "to throw again each time"),
        ];
        readings.extend(test.inclusive().map(|inclusive| {
            reading(inclusive, false, "to throw that face again too, each time, as in Roll20")
        }));
        self.unclear(start, DISAGREE, readings)
    }

    /// The error for a face with no relation before it, as in `2d8e4` or `10d10cs8`.
    pub(super) fn bare_face(&self, start: &str, letters: &str, face: i64) -> ParseError {
        let readings = vec![
            self.reading(start, format!("{letters}={face}"), "for that face alone"),
            self.reading(start, format!("{letters}>={face}"), "for that face and up"),
        ];
        self.unclear(start, DISAGREE, readings)
    }

    /// The error for a face after `!!`, as in `5d10!!9`. Only the highest face can add to its own
    /// die.
    pub(super) fn face_after_compound(&self, start: &str, kind: &Kind, face: i64) -> ParseError {
        let spelling = (face == kind.ends()[1]).then(|| self.respelt(start, self.rest, "!!"));
        let reading = Reading::new(spelling, "to add a throw to a die that shows that face");
        self.unclear(start, "nothing follows !!", vec![reading])
    }

    /// The error for a test straight after an explosion, as in `3d6!>4` or `5d10!!>9`. `dice` is
    /// the text from the number of dice on, and `start` from the `mark`, which is `!` or `!!`.
    pub(super) fn test_after_explosion(
        &self,
        [dice, start]: [&str; 2],
        kind: &Kind,
        mark: &str,
        test: Test,
    ) -> ParseError {
        let exploding = |on: Test, meaning| {
            let highest = kind.ends()[1];
            let is_highest_alone = on.loosened().face == highest
                && matches!(on.loosened().relation, Relation::Equal | Relation::AtLeast);
            let new = match mark {
                "!" => Some(format!("e{on}")),
                _ => is_highest_alone.then(|| mark.into()),
            };
            Reading::new(new.map(|new| self.respelt(start, self.rest, new)), meaning)
        };
        let mut readings = Vec::new();
        if kind.any_passes(test) {
            readings.push(exploding(test, "to explode on the faces that pass"));
        }
        readings.extend(
            test.inclusive().map(|on| exploding(on, "to explode on that face too, as in Roll20")),
        );
        let plain = self.piece(dice, start);
        readings.push(self.reading(dice, format!("({plain}{mark}){test}"), "to compare the total"));
        let is_all = self.piece(self.roll_start, dice).is_empty() && self.rest.trim().is_empty();
        if test.relation == Relation::Equal && mark == "!" && is_all {
            readings.push(self.reading(dice, format!("1-({plain}{test})"), "for not equal"));
        }
        self.unclear(start, DISAGREE, readings)
    }

    /// The error for a keep or drop after an explosion that adds dice, as in `5d10!kh3`. `dice` is
    /// the text from the number of dice on, and `start` from the keep or drop.
    pub(super) fn keep_after_explosion(&self, [dice, start]: [&str; 2], pool: &Pool) -> ParseError {
        // Only the highest face can add to its own die.
        let highest = Test { relation: Relation::Equal, face: pool.kind.ends()[1] };
        let at_mark = self.piece(dice, start).rfind(['!', 'e', 'E']).map(|mark| &dice[mark..]);
        let compound = at_mark.filter(|_| pool.explosion_test() == Some(highest)).map(|at_mark| {
            let is_of_explosion = |c: char| c.is_ascii_digit() || "!eE= ".contains(c);
            self.respelt(at_mark, at_mark.trim_start_matches(is_of_explosion), "!!")
        });
        let readings = vec![
            Reading::new(compound, "to add each extra throw to the die that exploded"),
            Reading::new(None, "to keep or drop extra dice as their own"),
        ];
        self.unclear(start, DISAGREE, readings)
    }

    /// The error for a test straight after `k`, as in `4d6k>3`. `dice` is the text from the number
    /// of dice on, and `start` from the `k`.
    pub(super) fn test_after_keep(
        &self,
        [dice, start]: [&str; 2],
        pool: &Pool,
        test: Test,
    ) -> ParseError {
        let (count, _) = self.piece(dice, start).split_once(['d', 'D']).unwrap_or_default();
        let is_simple = pool.selections.is_empty() && count.trim().parse::<u32>().is_ok();
        let passing = format!("sum({}, r={}; r*(r{test}))", pool.count, pool.with_count(1));
        let readings = vec![
            self.reading(start, format!("kh1{test}"), "to compare the highest die"),
            Reading::new(
                is_simple.then(|| self.respelt(dice, self.rest, passing)),
                "to add up the dice that pass, as in Avrae",
            ),
        ];
        self.unclear(start, DISAGREE, readings)
    }

    /// Refuses `cs` on a single d20 or d100, as in `d20cs>=19`, where it may only mark a critical
    /// hit. `dice` is the text from the number of dice on, and `start` from the `cs`.
    pub(super) fn check_no_critical_range(
        &self,
        [dice, start]: [&str; 2],
        pool: &Pool,
        test: Test,
    ) -> Result<(), ParseError> {
        let is_single = pool.kept().len() == 1 && !pool.explodes_into_dice();
        if !is_single || !matches!(pool.kind, Kind::Sides(20 | 100)) {
            return Ok(());
        }
        let plain = self.piece(dice, start);
        let counted = match pool.explosion {
            Some(_) => format!("(({plain}){test})"),
            None => format!("({plain}{test})"),
        };
        let readings = vec![
            self.reading(dice, plain, "for the roll, if cs only marks a critical hit"),
            self.reading(dice, counted, "to count the die as 1 or 0"),
        ];
        Err(self.unclear(start, DISAGREE, readings))
    }

    /// Refuses `sum(d6, d8)`. By analogy with `max(d6, d8)`, it could be meant to add the two.
    pub(super) fn check_no_sum_of_two(&self, start: &str, atom: &Atom) -> Result<(), ParseError> {
        let Atom::Repeat { count, each: Group { namings, sum: each, versus: None }, .. } = atom
        else {
            return Ok(());
        };
        let plain = |sum: &Sum| match sum.only() {
            Some(Atom::Dice(pool)) if pool.success.is_none() => Some(pool.clone()),
            _ => None,
        };
        let (Some(_), Some(pool), []) = (plain(count), plain(each), &namings[..]) else {
            return Ok(());
        };
        let is_all = self.piece(self.roll_start, start).is_empty() && self.rest.trim().is_empty();
        let added = if is_all { format!("{count}+{each}") } else { format!("({count}+{each})") };
        let repeated = match each.to_string().strip_prefix("1d") {
            Some(die) if pool.selections.is_empty() && each.0[0].0[0].label.is_none() => {
                format!("({count})d{die}")
            }
            _ => format!("sum(({count}), {each})"),
        };
        let readings = vec![
            self.reading(start, added, "to add the two"),
            self.reading(start, repeated, "to roll the second as often as the first shows"),
        ];
        Err(self.unclear(start, "this sum could mean two things", readings))
    }

    /// Refuses a comparison that other rollers read as counting dice, such as `8d10>=8` or
    /// `10d10>8+1`. `start` is the text from the dice on, and `at_right` from what they are
    /// compared with.
    pub(super) fn check_no_count(
        &mut self,
        [start, at_right]: [&str; 2],
        left: &Sum,
        relation: Relation,
        right: &Sum,
    ) -> Result<(), ParseError> {
        let (Some(pool), Some(face)) =
            (left.only().and_then(Atom::pool), first_number(&right.0[0]))
        else {
            return Ok(());
        };
        let could_count = pool.kept().len() > 1 && pool.success.is_none() && pool.kind.shows(face);
        let is_dice_pool = matches!(left.only(), Some(Atom::Dice(_)))
            && matches!(pool.kind, Kind::Sides(_))
            && pool.count >= 3
            && pool.selections.is_empty();
        let asks_for_successes =
            is_dice_pool && matches!(relation, Relation::More | Relation::AtLeast);
        let is_below_any_total =
            right.only() == Some(&Atom::Number(face)) && self.true_size(left).lowest > face as f64;
        if !could_count || !(asks_for_successes || is_below_any_total) {
            return Ok(());
        }
        // What follows the face, such as `+1`, goes on with the count.
        let after_face = at_right
            .trim_start_matches(|c: char| !c.is_ascii_digit())
            .trim_start_matches(|c: char| c.is_ascii_digit());
        let end = if right.only() == Some(&Atom::Number(face)) { self.rest } else { after_face };
        let end = self.with_spaces_before(end);
        let counting = |test: Test, meaning| {
            let mut dice = left.0[0].0[0].clone();
            dice.atom.pool_mut().into_iter().for_each(|pool| pool.success = Some(test));
            Reading::new(self.respelt(start, end, Product(vec![dice])), meaning)
        };
        let test = Test { relation, face };
        let mut readings = Vec::new();
        if pool.kind.any_passes(test) {
            readings.push(counting(test, "to count the dice that pass"));
        }
        readings.extend(
            test.inclusive().map(|test| counting(test, "to count that face too, as in Roll20")),
        );
        let total = self.respelt(start, end, format!("({left}){test}"));
        readings.push(Reading::new(total, "to compare the total"));
        Err(self.unclear(start, DISAGREE, readings))
    }
}

/// The number that `product` starts with, if it starts with one and has no minus.
fn first_number(product: &Product) -> Option<i64> {
    match product.0.first().filter(|factor| !factor.negative)?.atom {
        Atom::Number(number) => Some(number),
        Atom::Quotient(ref divided, _) => first_number(divided),
        _ => None,
    }
}
