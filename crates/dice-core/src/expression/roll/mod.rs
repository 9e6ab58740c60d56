//! Rolling an expression, and writing down its working on the way.

mod pool;

use std::fmt;

use super::names::Names;
use super::pool::Pool;
use super::tree::{Atom, Factor, Group, Naming, Product, Sum};
use crate::RollError;
use pool::{Table, Throw};

/// The most that a rolled number of dice may come to: ten times what the parser allows for.
const MOST_ROLLED: u32 = 1_000_000;

/// One roll of an [`Expression`](super::Expression).
///
/// A roll is displayed as its working: `5 [2] 6 5 (+1) = 17`. A dropped die is in square brackets,
/// `[1r]` was thrown again, `6!` exploded, `1->3` was raised to a floor, and `8*` is counted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    total: i64,
    faces: Vec<i64>,
    dropped: Vec<usize>,
    working: String,
    marks: Vec<Mark>,
}

/// A symbol that the working of a [`Roll`] may put on a die, apart from the brackets of a dropped
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// `[1r]`: the die was thrown again.
    Rerolled,
    /// `6!`: the die exploded.
    Exploded,
    /// `1->3`: the die was raised to a floor, or lowered to a cap.
    Limited,
    /// `8*`: the die passed the test of a `cs`. A roll with `cs` has this mark even if no die
    /// passed.
    Counted,
}

impl Roll {
    /// The total of the roll.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// Every face that fell, in order.
    pub fn faces(&self) -> &[i64] {
        &self.faces
    }

    /// The places in [`faces`](Self::faces), from 0, that were dropped or thrown again. Of equal
    /// dice, the leftmost stay.
    pub fn dropped(&self) -> &[usize] {
        &self.dropped
    }

    /// The marks that the roll's working uses, each once.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(super) fn of(group: &Group, throw: &mut Throw) -> Result<Self, RollError> {
        let roll = Self {
            total: 0,
            faces: Vec::new(),
            dropped: Vec::new(),
            working: String::new(),
            marks: Vec::new(),
        };
        let mut rolling = Rolling { roll, throw, names: Names::new() };
        let total = rolling.group(group)?;
        rolling.roll.dropped.sort_unstable();
        rolling.roll.marks.sort_unstable();
        Ok(Self { total, ..rolling.roll })
    }
}

/// A roll that is under way. Each method rolls one part, adds it to the working, and gives its
/// total.
struct Rolling<'a> {
    roll: Roll,
    throw: &'a mut Throw<'a>,
    names: Names<i64>,
}

