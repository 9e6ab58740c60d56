//! Throwing one set of dice.

use std::ops::Range;

use super::Mark;
use crate::expression::pool::{Explosion, Pool};
use crate::{Die, RollError};

/// A function that throws a die with the given number of sides.
pub type Throw<'a> = dyn FnMut(u32) -> Result<Die, RollError> + 'a;

/// The dice of one set, as they lie on the table.
pub struct Table<'a> {
    pool: &'a Pool,
    dice: Vec<Thrown>,
}

/// One die after it has been thrown.
struct Thrown {
    value: i64,
    /// Where this die's faces are in the list of all that fell. Only a `!!` die has more than one.
    places: Range<usize>,
    fate: Fate,
}

/// Whether a thrown die counts towards the total, and if not, why.
#[derive(PartialEq)]
enum Fate {
    Kept,
    Dropped,
    Rerolled,
}

impl<'a> Table<'a> {
    /// Throws `count` of the pool's dice, and adds what falls to `faces`.
    pub fn throw(
        pool: &'a Pool,
        count: u32,
        faces: &mut Vec<i64>,
        throw: &mut Throw,
    ) -> Result<Self, RollError> {
        let mut table = Self { pool, dice: Vec::new() };
        let most_throws_per_die = pool.most_throws_per_die();
        for _ in 0..count {
            table.throw_die(most_throws_per_die, faces, throw)?;
        }
        let mut kept: Vec<&mut Thrown> =
            table.dice.iter_mut().filter(|die| die.fate == Fate::Kept).collect();
        for selection in &pool.selections {
            let sign = if selection.leaves_highest() { -1 } else { 1 };
            kept.sort_by_key(|die| (sign * pool.limited(die.value), die.places.start));
            let left = selection.leaves(kept.len() as u32);
            kept.drain(left as usize..).for_each(|die| die.fate = Fate::Dropped);
        }
        Ok(table)
    }

    /// Throws one die, with all its rerolls and explosions.
    fn throw_die(
        &mut self,
        most_throws_per_die: u64,
        faces: &mut Vec<i64>,
        throw: &mut Throw,
    ) -> Result<(), RollError> {
        let pool = self.pool;
        let mut may_reroll = true;
        let mut is_compounding = false;
        for _ in 0..most_throws_per_die {
            let value = pool.kind.face(throw(pool.sides())?.value());
            let places = faces.len()..faces.len() + 1;
            faces.push(value);
            if may_reroll && pool.is_rerolled(value) {
                self.dice.push(Thrown { value, places, fate: Fate::Rerolled });
                may_reroll = pool.reroll.as_ref().is_some_and(|reroll| !reroll.once);
                continue;
            }
            may_reroll = false;
            match self.dice.last_mut() {
                Some(die) if is_compounding => {
                    die.value += value;
                    die.places.end = places.end;
                }
                _ => self.dice.push(Thrown { value, places, fate: Fate::Kept }),
            }
            if !self.explodes(value) {
                return Ok(());
            }
            is_compounding = pool.explosion == Some(Explosion::Compound);
        }
        Err(RollError::NoRandomness)
    }

    fn explodes(&self, face: i64) -> bool {
        self.pool.explosion_test().is_some_and(|test| test.passes(face))
    }

    pub fn total(&self) -> i64 {
        let kept = self.dice.iter().filter(|die| die.fate == Fate::Kept);
        kept.map(|die| self.pool.worth(die.value)).sum()
    }

    /// The places of the faces that were dropped or thrown again.
    pub fn left_out(&self) -> impl Iterator<Item = usize> {
        self.dice.iter().filter(|die| die.fate != Fate::Kept).flat_map(|die| die.places.clone())
    }

    /// The marks that [`shown`](Self::shown) uses, with repeats.
    pub fn marks(&self, faces: &[i64]) -> impl Iterator<Item = Mark> {
        let of_die = |die: &Thrown| match die.fate {
            Fate::Rerolled => [Some(Mark::Rerolled), None],
            _ => [
                self.explodes(faces[die.places.start]).then_some(Mark::Exploded),
                (self.pool.limited(die.value) != die.value).then_some(Mark::Limited),
            ],
        };
        self.dice.iter().flat_map(of_die).flatten().chain(self.pool.success.map(|_| Mark::Counted))
    }

    pub fn shown(&self, faces: &[i64]) -> String {
        let each: Vec<_> = self.dice.iter().map(|die| self.die_shown(die, faces)).collect();
        if each.is_empty() { "none".into() } else { each.join(" ") }
    }

    fn die_shown(&self, die: &Thrown, faces: &[i64]) -> String {
        let throw = |&face: &i64| format!("{face}{}", if self.explodes(face) { "!" } else { "" });
        let mut throws = faces[die.places.clone()].iter().map(throw).collect::<Vec<_>>().join("+");
        let value = self.pool.limited(die.value);
        if value != die.value {
            throws += &format!("->{value}");
        }
        match die.fate {
            Fate::Rerolled => format!("[{}r]", die.value),
            Fate::Dropped => format!("[{throws}]"),
            Fate::Kept if self.pool.success.is_some_and(|test| test.passes(value)) => throws + "*",
            Fate::Kept => throws,
        }
    }
}
