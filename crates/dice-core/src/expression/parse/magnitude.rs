//! How far from zero a part of an expression, or any step towards it, can be.

use crate::expression::names::Names;
use crate::expression::pool::Pool;
use crate::expression::tree::{Atom, Group, Product, Sum};

/// The limit on any total. It is well within the whole numbers that an `f64`, and so JavaScript,
/// keeps exact.
pub const LARGEST_TOTAL: u64 = 1_000_000_000_000_000;
pub const TOO_LARGE: &str = "the limit for a total, and for each step towards it, is 10^15";

/// For each name in scope, how far from zero its total can be.
pub type Magnitudes = Names<u64>;

pub fn of_sum(sum: &Sum, names: &mut Magnitudes) -> u64 {
    sum.0.iter().map(|product| of_product(product, names)).fold(0, u64::saturating_add)
}

pub fn of_product(product: &Product, names: &mut Magnitudes) -> u64 {
    product.0.iter().map(|factor| of_atom(&factor.atom, names).max(1)).fold(1, u64::saturating_mul)
}

pub fn of_atom(atom: &Atom, names: &mut Magnitudes) -> u64 {
    match atom {
        Atom::Number(number) => number.unsigned_abs(),
        Atom::Name(name) => *names.get(name),
        Atom::Dice(pool) => of_die(pool).saturating_mul(pool.count.into()),
        Atom::RolledDice { count, pool } => of_die(pool).saturating_mul(of_sum(count, names)),
        Atom::Brackets(group) => of_group(group, names),
        Atom::Quotient(product, by) => of_product(product, names).div_ceil(by.unsigned_abs()),
        Atom::Extreme { of, .. } => of.iter().map(|sum| of_sum(sum, names)).max().unwrap_or(0),
        Atom::Repeat { count, each, .. } => {
            of_sum(count, names).saturating_mul(of_group(each, names))
        }
    }
}

fn of_group(group: &Group, names: &mut Magnitudes) -> u64 {
    if group.versus.is_some() {
        return 1;
    }
    for naming in &group.namings {
        let magnitude = of_sum(&naming.roll, names);
        names.push(&naming.name, magnitude);
    }
    let magnitude = of_sum(&group.sum, names);
    names.pop(group.namings.len());
    magnitude
}

fn of_die(pool: &Pool) -> u64 {
    let values = pool.kind.ends().into_iter().chain(pool.floor).chain(pool.cap);
    let throws = if pool.explodes() { pool.most_throws_per_die() } else { 1 };
    values.map(i64::unsigned_abs).max().unwrap_or(0).saturating_mul(throws)
}
