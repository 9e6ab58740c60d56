use std::fmt;

use super::pool::Pool;
use super::tree::{Atom, Factor, Product, Sum};
use crate::{Die, RollError, Roller};

/// One roll of an [`Expression`](super::Expression).
///
/// It is shown as its working, with dropped dice in square brackets: `5 [2] 6 5 (+1) = 17`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    total: i64,
    faces: Vec<i64>,
    dropped: Vec<usize>,
    working: String,
}

impl Roll {
    /// What it comes to.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// Every face that fell, in order.
    pub fn faces(&self) -> &[i64] {
        &self.faces
    }

    /// The places in [`faces`](Self::faces), from 0, that do not count. Of equal dice, the
    /// leftmost stay.
    pub fn dropped(&self) -> &[usize] {
        &self.dropped
    }

    pub(super) fn of(sum: &Sum, roller: &mut dyn Roller) -> Result<Self, RollError> {
        let mut roll =
            Self { total: 0, faces: Vec::new(), dropped: Vec::new(), working: String::new() };
        roll.total = roll.sum(sum, roller)?;
        Ok(roll)
    }

    fn sum(&mut self, sum: &Sum, roller: &mut dyn Roller) -> Result<i64, RollError> {
        let mut total = 0;
        for (index, Product(factors)) in sum.0.iter().enumerate() {
            // A plain number after dice is set apart, so that it is not taken for a face.
            if let (1.., [bonus @ Factor { atom: Atom::Number(_), .. }]) = (index, &factors[..]) {
                let bonus = bonus.linear().constant;
                self.working += &format!(" ({bonus:+})");
                total += bonus;
                continue;
            }
            let mut product = 1;
            for (place, Factor { negative, atom }) in factors.iter().enumerate() {
                self.working += match (index, place, negative) {
                    (0, 0, false) => "",
                    (0, 0, true) => "-",
                    (_, 0, false) => " + ",
                    (_, 0, true) => " - ",
                    (_, _, false) => " * ",
                    (_, _, true) => " * -",
                };
                let value = self.atom(atom, *negative || factors.len() > 1, roller)?;
                product *= if *negative { -value } else { value };
            }
            total += product;
        }
        Ok(total)
    }

    /// `bound` says that a sign or a factor applies to all of it.
    fn atom(
        &mut self,
        atom: &Atom,
        bound: bool,
        roller: &mut dyn Roller,
    ) -> Result<i64, RollError> {
        let brackets = match atom {
            Atom::Number(_) => false,
            Atom::Dice(pool) => bound && (pool.count > 1 || pool.lowest_face() < 0),
            Atom::Brackets(_) => true,
        };
        self.working.extend(brackets.then_some('('));
        let value = match atom {
            Atom::Number(number) => {
                self.working += &number.to_string();
                *number
            }
            Atom::Dice(pool) => self.pool(*pool, roller)?,
            Atom::Brackets(sum) => self.sum(sum, roller)?,
        };
        self.working.extend(brackets.then_some(')'));
        Ok(value)
    }

    fn pool(&mut self, pool: Pool, roller: &mut dyn Roller) -> Result<i64, RollError> {
        let first = self.faces.len();
        for _ in 0..pool.count {
            let pips = Die::new(pool.sides(), roller)?.value();
            self.faces.push(i64::from(pips) - 1 + pool.lowest_face());
        }
        // The sort is stable, so the leftmost of equal dice come first.
        let mut places: Vec<usize> = (first..self.faces.len()).collect();
        places.sort_by_key(|&place| {
            if pool.keeps_highest() { -self.faces[place] } else { self.faces[place] }
        });
        let (kept, dropped) = places.split_at_mut(pool.kept() as usize);
        dropped.sort_unstable();
        self.dropped.extend(&*dropped);
        let shown = |place: usize| match dropped.binary_search(&place) {
            Ok(_) => format!("[{}]", self.faces[place]),
            Err(_) => self.faces[place].to_string(),
        };
        self.working += &(first..self.faces.len()).map(shown).collect::<Vec<_>>().join(" ");
        Ok(kept.iter().map(|&place| self.faces[place]).sum())
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.working, self.total)
    }
}
