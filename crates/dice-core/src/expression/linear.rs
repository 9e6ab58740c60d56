//! An expression multiplied out: a constant, plus a multiple of each term that has dice.
//!
//! The parser has bounded every part, so none of this arithmetic can overflow.

use super::pool::Pool;
use super::relation::Relation;
use super::tree::{Atom, Factor, Group, Naming, Product, Sum};

/// An expression multiplied out: a constant, plus a multiple of each [`Term`].
#[derive(Default)]
pub struct Linear {
    pub constant: i64,
    pub terms: Vec<Scaled>,
}

/// A [`Term`] multiplied by a whole number.
pub struct Scaled {
    pub times: i64,
    pub term: Term,
}

/// A part of an expression that is not a constant, and cannot be multiplied out any further.
pub enum Term {
    Dice(Pool),
    Product(Vec<Linear>),
    Quotient(Linear, i64),
    Highest(Vec<Linear>),
    /// A comparison with zero, worth 1 or 0. `3d6>=15` is stored as `3d6-15` and `AtLeast`.
    Holds(Linear, Relation),
    Name(String),
    /// `roll` is made once, and `body` uses its total by that name.
    Named {
        name: String,
        roll: Linear,
        body: Linear,
    },
    /// The sum of `count` separate rolls of `each`.
    Repeat {
        count: Linear,
        each: Linear,
    },
    /// A rolled number of dice, of which only some are kept.
    Picked {
        count: Linear,
        pool: Pool,
    },
}

impl Linear {
    fn of(term: Term) -> Self {
        Self { constant: 0, terms: vec![Scaled { times: 1, term }] }
    }

    fn plus(mut self, other: Self) -> Self {
        self.constant += other.constant;
        self.terms.extend(other.terms);
        self
    }

    fn times(mut self, factor: i64) -> Self {
        self.constant *= factor;
        self.terms.iter_mut().for_each(|scaled| scaled.times *= factor);
        self
    }

    /// Binds a name to its roll. The odds of the terms that use the name are worked out once for
    /// each total of that roll, so the other terms are left outside the binding.
    fn with_name(self, Naming { name, roll }: &Naming) -> Self {
        let (using, others): (Vec<_>, _) =
            self.terms.into_iter().partition(|scaled| scaled.term.uses(name));
        let outside = Self { constant: self.constant, terms: others };
        if using.is_empty() {
            return outside;
        }
        let body = Self { constant: 0, terms: using };
        outside.plus(Self::of(Term::Named { name: name.clone(), roll: roll.linear(), body }))
    }

    fn uses(&self, name: &str) -> bool {
        self.terms.iter().any(|scaled| scaled.term.uses(name))
    }
}

impl Term {
    fn uses(&self, wanted: &str) -> bool {
        match self {
            Self::Dice(_) => false,
            Self::Name(name) => name == wanted,
            Self::Product(all) | Self::Highest(all) => all.iter().any(|one| one.uses(wanted)),
            Self::Quotient(one, _) | Self::Holds(one, _) | Self::Picked { count: one, .. } => {
                one.uses(wanted)
            }
            Self::Named { name, roll, body } => {
                roll.uses(wanted) || name != wanted && body.uses(wanted)
            }
            Self::Repeat { count, each } => count.uses(wanted) || each.uses(wanted),
        }
    }
}

impl Group {
    pub fn linear(&self) -> Linear {
        match &self.versus {
            Some((relation, right)) => {
                let difference = self.sum.linear().plus(right.linear().times(-1));
                Linear::of(Term::Holds(self.with_names(difference), *relation))
            }
            None => self.with_names(self.sum.linear()),
        }
    }

    fn with_names(&self, body: Linear) -> Linear {
        self.namings.iter().rev().fold(body, Linear::with_name)
    }
}

impl Sum {
    pub fn linear(&self) -> Linear {
        self.0.iter().map(Product::linear).fold(Linear::default(), Linear::plus)
    }
}

impl Product {
    fn linear(&self) -> Linear {
        let (numbers, mut dice): (Vec<_>, Vec<_>) =
            self.0.iter().map(Factor::linear).partition(|factor| factor.terms.is_empty());
        let product = match dice.len() {
            0 => Linear { constant: 1, terms: Vec::new() },
            1 => dice.remove(0),
            _ => Linear::of(Term::Product(dice)),
        };
        product.times(numbers.iter().map(|number| number.constant).product())
    }
}

impl Factor {
    fn linear(&self) -> Linear {
        self.atom.linear().times(if self.negative { -1 } else { 1 })
    }
}

impl Atom {
    fn linear(&self) -> Linear {
        Linear::of(match self {
            Self::Number(number) => return Linear { constant: *number, terms: Vec::new() },
            Self::Brackets(group) => return group.linear(),
            // `min(a, b)` is `-max(-a, -b)`.
            Self::Extreme { highest, of } => {
                let sign = if *highest { 1 } else { -1 };
                let each = of.iter().map(|sum| sum.linear().times(sign));
                return Linear::of(Term::Highest(each.collect())).times(sign);
            }
            Self::Name(name) => Term::Name(name.clone()),
            Self::Dice(pool) => Term::Dice(pool.clone()),
            Self::Quotient(product, by) => Term::Quotient(product.linear(), *by),
            Self::Repeat { count, each, .. } => {
                Term::Repeat { count: count.linear(), each: each.linear() }
            }
            Self::RolledDice { count, pool } if pool.selections.is_empty() => Term::Repeat {
                count: count.linear(),
                each: Linear::of(Term::Dice(pool.with_count(1))),
            },
            Self::RolledDice { count, pool } => {
                Term::Picked { count: count.linear(), pool: pool.clone() }
            }
        })
    }
}
