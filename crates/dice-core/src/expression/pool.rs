//! A set of identical dice with its modifiers, such as `4d6rr1kh3`.

use std::ops::Range;

use super::relation::{Relation, Test};

/// A set of identical dice that are thrown together, such as `4d6rr1kh3`. The modifiers apply in
/// the order of the fields.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pool {
    pub count: u32,
    pub kind: Kind,
    pub reroll: Option<Reroll>,
    pub explosion: Option<Explosion>,
    /// From `min3`: a lower die counts as this.
    pub floor: Option<i64>,
    /// From `max5`: a higher die counts as this.
    pub cap: Option<i64>,
    /// The keeps and drops, such as `kh3`. Each picks from the dice that the one before has left.
    pub selections: Vec<Selection>,
    /// From `cs>=8`: the dice that pass this test are counted, and not added up.
    pub success: Option<Test>,
}

/// The faces that a die has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Sides(u32),
    /// Shows -1, 0 or 1.
    Fudge,
    /// Faces listed as in `d{0,0,1}`, in the order written. They may repeat.
    Faces(Vec<i64>),
}

/// A rule for throwing a die again: once (`ro`), or for as long as it passes a test (`rr`).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reroll {
    /// A face that passes any of these is thrown again.
    pub on: Vec<Test>,
    pub once: bool,
}

/// A rule by which some faces earn an extra throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Explosion {
    /// `!`: the highest face adds a die.
    Highest,
    /// `!!`: the highest face adds a throw to its own die.
    Compound,
    /// `e`: a face that passes adds a die.
    On(Test),
}

/// Keeping, or else dropping, the `count` highest or lowest dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Selection {
    pub keeps: bool,
    pub highest: bool,
    pub count: u32,
}

/// A range of consecutive faces that are all rerolled alike and explode alike. Working by ranges
/// makes a die of a million sides no more work than one of six.
#[derive(Clone, Copy)]
pub struct Band {
    pub lowest: i64,
    pub highest: i64,
    pub is_rerolled: bool,
    pub explodes: bool,
    /// Whether a die can still show one of these faces once its rerolls are done.
    pub can_stand: bool,
}

impl Band {
    pub fn sides(&self) -> u32 {
        (self.highest - self.lowest + 1) as u32
    }
}

impl Kind {
    pub fn sides(&self) -> u32 {
        match self {
            Self::Sides(sides) => *sides,
            Self::Fudge => 3,
            Self::Faces(faces) => faces.len() as u32,
        }
    }

    /// What is on a side, counted from 1.
    pub fn face(&self, side: u32) -> i64 {
        match self {
            Self::Sides(_) => side.into(),
            Self::Fudge => i64::from(side) - 2,
            Self::Faces(faces) => faces[side as usize - 1],
        }
    }

    /// The lowest face and the highest.
    pub fn ends(&self) -> [i64; 2] {
        match self {
            Self::Faces(faces) => {
                faces.iter().fold([i64::MAX, i64::MIN], |[lowest, highest], &face| {
                    [lowest.min(face), highest.max(face)]
                })
            }
            _ => [self.face(1), self.face(self.sides())],
        }
    }

    /// Whether any face of the die passes `test`.
    pub fn any_passes(&self, test: Test) -> bool {
        let [lowest, highest] = self.ends();
        match self {
            Self::Faces(faces) => faces.iter().any(|&face| test.passes(face)),
            _ => [lowest, test.face.clamp(lowest, highest), highest]
                .into_iter()
                .any(|face| test.passes(face)),
        }
    }

    pub fn shows(&self, face: i64) -> bool {
        self.any_passes(Test { relation: Relation::Equal, face })
    }

    /// Whether a number is between the die's lowest face and its highest.
    pub fn spans(&self, number: i64) -> bool {
        let [lowest, highest] = self.ends();
        (lowest..=highest).contains(&number)
    }
}

impl Selection {
    /// How many dice are left when this keep or drop is applied to `dice` dice. A rolled number of
    /// dice may be fewer than `count`.
    pub fn leaves(self, dice: u32) -> u32 {
        if self.keeps { self.count.min(dice) } else { dice.saturating_sub(self.count) }
    }

    /// Whether the dice that are left are the highest, as after keeping the highest or dropping the
    /// lowest.
    pub fn leaves_highest(self) -> bool {
        self.keeps == self.highest
    }
}

impl Pool {
    pub fn new(count: u32, kind: Kind) -> Self {
        Self {
            count,
            kind,
            reroll: None,
            explosion: None,
            floor: None,
            cap: None,
            selections: Vec::new(),
            success: None,
        }
    }

    pub fn with_count(&self, count: u32) -> Self {
        Self { count, ..self.clone() }
    }

    pub fn sides(&self) -> u32 {
        self.kind.sides()
    }