impl Rolling<'_> {
    fn write(&mut self, text: &str) {
        self.roll.working += text;
    }

    fn group(&mut self, group: &Group) -> Result<i64, RollError> {
        for Naming { name, roll } in &group.namings {
            self.write(&format!("{name} = "));
            let total = self.sum_with_total(roll)?;
            self.write("; ");
            self.names.push(name, total);
        }
        let mut total = self.sum(&group.sum)?;
        if let Some((relation, right)) = &group.versus {
            self.write(&format!(" {relation} "));
            total = relation.holds(total.cmp(&self.sum(right)?)).into();
        }
        self.names.pop(group.namings.len());
        Ok(total)
    }

    /// Rolls `sum`, and writes ` = total` after its working, unless the working is just that
    /// number.
    fn sum_with_total(&mut self, sum: &Sum) -> Result<i64, RollError> {
        let start = self.roll.working.len();
        let total = self.sum(sum)?;
        if self.roll.working[start..] != total.to_string() {
            self.write(&format!(" = {total}"));
        }
        Ok(total)
    }

    fn sum(&mut self, sum: &Sum) -> Result<i64, RollError> {
        let mut total = 0;
        for (index, product) in sum.0.iter().enumerate() {
            // A plain number after dice is set apart, so that it is not taken for a face.
            if let (1.., [Factor { negative, atom: Atom::Number(bonus), label }]) =
                (index, &product.0[..])
            {
                let bonus = if *negative { -bonus } else { *bonus };
                self.write(&format!(" ({bonus:+})"));
                self.label(label);
                total += bonus;
                continue;
            }
            let signs = if index == 0 { ["", "-"] } else { [" + ", " - "] };
            total += self.product(product, signs, false)?;
        }
        Ok(total)
    }

    /// Writes a label, if there is one. It goes in quotes, since square brackets mean a dropped
    /// die.
    fn label(&mut self, label: &Option<String>) {
        label.iter().for_each(|label| self.write(&format!(" \"{label}\"")));
    }

    /// Rolls a product. Its working starts with `signs[0]`, or with `signs[1]` if it is negative.
    /// `is_divided` says that a `/` follows.
    fn product(
        &mut self,
        Product(factors): &Product,
        mut signs: [&str; 2],
        is_divided: bool,
    ) -> Result<i64, RollError> {
        let mut product = 1;
        for Factor { negative, atom, label } in factors {
            self.write(signs[usize::from(*negative)]);
            signs = [" * ", " * -"];
            let value = self.atom(atom, is_divided || *negative || factors.len() > 1)?;
            self.label(label);
            product *= if *negative { -value } else { value };
        }
        Ok(product)
    }

    /// Rolls an atom. `is_operand` says that a sign or a factor applies to the whole atom, so
    /// several dice need brackets.
    fn atom(&mut self, atom: &Atom, is_operand: bool) -> Result<i64, RollError> {
        let is_one_number =
            |pool: &Pool| pool.count == 1 && pool.counts_as_thrown() && pool.kind.ends()[0] > 0;
        let opening = match atom {
            Atom::Number(_) | Atom::Name(_) | Atom::Quotient(..) => "",
            Atom::Dice(pool) if !is_operand || is_one_number(pool) => "",
            Atom::Extreme { highest: true, .. } => "max(",
            Atom::Extreme { highest: false, .. } => "min(",
            Atom::Repeat { .. } => "sum(",
            _ => "(",
        };
        self.write(opening);
        let value = match atom {
            Atom::Number(number) => {
                self.write(&number.to_string());
                *number
            }
            Atom::Name(name) => {
                self.write(name);
                *self.names.get(name)
            }
            Atom::Dice(pool) => self.pool(pool, pool.count)?,
            Atom::RolledDice { count, pool } => {
                let count = self.count(count, ["die", "dice"])?;
                self.pool(pool, count)?
            }
            Atom::Brackets(group) => self.group(group)?,
            Atom::Quotient(product, by) => {
                let whole = self.product(product, ["", "-"], true)?;
                self.write(&format!(" / {by}"));
                whole.div_euclid(*by)
            }
            Atom::Extreme { highest, of } => self.extreme(*highest, of)?,
            Atom::Repeat { count, each, .. } => self.repeat(count, each)?,
        };
        self.write(if opening.is_empty() { "" } else { ")" });
        Ok(value)
    }

    fn extreme(&mut self, highest: bool, of: &[Sum]) -> Result<i64, RollError> {
        let mut best = self.sum(&of[0])?;
        for sum in &of[1..] {
            self.write(", ");
            let next = self.sum(sum)?;
            best = if highest { best.max(next) } else { best.min(next) };
        }
        Ok(best)
    }

    fn repeat(&mut self, count: &Sum, each: &Group) -> Result<i64, RollError> {
        let count = match count.only() {
            Some(&Atom::Number(count)) => count as u32,
            _ => self.count(count, ["roll", "rolls"])?,
        };
        let mut total = 0;
        self.write(if count == 0 { "none" } else { "" });
        for index in 0..count {
            self.write(if index > 0 { ", " } else { "" });
            total += self.group(each)?;
        }
        Ok(total)
    }

    /// Rolls a number of dice or of rolls, and writes it as in "3 (+1) = 4 dice: ".
    fn count(&mut self, count: &Sum, [one, several]: [&str; 2]) -> Result<u32, RollError> {
        let count = match count.only() {
            Some(Atom::Brackets(Group { namings, sum, versus: None })) if namings.is_empty() => sum,
            _ => count,
        };
        let count = self.sum_with_total(count)?;
        self.write(&format!(" {}: ", if count == 1 { one } else { several }));
        // Only dice that are not random can explode past this limit.
        u32::try_from(count)
            .ok()
            .filter(|&count| count <= MOST_ROLLED)
            .ok_or(RollError::NoRandomness)
    }

    fn pool(&mut self, pool: &Pool, count: u32) -> Result<i64, RollError> {
        let table = Table::throw(pool, count, &mut self.roll.faces, self.throw)?;
        self.write(&table.shown(&self.roll.faces));
        self.roll.dropped.extend(table.left_out());
        for mark in table.marks(&self.roll.faces) {
            if !self.roll.marks.contains(&mark) {
                self.roll.marks.push(mark);
            }
        }
        Ok(table.total())
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.working, self.total)
    }
}
