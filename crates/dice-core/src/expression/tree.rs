//! An expression as it was written.

use std::cmp::Ordering;
use std::fmt;

use super::pool::Pool;

/// Terms to add up. Each has its sign in its first factor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum(pub Vec<Product>);

/// Factors to multiply. At most one has dice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Product(pub Vec<Factor>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Factor {
    pub negative: bool,
    pub atom: Atom,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Atom {
    Number(i64),
    Dice(Pool),
    Brackets(Sum),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    AtLeast,
    More,
}

impl Relation {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::AtLeast => order.is_ge(),
            Self::More => order.is_gt(),
        }
    }
}

/// An expression multiplied out: a constant, plus a multiple of each pool.
#[derive(Default)]
pub struct Linear {
    pub constant: i64,
    pub pools: Vec<Scaled>,
}

#[derive(Clone, Copy)]
pub struct Scaled {
    pub times: i64,
    pub pool: Pool,
}

impl Linear {
    pub fn plus(mut self, other: Self) -> Self {
        self.constant += other.constant;
        self.pools.extend(other.pools);
        self
    }

    pub fn times(mut self, factor: i64) -> Self {
        self.constant *= factor;
        self.pools.iter_mut().for_each(|scaled| scaled.times *= factor);
        self
    }
}

// The parser has bounded every part with `size`, so none of this arithmetic can overflow.

impl Sum {
    pub fn linear(&self) -> Linear {
        self.0.iter().map(Product::linear).fold(Linear::default(), Linear::plus)
    }

    /// How far from zero it, or any step towards it, can be.
    pub fn size(&self) -> u64 {
        self.0.iter().map(Product::size).fold(0, u64::saturating_add)
    }
}

impl Product {
    fn linear(&self) -> Linear {
        let multiply = |so_far: Linear, next: Linear| {
            if next.pools.is_empty() {
                so_far.times(next.constant)
            } else {
                next.times(so_far.constant)
            }
        };
        self.0.iter().map(Factor::linear).reduce(multiply).unwrap_or_default()
    }

    pub fn size(&self) -> u64 {
        self.0.iter().map(|factor| factor.size().max(1)).fold(1, u64::saturating_mul)
    }
}

impl Factor {
    pub fn linear(&self) -> Linear {
        let plain = match &self.atom {
            Atom::Number(number) => Linear { constant: *number, pools: Vec::new() },
            Atom::Dice(pool) => {
                Linear { constant: 0, pools: vec![Scaled { times: 1, pool: *pool }] }
            }
            Atom::Brackets(sum) => sum.linear(),
        };
        plain.times(if self.negative { -1 } else { 1 })
    }

    fn size(&self) -> u64 {
        match &self.atom {
            Atom::Number(number) => number.unsigned_abs(),
            Atom::Dice(pool) => u64::from(pool.count) * u64::from(pool.sides()),
            Atom::Brackets(sum) => sum.size(),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (term, Product(factors)) in self.0.iter().enumerate() {
            for (place, Factor { negative, atom }) in factors.iter().enumerate() {
                f.write_str(match (place, negative) {
                    (0, true) => "-",
                    (0, false) if term == 0 => "",
                    (0, false) => "+",
                    (_, true) => "*-",
                    (_, false) => "*",
                })?;
                match atom {
                    Atom::Number(number) => write!(f, "{number}")?,
                    Atom::Dice(pool) => write!(f, "{pool}")?,
                    Atom::Brackets(sum) => write!(f, "({sum})")?,
                }
            }
        }
        Ok(())
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::AtLeast => ">=",
            Self::More => ">",
        })
    }
}
