//! An expression as it was written.

use super::pool::Pool;
use super::relation::Relation;

/// A whole expression, or what stands in brackets or is repeated: `r=2d6; r+r >= 10`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    /// The named rolls, which are in scope to the end of the group.
    pub namings: Vec<Naming>,
    pub sum: Sum,
    /// What the sum is compared with. The group is then 1 or 0.
    pub versus: Option<(Relation, Sum)>,
}

/// A roll that is given a name: `r=2d6+1;`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Naming {
    pub name: String,
    pub roll: Sum,
}

/// Terms to add up. Each has its sign in its first factor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum(pub Vec<Product>);

/// Factors to multiply.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Product(pub Vec<Factor>);

/// An [`Atom`] with its sign and its label.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Factor {
    pub negative: bool,
    pub atom: Atom,
    pub label: Option<String>,
}

/// An operand of the arithmetic: a number, a name, dice, brackets, a division or a function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Atom {
    Number(i64),
    Name(String),
    Dice(Pool),
    /// A rolled number of dice: `(d4+1)d6`. `pool.count` is the most that `count` can come to.
    RolledDice {
        count: Sum,
        pool: Pool,
    },
    Brackets(Group),
    /// A product divided by a number. It takes in everything before its `/`, so it is always the
    /// first factor of its own product.
    Quotient(Product, i64),
    /// `max(…)` if `highest` is set, or else `min(…)`.
    Extreme {
        highest: bool,
        of: Vec<Sum>,
    },
    /// `sum(count, each)`, and the most that the count can come to.
    Repeat {
        count: Sum,
        each: Group,
        most: u32,
    },
}

impl Group {
    /// The factors directly inside, left to right, without those nested in them.
    pub fn factors(&self) -> Vec<&Factor> {
        let rolls = self.namings.iter().map(|naming| &naming.roll);
        let sums = rolls.chain([&self.sum]).chain(self.versus.iter().map(|(_, right)| right));
        sums.flat_map(Sum::factors).collect()
    }

    pub fn factors_mut(&mut self) -> Vec<&mut Factor> {
        let rolls = self.namings.iter_mut().map(|naming| &mut naming.roll);
        let sums =
            rolls.chain([&mut self.sum]).chain(self.versus.iter_mut().map(|(_, right)| right));
        sums.flat_map(Sum::factors_mut).collect()
    }

    /// Every factor in the group, at any depth.
    pub fn all_factors(&self) -> Vec<&Factor> {
        self.factors().into_iter().flat_map(Factor::with_all_inside).collect()
    }

    /// Changes every atom in the group, at any depth.
    pub fn change_all(&mut self, change: &mut impl FnMut(&mut Atom)) {
        self.factors_mut().into_iter().for_each(|factor| factor.atom.change_all(change));
    }

    /// Every set of dice in the group, left to right.
    pub fn pools(&self) -> impl Iterator<Item = &Pool> {
        self.all_factors().into_iter().filter_map(|factor| factor.atom.pool())
    }

    /// The group's label, if it has just one.
    pub fn only_label(&self) -> Option<&str> {
        let labels: Vec<_> =
            self.all_factors().into_iter().flat_map(|factor| &factor.label).collect();
        if let [label] = labels[..] { Some(label) } else { None }
    }
}

impl Sum {
    pub fn of(atom: Atom) -> Self {
        Self(vec![Product::of(atom)])
    }

    pub fn factors(&self) -> impl Iterator<Item = &Factor> {
        self.0.iter().flat_map(|product| &product.0)
    }

    pub fn factors_mut(&mut self) -> impl Iterator<Item = &mut Factor> {
        self.0.iter_mut().flat_map(|product| &mut product.0)
    }

    /// The sum's one atom, if it consists of just that, with no minus sign.
    pub fn only(&self) -> Option<&Atom> {
        let [Product(factors)] = &self.0[..] else { return None };
        let [Factor { negative: false, atom, .. }] = &factors[..] else { return None };
        Some(atom)
    }
}

impl Product {
    pub fn of(atom: Atom) -> Self {
        Self(vec![Factor { negative: false, atom, label: None }])
    }
}

impl Factor {
    pub fn with_all_inside(&self) -> Vec<&Self> {
        let inside = self.atom.factors().into_iter().flat_map(Self::with_all_inside);
        [self].into_iter().chain(inside).collect()
    }
}

impl Atom {
    /// The factors directly inside, left to right, without those nested in them.
    pub fn factors(&self) -> Vec<&Factor> {
        match self {
            Self::Number(_) | Self::Name(_) | Self::Dice(_) => Vec::new(),
            Self::RolledDice { count, .. } => count.factors().collect(),
            Self::Brackets(group) => group.factors(),
            Self::Quotient(product, _) => product.0.iter().collect(),
            Self::Extreme { of, .. } => of.iter().flat_map(Sum::factors).collect(),
            Self::Repeat { count, each, .. } => count.factors().chain(each.factors()).collect(),
        }
    }

    pub fn factors_mut(&mut self) -> Vec<&mut Factor> {
        match self {
            Self::Number(_) | Self::Name(_) | Self::Dice(_) => Vec::new(),
            Self::RolledDice { count, .. } => count.factors_mut().collect(),
            Self::Brackets(group) => group.factors_mut(),
            Self::Quotient(product, _) => product.0.iter_mut().collect(),
            Self::Extreme { of, .. } => of.iter_mut().flat_map(Sum::factors_mut).collect(),
            Self::Repeat { count, each, .. } => {
                count.factors_mut().chain(each.factors_mut()).collect()
            }
        }
    }

    fn change_all(&mut self, change: &mut impl FnMut(&mut Self)) {
        change(self);
        self.factors_mut().into_iter().for_each(|factor| factor.atom.change_all(change));
    }

    pub fn pool(&self) -> Option<&Pool> {
        let (Self::Dice(pool) | Self::RolledDice { pool, .. }) = self else { return None };
        Some(pool)
    }

    pub fn pool_mut(&mut self) -> Option<&mut Pool> {
        let (Self::Dice(pool) | Self::RolledDice { pool, .. }) = self else { return None };
        Some(pool)
    }
}
