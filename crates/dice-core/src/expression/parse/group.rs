//! Reading names, comparisons, brackets and repeats.

use winnow::token::one_of;

use super::error::ParseError;
use super::reader::{LONGEST, Reader, leading_letters, relation};
use super::{foreign, magnitude};
use crate::expression::relation::Relation;
use crate::expression::tree::{Atom, Group, Naming, Sum};
use crate::expression::weights::{Cutoff, Size};
use crate::text::is_padding;

const DEEPEST: usize = 20;
/// How many characters of a `sum`'s repeated part count as one die towards the limit. Each roll
/// takes time and prints text, even with no dice in it.
const CHARACTERS_A_DIE: usize = 20;

impl Reader<'_> {
    /// Reads any named rolls, and then a sum or a comparison. The names go out of scope after it.
    pub(super) fn group(&mut self) -> Result<Group, ParseError> {
        let namings = self.namings()?;
        let start = self.here();
        let sum = self.sum()?;
        let versus = self.versus(&sum, start)?;
        self.magnitudes.pop(namings.len());
        self.ends.pop(namings.len());
        self.true_ends.pop(namings.len());
        Ok(Group { namings, sum, versus })
    }

    pub(super) fn namings(&mut self) -> Result<Vec<Naming>, ParseError> {
        std::iter::from_fn(|| self.naming().transpose()).collect()
    }

    /// Reads the relation and the right side of a comparison, if they come next. `left` is the left
    /// side, which began at `start`.
    pub(super) fn versus(
        &mut self,
        left: &Sum,
        start: &str,
    ) -> Result<Option<(Relation, Sum)>, ParseError> {
        let Some(relation) = self.take(relation) else { return Ok(None) };
        let at_right = self.here();
        let right = self.sum()?;
        self.check_no_count([start, at_right], left, relation, &right)?;
        Ok(Some((relation, right)))
    }

    /// Reads a named roll, such as `r=2d6;`, if one comes next. `NAME=` names a roll only if a `;`
    /// and more text follow. Otherwise it is a comparison.
    fn naming(&mut self) -> Result<Option<Naming>, ParseError> {
        let name = self.letters();
        let start = self.rest;
        let Some(after) = after_naming(start).filter(|_| !self.is_listed_fudge(name)) else {
            return Ok(None);
        };
        if is_reserved(&name.to_lowercase()) {
            return Err(self.fault(start, "a name cannot be d, max, min or sum, or start with df"));
        }
        let (dice, divisions) = (self.dice, self.divisions);
        let was_in_naming = std::mem::replace(&mut self.in_naming, true);
        self.rest = after;
        let at_roll = self.here();
        let sum = self.sum()?;
        let roll = match self.versus(&sum, at_roll)? {
            None => sum,
            versus => Sum::of(Atom::Brackets(Group { namings: Vec::new(), sum, versus })),
        };
        self.in_naming = was_in_naming;
        if self.take(';').is_none() {
            // In `r=d6; r=6, s=d4; s` the second `;` belongs to the next roll.
            if self.can_end_roll() && self.magnitudes.spelling(name).is_some() {
                (self.rest, self.dice, self.divisions) = (start, dice, divisions);
                return Ok(None);
            }
            return Err(self.stray("expected +, -, *, / or ;"));
        }
        let ends = self.size(&roll).ends();
        self.ends.push(name, ends);
        let true_ends = self.true_size(&roll).ends();
        self.true_ends.push(name, true_ends);
        let magnitude = magnitude::of_sum(&roll, &mut self.magnitudes);
        self.magnitudes.push(name, magnitude);
        Ok(Some(Naming { name: name.into(), roll }))
    }

    /// Reads a name that is in scope, if one comes next.
    pub(super) fn name(&mut self) -> Option<Atom> {
        let typed = self.letters();
        let name = self.magnitudes.spelling(typed)?.to_owned();
        self.rest = &self.rest[typed.len()..];
        Some(Atom::Name(name))
    }

    /// The error for letters that are neither notation nor a name in scope.
    pub(super) fn unknown_name(&mut self) -> ParseError {
        let typed = self.letters();
        let count = typed.strip_suffix(['d', 'D']).and_then(|name| self.magnitudes.spelling(name));
        let after = &self.rest[typed.len()..];
        let problem = match (count, foreign::for_name(typed, after, self.dice_meant())) {
            (Some(name), _) => {
                let sides = after.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
                format!("for so many dice, put the name in brackets: ({name})d{sides}")
            }
            (None, Some(problem)) => problem,
            (None, None) => format!(
                "{typed} is neither dice, such as d20, nor a name given here; a name needs its roll, a semicolon, and then a use, as in {typed}=2d6; {typed}+1"
            ),
        };
        self.fault(self.rest, problem)
    }

    /// Reads what is inside, once a `(` has been taken, and then the `)`.
    pub(super) fn bracketed(
        &mut self,
        start: &str,
        inside: impl FnOnce(&mut Self) -> Result<Atom, ParseError>,
    ) -> Result<Atom, ParseError> {
        if self.depth == DEEPEST {
            return Err(self.fault(start, "the limit for brackets is 20 deep"));
        }
        self.depth += 1;
        let atom = inside(self)?;
        self.depth -= 1;
        self.take(')').map(|_| atom).ok_or_else(|| self.stray("expected +, -, *, / or )"))
    }

    /// Reads the arguments of `max` or `min`.
    pub(super) fn list(&mut self) -> Result<Vec<Sum>, ParseError> {
        let mut list = vec![self.list_item()?];
        while self.comma()? {
            list.push(self.list_item()?);
        }
        if list.len() < 2 {
            Err(self.stray("expected a comma, and more to choose from"))
        } else {
            Ok(list)
        }
    }

    fn list_item(&mut self) -> Result<Sum, ParseError> {
        let was_among_items = std::mem::replace(&mut self.among_items, true);
        let item = self.sum();
        self.among_items = was_among_items;
        item
    }

    /// Takes a comma or a semicolon, if one comes next.
    fn comma(&mut self) -> Result<bool, ParseError> {
        if self.take(one_of([',', ';'])).is_none() {
            return Ok(false);
        }
        self.refuse_thousands().map(|()| true)
    }

    /// Reads the arguments of `sum`.
    pub(super) fn repeat(&mut self) -> Result<Atom, ParseError> {
        let start = self.here();
        let count = self.list_item()?;
        let most = self.most(&count, start)?;
        if !self.comma()? {
            return Err(
                self.stray("expected a comma, and then what is repeated, as in sum(20, d6>=4)")
            );
        }
        let dice_before = self.dice;
        let each = self.group()?;
        let by_length = each.to_string().chars().count().div_ceil(CHARACTERS_A_DIE) as f64;
        let dice_each = by_length.max(self.dice - dice_before);
        self.dice = dice_before;
        self.spend(most, dice_each, start)?;
        Ok(Atom::Repeat { count, each, most })
    }

    /// The most that a number of rolls or dice can come to.
    pub(super) fn most(&mut self, count: &Sum, start: &str) -> Result<u32, ParseError> {
        let size = self.size(count);
        // Subtracting exploding dice, as in `300-d6!`, can always go negative. So this check has no
        // cutoff.
        if self.true_size(count).lowest < 0.0 {
            let problem = "a number of rolls or dice must not be negative, and this could be; \
                max(0, ...) around it makes sure";
            return Err(self.fault(start, problem));
        }
        Ok(size.highest as u32)
    }

    fn size(&mut self, sum: &Sum) -> Size {
        Size::of(&sum.linear(), Cutoff::USUAL, &mut self.ends)
    }

    pub(super) fn true_size(&mut self, sum: &Sum) -> Size {
        Size::of(&sum.linear(), Cutoff::NONE, &mut self.true_ends)
    }
}