    /// Whether each die is thrown once, and counts as it falls.
    pub fn counts_as_thrown(&self) -> bool {
        let has_limit = self.floor.or(self.cap).is_some();
        self.reroll.is_none() && self.explosion.is_none() && !has_limit && self.success.is_none()
    }

    pub fn is_rerolled(&self, face: i64) -> bool {
        self.reroll.iter().flat_map(|reroll| &reroll.on).any(|test| test.passes(face))
    }

    /// The test that a face passes to explode.
    pub fn explosion_test(&self) -> Option<Test> {
        Some(match self.explosion? {
            Explosion::On(test) => test,
            _ => Test { relation: Relation::Equal, face: self.kind.ends()[1] },
        })
    }

    /// Whether each throw of an explosion is a die of its own.
    pub fn explodes_into_dice(&self) -> bool {
        self.explosion.is_some_and(|explosion| explosion != Explosion::Compound)
    }

    /// A die's value, held between the floor and the cap.
    pub fn limited(&self, value: i64) -> i64 {
        value.clamp(self.floor.unwrap_or(i64::MIN), self.cap.unwrap_or(i64::MAX))
    }

    /// What a kept die of this value adds to the total.
    pub fn worth(&self, value: i64) -> i64 {
        let value = self.limited(value);
        self.success.map_or(value, |test| test.passes(value).into())
    }

    pub fn bands(&self) -> Vec<Band> {
        let exploding = self.explosion_test();
        let is_for_ever = self.reroll.as_ref().is_some_and(|reroll| !reroll.once);
        let band = |lowest, highest| {
            let is_rerolled = self.is_rerolled(lowest);
            let explodes = exploding.is_some_and(|test| test.passes(lowest));
            Band {
                lowest,
                highest,
                is_rerolled,
                explodes,
                can_stand: !(is_rerolled && is_for_ever),
            }
        };
        if let Kind::Faces(faces) = &self.kind {
            return faces.iter().map(|&face| band(face, face)).collect();
        }
        // A test's result can change only at its own face, or just after it.
        let [lowest, highest] = self.kind.ends();
        let tests = self.reroll.iter().flat_map(|reroll| &reroll.on).chain(&exploding);
        let mut starts: Vec<_> = tests.flat_map(|test| [test.face, test.face + 1]).collect();
        starts.retain(|&start| start > lowest && start <= highest);
        starts.extend([lowest, highest + 1]);
        starts.sort_unstable();
        starts.dedup();
        starts.windows(2).map(|pair| band(pair[0], pair[1] - 1)).collect()
    }

    /// How many of a die's sides are in the bands that `is_counted` picks.
    pub fn sides_that(&self, is_counted: impl Fn(&Band) -> bool) -> u32 {
        self.bands().iter().filter(|band| is_counted(band)).map(Band::sides).sum()
    }

    /// Whether an explosion can happen at all.
    pub fn explodes(&self) -> bool {
        self.explosion.is_some() && self.sides_that(|band| band.explodes && band.can_stand) > 0
    }

    /// The chance that one throw shows a face that explodes.
    pub fn chance_of_exploding(&self) -> f64 {
        f64::from(self.sides_that(|band| band.explodes)) / f64::from(self.sides())
    }

    /// About how many throws one die takes on average. It is infinite if they never end.
    pub fn throws_a_die(&self) -> f64 {
        let further = |chance: f64| chance / (1.0 - chance);
        let rerolls = self.reroll.as_ref().map_or(0.0, |reroll| {
            let again =
                f64::from(self.sides_that(|band| band.is_rerolled)) / f64::from(self.sides());
            if reroll.once { again } else { further(again) }
        });
        1.0 + rerolls + self.explosion.map_or(0.0, |_| further(self.chance_of_exploding()))
    }

    /// The most throws allowed for one die, with its rerolls and explosions. A fair die needs more
    /// with a chance below 1e-40.
    pub fn most_throws_per_die(&self) -> u64 {
        1000 + 100 * self.throws_a_die() as u64
    }

    /// How many equally likely outcomes one die has, with its rerolls but before any explosion.
    pub fn ways(&self) -> u64 {
        match &self.reroll {
            None => self.sides().into(),
            Some(reroll) if reroll.once => u64::from(self.sides()).pow(2),
            Some(_) => self.sides_that(|band| band.can_stand).into(),
        }
    }

    /// The places of the dice that count, when they are sorted with the highest first.
    pub fn kept(&self) -> Range<u32> {
        self.selections.iter().fold(0..self.count, |kept, selection| {
            let left = selection.leaves(kept.end - kept.start);
            if selection.leaves_highest() {
                kept.start..kept.start + left
            } else {
                kept.end - left..kept.end
            }
        })
    }
}
