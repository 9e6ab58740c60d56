//! The weight of each total: its chance, or its number of throws.
//!
//! Weights are only ever added and multiplied. With no subtraction, the smallest chance keeps as
//! many digits as the largest.
//!
//! An exact fraction comes from the same steps as a chance, by counting throws in whole numbers.
//!
//! A named roll is taken one total at a time. The terms that use it are worked out with the name
//! fixed at that total, and the results are mixed by the totals' weights. A rolled number of dice
//! is mixed in the same way. `sum` finds the weights of one roll, and doubles them up.

mod list;
mod parts;
mod plain;
mod pool;
mod reach;
mod size;
mod weight;

use super::linear::{Linear, Scaled, Term};
use super::names::Names;
use list::List;
use parts::{Method, Part, parts};
use plain::{add_die, keep_highest};
pub use reach::Cutoff;
pub use size::{NameEnds, Size, TooLarge};
pub use weight::{Weight, gcd};

pub fn size(linear: &Linear, cutoff: Cutoff) -> Size {
    Size::of(linear, cutoff, &mut Names::new())
}

pub fn of<W: Weight>(linear: &Linear, cutoff: Cutoff) -> Result<List<W>, TooLarge> {
    size(linear, cutoff).check::<W>()?;
    Ok(weigh(linear, cutoff, &mut Names::new()))
}

/// The weight of each total of `linear`. `names` has the total that each named roll has come to.
fn weigh<W: Weight>(linear: &Linear, cutoff: Cutoff, names: &mut Names<i64>) -> List<W> {
    let (constant, parts) = parts(linear);
    let each = parts.iter().map(|part| weigh_part(part, cutoff, names));
    each.fold(list::certain(constant), |so_far, part| list::sum(&so_far, &part))
}

fn weigh_part<W: Weight>(part: &Part, cutoff: Cutoff, names: &mut Names<i64>) -> List<W> {
    let weights = match part.method {
        Method::Plain(ref pools) => {
            let dice = pools.iter().flat_map(|pool| (0..pool.count).map(|_| pool.sides()));
            dice.fold(vec![W::from(1)], |so_far, sides| add_die(&so_far, sides))
        }
        Method::Highest { pool, reversed } => {
            let mut weights = keep_highest(pool.count, pool.sides(), pool.kept().len() as u32);
            if reversed {
                weights.reverse();
            }
            weights
        }
        Method::General(Scaled { times, term }) => {
            return list::mapped(weigh_term(term, cutoff, names), |total| times * total);
        }
    };
    (0..).map(|steps| steps * part.spacing).zip(weights).collect()
}

fn weigh_term<W: Weight>(term: &Term, cutoff: Cutoff, names: &mut Names<i64>) -> List<W> {
    let mut each = |all: &[Linear], join: fn(&List<W>, &List<W>) -> List<W>| {
        let lists = all.iter().map(|linear| weigh(linear, cutoff, names));
        lists.reduce(|so_far, next| join(&so_far, &next)).unwrap_or_default()
    };
    match term {
        Term::Dice(pool) => pool::weights(pool, cutoff),
        Term::Product(factors) => each(factors, list::product),
        Term::Highest(choices) => each(choices, list::higher),
        Term::Quotient(whole, by) => {
            list::mapped(weigh(whole, cutoff, names), |total| total.div_euclid(*by))
        }
        Term::Holds(difference, relation) => {
            let holds = |total: i64| relation.holds(total.cmp(&0)).into();
            list::mapped(weigh(difference, cutoff, names), holds)
        }
        Term::Name(name) => list::certain(*names.get(name)),
        Term::Named { name, roll, body } => list::mixture(&weigh(roll, cutoff, names), |total| {
            names.push(name, total);
            let weights = weigh(body, cutoff, names);
            names.pop(1);
            weights
        }),
        Term::Repeat { count, each } => {
            let counts = weigh(count, cutoff, names);
            let most = counts[counts.len() - 1].0;
            list::repeats(&counts, &weigh(each, cutoff.shared_by(most as f64), names))
        }
        Term::Picked { count, pool } => list::mixture(&weigh(count, cutoff, names), |dice| {
            pool::weights(&pool.with_count(dice as u32), cutoff)
        }),
    }
}
