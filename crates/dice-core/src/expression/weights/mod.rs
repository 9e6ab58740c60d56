//! The weight of each total: its chance, or its number of throws.
//!
//! Weights are only ever added and multiplied. With no subtraction, the smallest chance keeps as
//! many digits as the largest.

mod dice;

use std::collections::BTreeMap;

use super::pool::Pool;
use super::tree::{Linear, Scaled};
pub use dice::Weight;
use dice::{add_die, keep_highest};

const MOST_TOTALS: f64 = 1e6;
/// In steps of about a nanosecond.
const MOST_WORK: f64 = 3e9;

/// Why the odds of an expression were not worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// It has, or may have, too many different totals.
    #[error("the limit for exact odds is 1,000,000 different totals")]
    Totals,
    /// It would take more than a few seconds.
    #[error("the limit for exact odds is 3,000,000,000 steps of work")]
    Work,
}

/// Each possible total, rising, with its weight.
pub fn of<W: Weight>(linear: &Linear) -> Result<Vec<(i64, W)>, TooLarge> {
    let mut lowest = linear.constant;
    let mut plain = BTreeMap::<i64, Vec<Pool>>::new();
    let mut parts = Vec::new();
    for &Scaled { times, pool } in &linear.pools {
        let kept = i64::from(pool.kept());
        let ends = [0, pool.sides() - 1]
            .map(|above| times * kept * (pool.lowest_face() + i64::from(above)));
        lowest += ends[0].min(ends[1]);
        if ends[0] == ends[1] {
            continue;
        }
        if pool.kept() == pool.count {
            // A die looks the same from either end, so its sign only moves the totals.
            plain.entry(times.abs()).or_default().push(pool);
        } else {
            let reversed = pool.keeps_highest() == (times < 0);
            parts.push(Part { step: times.abs(), dice: Dice::Highest { pool, reversed } });
        }
    }
    parts.extend(plain.into_iter().map(|(step, pools)| Part { step, dice: Dice::Plain(pools) }));
    let unit = parts.iter().fold(0, |unit, part| gcd(unit, part.step as u128)).max(1) as i64;
    parts.iter_mut().for_each(|part| part.step /= unit);
    parts.sort_by_key(|part| part.step);
    check_limits(&parts)?;

    let totals = parts.iter().fold(vec![(0, W::from(1))], |so_far, part| part.added_to(&so_far));
    Ok(totals.into_iter().map(|(above, weight)| (lowest + unit * above, weight)).collect())
}

/// Dice whose totals, counted from their lowest, are the multiples of `step` with no gaps.
struct Part {
    step: i64,
    dice: Dice,
}

enum Dice {
    Plain(Vec<Pool>),
    /// The lowest dice of a pool are its highest, seen from the other end.
    Highest {
        pool: Pool,
        reversed: bool,
    },
}

impl Part {
    fn totals(&self) -> f64 {
        let spread = |pool: &Pool| f64::from(pool.kept()) * f64::from(pool.sides() - 1);
        1.0 + match &self.dice {
            Dice::Plain(pools) => pools.iter().map(spread).sum(),
            Dice::Highest { pool, .. } => spread(pool),
        }
    }

    fn work(&self) -> f64 {
        match &self.dice {
            Dice::Plain(pools) => {
                2.0 * self.totals() * pools.iter().map(|pool| f64::from(pool.count)).sum::<f64>()
            }
            Dice::Highest { pool, .. } => {
                let [count, kept, sides] = [pool.count, pool.kept(), pool.sides()].map(f64::from);
                sides * (count * (kept + 4.0).powi(2) + 2.0 * (kept - 1.0) * self.totals())
            }
        }
    }

    fn weights<W: Weight>(&self) -> Vec<W> {
        match self.dice {
            Dice::Plain(ref pools) => {
                let dice = pools.iter().flat_map(|pool| (0..pool.count).map(|_| pool.sides()));
                dice.fold(vec![W::from(1)], |so_far, sides| add_die(&so_far, sides))
            }
            Dice::Highest { pool, reversed } => {
                let mut weights = keep_highest(pool.count, pool.sides(), pool.kept());
                if reversed {
                    weights.reverse();
                }
                weights
            }
        }
    }

    /// Pairs each total so far with each of its own.
    fn added_to<W: Weight>(&self, so_far: &[(i64, W)]) -> Vec<(i64, W)> {
        let own = self.weights::<W>();
        let highest = so_far[so_far.len() - 1].0 + self.step * (own.len() as i64 - 1);
        let pairs = so_far.iter().flat_map(|&(total, weight)| {
            own.iter()
                .zip(0..)
                .map(move |(&other, steps)| (total + self.step * steps, weight * other))
        });
        let add = |sum: &mut Option<W>, weight| *sum = Some(sum.map_or(weight, |sum| sum + weight));
        // A chance may round to 0, so a total that cannot come up is `None` instead.
        if (highest as f64) < MOST_TOTALS {
            let mut sums = vec![None; highest as usize + 1];
            pairs.for_each(|(total, weight)| add(&mut sums[total as usize], weight));
            (0..).zip(sums).filter_map(|(total, sum)| Some((total, sum?))).collect()
        } else {
            let mut sums = BTreeMap::new();
            pairs.for_each(|(total, weight)| add(sums.entry(total).or_default(), weight));
            sums.into_iter().filter_map(|(total, sum)| Some((total, sum?))).collect()
        }
    }
}

fn check_limits(parts: &[Part]) -> Result<(), TooLarge> {
    let (mut totals, mut highest, mut work) = (1.0, 0.0, 0.0);
    for part in parts {
        let pairs = totals * part.totals();
        highest += part.step as f64 * (part.totals() - 1.0);
        totals = pairs.min(highest + 1.0);
        if totals > MOST_TOTALS {
            return Err(TooLarge::Totals);
        }
        work += part.work() + 2.0 * pairs;
    }
    if work > MOST_WORK { Err(TooLarge::Work) } else { Ok(()) }
}

pub fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
