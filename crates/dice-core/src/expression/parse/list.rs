//! Where one roll of a list ends and the next begins.
//!
//! A comma or a semicolon separates two rolls, and so does a space before something that can only
//! start a roll. Text is never split at an operator, or within brackets.

use winnow::token::one_of;

use super::error::{ParseError, Problem, Reading};
use super::group::starts_with_naming;
use super::reader::{MINUS, PLUS, Reader, leading_letters};
use super::{ListedRoll, TIMES, starts_sides};
use crate::expression::pool::Pool;
use crate::text::is_padding;

/// The modifiers that belong to the dice before them even if an `=` follows, as in `10d10 cs=8`.
/// Other letters before an `=` may name a new roll.
const MODIFIERS: [&str; 9] = ["ro", "rr", "e", "cs", "k", "kh", "kl", "dh", "dl"];

const TWO_MEANINGS: &str = "this could mean two things";

impl Reader<'_> {
    /// Reads the whole text: one roll, or in a list at least one.
    pub(super) fn rolls(mut self) -> Result<Vec<ListedRoll>, ParseError> {
        let mut rolls = Vec::new();
        loop {
            rolls.push(self.roll()?);
            let mut has_separator = false;
            while self.is_list && self.take(one_of([',', ';'])).is_some() {
                has_separator = true;
            }
            if self.here().is_empty() {
                return Ok(rolls);
            } else if !has_separator && !self.is_at_next_roll() {
                return Err(self.stray("expected +, -, *, / or the end"));
            }
            self = self.for_next_roll();
        }
    }

    /// Whether a space has just ended one roll of a list, and another starts here.
    pub(super) fn is_at_next_roll(&mut self) -> bool {
        let rest = self.here();
        if !self.can_end_roll() || !self.before(rest).ends_with(is_padding) {
            return false;
        }
        let typed = leading_letters(rest);
        let after = rest[typed.len()..].trim_start_matches(is_padding);
        match typed.to_lowercase().as_str() {
            "" => rest.starts_with(|c: char| c.is_ascii_digit() || c == '('),
            "d" | "sum" => true,
            "max" | "min" => after.starts_with('('),
            letters if letters.starts_with("df") => true,
            letters => starts_with_naming(rest) && !MODIFIERS.contains(&letters),
        }
    }

    /// Whether these letters, with an `=` after them, are Fudge dice that a `;` may separate from
    /// the next roll, as in `dFcs=1; d6`.
    pub(super) fn is_listed_fudge(&self, letters: &str) -> bool {
        let is_modifier = |rest: &str| rest.is_empty() || MODIFIERS.contains(&rest);
        self.can_end_roll() && letters.to_lowercase().strip_prefix("df").is_some_and(is_modifier)
    }

    /// Whether the number just read, which began at `start`, counts the dice that follow it after a
    /// space. It does in `3 d6`. In `d20+3 d6` it ends a roll, and `d20 + 3 d6` is refused.
    pub(super) fn counts_dice_after_space(&self, start: &str) -> Result<bool, ParseError> {
        if !self.rest.starts_with(is_padding) || !starts_sides(self.rest) {
            return Ok(false);
        }
        let is_sign = |c: char| PLUS.contains(&c) || MINUS.contains(&c);
        let earlier = self.piece(self.roll_start, start);
        if !self.can_end_roll() || earlier.trim_end_matches(is_sign).is_empty() {
            return Ok(true);
        }
        let follows_operator = earlier.ends_with(|c| is_sign(c) || TIMES.contains(&c));
        if follows_operator && self.before(start).ends_with(is_padding) {
            return Err(self.one_roll_or_two(start, self.rest, "for one roll"));
        }
        Ok(earlier.ends_with(';'))
    }

    /// Refuses `4d6 d1` once `4d6` has been read, since nobody rolls a die with one side.
    pub(super) fn check_no_spaced_drop(&mut self, pool: &Pool) -> Result<(), ParseError> {
        let start = self.here();
        let is_one = self.attached(one_of(['d', 'D'])).is_some() && self.number()? == Some(1);
        self.rest = start;
        if is_one && pool.kept().len() > 1 && pool.success.is_none() {
            let gap = self.with_spaces_before(start);
            return Err(self.one_roll_or_two(start, gap, "to drop the lowest die"));
        }
        Ok(())
    }

    /// Whether the comma that comes next, before three digits, separates two rolls as in
    /// `10d6,100d6`, and not the thousands of a number.
    pub(super) fn comma_parts_rolls(&self) -> Result<bool, ParseError> {
        let after = &self.rest[1..];
        if !self.has_dice || after.starts_with('0') || self.is_trial {
            return Ok(false);
        } else if starts_sides(&after[3..]) && !after[3..].starts_with(is_padding) {
            return Ok(true);
        }
        // The 500 of `d1,500+d4` could as well start a roll of its own.
        let mut trial = Reader::new(after, self.is_list);
        trial.is_trial = true;
        if trial.roll().is_ok() && trial.has_dice {
            return Err(self.one_roll_or_two(self.rest, self.rest, "for one number"));
        }
        Ok(false)
    }

    /// The error for text that could be one roll or two. It points at `start`. `gap` begins with
    /// the spaces or comma in question, and `as_one` describes the reading without them.
    fn one_roll_or_two(&self, start: &str, gap: &str, as_one: &'static str) -> ParseError {
        let after = gap.trim_start_matches(|c| is_padding(c) || c == ',');
        let readings = vec![
            Reading::new(self.respelt(gap, after, ""), as_one),
            Reading::new(self.respelt(gap, after, ", "), "for two rolls"),
        ];
        self.fault(start, Problem::unclear(TWO_MEANINGS, readings))
    }
}