/// Whether `name` is notation, and so cannot name a roll. That includes whatever starts with `df`,
/// since `dFcs=1` is Fudge dice.
fn is_reserved(name: &str) -> bool {
    ["d", "max", "min", "sum"].contains(&name) || name.starts_with("df")
}

pub(super) fn starts_with_naming(text: &str) -> bool {
    after_naming(text).is_some()
}

/// What follows `NAME=`, if `text` starts by naming a roll.
fn after_naming(text: &str) -> Option<&str> {
    let name = leading_letters(text);
    let after = text[name.len()..].trim_start_matches(is_padding).strip_prefix('=')?;
    (!name.is_empty() && has_more_parts(after)).then_some(after)
}

/// Whether `text` has a `;` with more after it, before the end of the brackets that it is in.
fn has_more_parts(text: &str) -> bool {
    let mut depth = 0;
    let mut in_label = false;
    for (place, letter) in text.char_indices().take(LONGEST) {
        match letter {
            '[' | ']' => in_label = letter == '[',
            _ if in_label => {}
            '(' | '{' => depth += 1,
            ')' | '}' if depth == 0 => return false,
            ')' | '}' => depth -= 1,
            ';' if depth == 0 => return !text[place + 1..].trim_matches(is_padding).is_empty(),
            _ => {}
        }
    }
    false
}
