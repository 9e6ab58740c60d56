//! Estimates of the time and memory that an expression's odds will take, made before any work.
//!
//! Work is counted in steps of about a nanosecond. Each figure here mirrors a loop in another file
//! of this folder, which its comment names. `cargo bench` times the largest jobs that the limits
//! let through.

use super::parts::{Method, Part, parts};
use super::reach::{self, Cutoff, DieBounds, times};
use super::weight::gcd;
use crate::expression::linear::{Linear, Term};
use crate::expression::names::Names;
use crate::expression::pool::{Kind, Pool};

const MOST_TOTALS: f64 = 1e6;
const MOST_WORK: f64 = 3e9;
/// The most bytes for the weights that are held at one time. The step under way takes up to as much
/// again.
const MOST_BYTES: f64 = 140e6;

/// The steps to multiply two weights, and add that to a third.
const PAIR: f64 = 2.0;
/// The steps for a total that has to be sorted into its place.
const SORTED: f64 = 40.0;
/// The steps that it takes just to start on a part, with its lists.
const START: f64 = 400.0;

/// Why the odds of an expression were not worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// The expression has, or may have, too many different totals.
    #[error("the limit for exact odds is 1,000,000 different totals")]
    Totals,
    /// The work would take more than a few seconds.
    #[error("the limit for exact odds is 3,000,000,000 steps of work")]
    Work,
    /// The work would hold too many totals in memory at once.
    #[error("the limit for exact odds is 300 MB of memory")]
    Memory,
}

/// Bounds on an expression's totals, and on the time and memory that its odds will take.
#[derive(Clone, Copy)]
pub struct Size {
    pub lowest: f64,
    pub highest: f64,
    /// Any two totals differ by a multiple of this.
    spacing: u128,
    /// An upper bound on the number of different totals.
    totals: f64,
    /// An upper bound on the length of any list of totals made during the work.
    longest: f64,
    /// An upper bound on the number of weights held at once during the work.
    held: f64,
    work: f64,
    /// Set-up work, too small to matter once. `for_each_total` adds it to `work`, because there it
    /// is repeated for every total.
    overhead: f64,
}

/// The lowest and highest total of each named roll. A name has one total at a time, so no more is
/// needed to estimate the work.
pub type NameEnds = Names<[f64; 2]>;

impl Size {
    pub fn of(linear: &Linear, cutoff: Cutoff, names: &mut NameEnds) -> Self {
        let (constant, parts) = parts(linear);
        let mut sum = Self::one_of([constant as f64; 2]);
        for part in &parts {
            let part = Self::of_part(part, cutoff, names);
            let ends = [sum.lowest + part.lowest, sum.highest + part.highest];
            // `list::sum` pairs each total of one with each of the other.
            sum = sum.joined(part, ends, gcd(sum.spacing, part.spacing), sum.totals * part.totals);
        }
        sum
    }

    /// Checks that the work is within the limits, for weights of type `W`.
    pub fn check<W>(self) -> Result<(), TooLarge> {
        match self {
            _ if self.longest > MOST_TOTALS => Err(TooLarge::Totals),
            _ if self.work > MOST_WORK => Err(TooLarge::Work),
            _ if self.held * size_of::<(i64, W)>() as f64 > MOST_BYTES => Err(TooLarge::Memory),
            _ => Ok(()),
        }
    }

    pub fn ends(self) -> [f64; 2] {
        [self.lowest, self.highest]
    }

    /// The size of a list that has every whole number from `lowest` to `highest`.
    fn all_of([lowest, highest]: [f64; 2], work: f64) -> Self {
        let totals = highest - lowest + 1.0;
        Self {
            lowest,
            highest,
            spacing: 1,
            totals,
            longest: totals,
            held: totals,
            work,
            overhead: START,
        }
    }

    /// The size of a single total, which lies somewhere between two bounds.
    fn one_of(ends: [f64; 2]) -> Self {
        Self { spacing: 0, totals: 1.0, longest: 1.0, held: 1.0, ..Self::all_of(ends, 0.0) }
    }

    /// The size of combining `self` with `other`, which goes through `pairs` pairs of totals.
    fn joined(self, other: Self, [lowest, highest]: [f64; 2], spacing: u128, pairs: f64) -> Self {
        let places = (highest - lowest) / spacing.max(1) as f64 + 1.0;
        let totals = pairs.min(places);
        Self {
            lowest,
            highest,
            spacing,
            totals,
            longest: totals.max(self.longest).max(other.longest),
            held: self.held.max(self.totals + other.held).max(totals),
            work: self.work + other.work + PAIR * pairs,
            overhead: self.overhead + other.overhead + START + SORTED * totals,
        }
    }

    fn of_part(Part { spacing, method }: &Part, cutoff: Cutoff, names: &mut NameEnds) -> Self {
        let spread = |pool: &Pool| pool.kept().len() as f64 * f64::from(pool.sides() - 1);
        let (size, factor) = match method {
            // `plain::add_die` goes twice through the totals, for each die.
            Method::Plain(pools) => {
                let highest = pools.iter().map(|pool| spread(pool)).sum();
                let count: f64 = pools.iter().map(|pool| f64::from(pool.count)).sum();
                (Self::all_of([0.0, highest], 2.0 * (highest + 1.0) * count), *spacing)
            }
            // For each face, `plain::keep_highest` passes each die over a table of about `kept`
            // squared, and then adds up to `kept` - 1 smaller dice.
            Method::Highest { pool, .. } => {
                let [count, kept, sides] =
                    [pool.count, pool.kept().len() as u32, pool.sides()].map(f64::from);
                let table = count * (kept + 4.0).powi(2);
                let smaller_dice = 2.0 * (kept - 1.0) * (spread(pool) + 1.0);
                let size = Self::all_of([0.0, spread(pool)], sides * (table + smaller_dice));
                (Self { overhead: START * sides * kept, ..size }, *spacing)
            }
            Method::General(scaled) => (Self::of_term(&scaled.term, cutoff, names), scaled.times),
        };
        let [lowest, highest] = product_ends(size.ends(), [factor as f64; 2]);
        Self { lowest, highest, spacing: size.spacing * *spacing as u128, ..size }
    }

    fn of_term(term: &Term, cutoff: Cutoff, names: &mut NameEnds) -> Self {
        let mut of = |linear| Self::of(linear, cutoff, names);
        match term {
            Term::Dice(pool) => Self::of_pool(pool, cutoff),
            Term::Name(name) => Self::one_of(*names.get(name)),
            Term::Product(factors) => {
                let first = of(&factors[0]);
                factors[1..].iter().map(of).fold(first, |a, b| {
                    a.joined(b, product_ends(a.ends(), b.ends()), 1, a.totals * b.totals)
                })
            }
            // `list::higher` goes once through each list.
            Term::Highest(list) => {
                let first = of(&list[0]);
                list[1..].iter().map(of).fold(first, |a, b| {
                    let ends = [a.lowest.max(b.lowest), a.highest.max(b.highest)];
                    a.joined(b, ends, 1, a.totals + b.totals)
                })
            }
            Term::Quotient(whole, by) => {
                let whole = of(whole);
                whole.mapped(whole.ends().map(|end| (end / *by as f64).floor()))
            }
            Term::Holds(difference, relation) => {
                let difference = of(difference);
                difference.mapped(relation.results(difference.lowest, difference.highest))
            }
            Term::Named { name, roll, body } => {
                let roll = of(roll);
                names.push(name, roll.ends());
                let body = Self::of(body, cutoff, names);
                names.pop(1);
                roll.for_each_total(body)
            }
            Term::Repeat { count, each } => {
                let count = of(count);
                count.repeating(Self::of(each, cutoff.shared_by(count.highest), names))
            }
            Term::Picked { count, pool } => of(count).picking(pool, cutoff),
        }
    }

    /// The size after each total is mapped to a number from `lowest` to `highest`.
    fn mapped(self, [lowest, highest]: [f64; 2]) -> Self {
        Self {
            lowest,
            highest,
            spacing: 1,
            totals: self.totals.min(highest - lowest + 1.0),
            ..self
        }
    }

    /// The size of working out `body` afresh for each total of `self`, as `list::mixture` does.
    fn for_each_total(self, body: Self) -> Self {
        let each = body.work + body.overhead + SORTED * body.totals;
        let totals = (self.totals * body.totals).min(body.highest - body.lowest + 1.0);
        Self {
            spacing: 1,
            totals,
            longest: totals.max(self.longest).max(body.longest),
            // A `list::Pile` grows to twice its totals.
            held: self.held.max(self.totals + 2.0 * totals + body.held),
            work: self.work + self.totals * each,
            overhead: self.overhead,
            ..body
        }
    }

    /// The size of a sum of rolls of `each`, where `self` is the number of rolls.
    fn repeating(self, each: Self) -> Self {
        let most = self.highest;
        let [lowest, highest] = product_ends(self.ends(), each.ends());
        let spacing = each.spacing.max(1) as f64;
        let totals_of = |rolls: f64| {
            (times(rolls, each.highest - each.lowest) / spacing + 1.0)
                .min(multisets(rolls, each.totals))
        };
        // Sums that are few and far between are sorted, and not added in place.
        let is_sparse = totals_of(most) < times(most, each.highest - each.lowest) / spacing;
        let pair = if is_sparse { SORTED } else { PAIR };
        let doubling = pair * doubling_pairs(most, totals_of);
        // `list::repeats` gets from each count to the next by adding rolls, or by doubling.
        let gap = (most - self.lowest) / self.totals;
        let onward = pair * totals_of(most) * totals_of(gap.ceil()) + SORTED * totals_of(most);
        let further_counts = if self.totals > 1.0 { self.totals * (onward + START) } else { 0.0 };
        let totals = (self.totals * totals_of(most)).min(highest - lowest + 1.0);
        Self {
            lowest,
            highest,
            spacing: if self.totals > 1.0 { 1 } else { each.spacing },
            totals,
            longest: totals.max(self.longest).max(each.longest),
            held: self.held.max(self.totals + each.held + 2.0 * totals),
            work: self.work + each.work + doubling + further_counts,
            overhead: self.overhead
                + each.overhead
                + START * most.max(1.0).log2()
                + SORTED * totals,
        }
    }

    /// The size of a set of dice of which only some are kept, where `self` is the number of dice.
    fn picking(self, pool: &Pool, cutoff: Cutoff) -> Self {
        let [fewest, most] = self.ends().map(|dice| pool.with_count(dice as u32));
        // With no end to the dice, only a keep puts an end to those that count.
        let is_endless =
            self.highest.is_infinite() && !pool.selections.iter().any(|selection| selection.keeps);
        let most_kept = if is_endless { f64::INFINITY } else { most.kept().len() as f64 };
        let kept = [fewest.kept().len() as f64, most_kept];
        let [lowest, highest] = product_ends(kept, reach::ends(pool, most.count.max(1), 1, cutoff));
        self.for_each_total(Self { lowest, highest, ..Self::of_pool(&most, cutoff) })
    }

    fn of_pool(pool: &Pool, cutoff: Cutoff) -> Self {
        let kept = pool.kept().len() as u32;
        if kept == 0 {
            return Self::all_of([0.0; 2], 0.0);
        }
        let spacing = reach::spacing(pool) as f64;
        let places = |count, kept| {
            let [lowest, highest] = reach::ends(pool, count, kept, cutoff);
            (highest - lowest) / spacing + 1.0
        };
        let die = OneDie::of(pool, cutoff);
        let is_summed = kept == pool.count;
        // Without explosions, a few scattered faces have few sums.
        let is_scattered = is_summed && matches!(pool.kind, Kind::Faces(_)) && !pool.explodes();
        let totals_of = |count: u32| match is_scattered {
            true => places(count, count).min(multisets(count.into(), die.values)),
            false => places(count, count),
        };
        let totals = if is_summed { totals_of(kept) } else { places(pool.count, kept) };
        let work = if is_summed {
            let pair = if totals < places(kept, kept) { SORTED } else { PAIR };
            pair * doubling_pairs(pool.count.into(), |half| totals_of(half as u32))
        } else {
            // For each value, `pool::keep` passes each die over two binomials, and moves a list of
            // sums from each number of dice that are dealt to each larger number.
            let (ranks, _) = reach::nearer_end(pool);
            let dealt = f64::from(ranks.end);
            let binomials = 8.0 * f64::from(pool.count) * (dealt + 1.0);
            die.values * (binomials + dealt * dealt * (places(pool.count, kept - 1) / 2.0 + 10.0))
        };
        // `pool::keep` has a list of sums for each number of kept dice.
        let lists_of_sums =
            if is_summed { 0.0 } else { f64::from(kept) * places(pool.count, kept.div_ceil(2)) };
        let [lowest, highest] = reach::ends(pool, pool.count, kept, cutoff);
        Self {
            lowest,
            highest,
            spacing: spacing as u128,
            totals,
            longest: totals.max(die.values),
            held: die.values + totals + lists_of_sums,
            work: die.work + work,
            overhead: START * (10.0 + die.values + 4.0 * f64::from(pool.count).log2()),
        }
    }
}

/// The length and cost of the list that `pool::die` makes: one die's values, with its rerolls and
/// explosions.
struct OneDie {
    values: f64,
    work: f64,
}

impl OneDie {
    fn of(pool: &Pool, cutoff: Cutoff) -> Self {
        let sides = f64::from(pool.sides());
        let depth = reach::explosions(pool, 1, cutoff);
        let throws = DieBounds::of(pool);
        let spacing = reach::spacing(pool) as f64;
        // A throw that is counted is worth 0 or 1.
        let of_a_throw =
            if pool.explodes_into_dice() && pool.success.is_some() { 2.0 } else { sides };
        // Each explosion spreads the sums of those before it over so many more values.
        let widening = (throws.exploding[1] - throws.exploding[0]) / spacing;
        let values = match pool.kind {
            Kind::Faces(_) if widening > 0.0 => (throws.most(depth) - throws.least) / spacing + 1.0,
            _ => of_a_throw * (depth + 1.0),
        };
        let each_explosion = of_a_throw * (1.0 + times(depth, widening)) + 5.0 * values;
        Self { values, work: SORTED * sides + depth * each_explosion }
    }
}

/// The pairs that `list::repeated` goes through for so many rolls: at each doubling, the totals of
/// half of them with themselves, and perhaps all of those with one more roll.
fn doubling_pairs(rolls: f64, totals_of: impl Fn(f64) -> f64) -> f64 {
    let halves = std::iter::successors(Some(rolls.min(u32::MAX.into())), |rolls| {
        Some((rolls / 2.0).floor())
    });
    let pairs = |half| totals_of(half) * (totals_of(half) + 2.0 * totals_of(1.0));
    halves.skip(1).take_while(|&half| half >= 1.0).map(pairs).sum()
}

/// In how many ways `count` things can be picked from so many `kinds`, where the order is of no
/// account.
fn multisets(count: f64, kinds: f64) -> f64 {
    let fewer = count.min(kinds - 1.0);
    // Beyond 30 the result is past every limit.
    if fewer > 30.0 {
        return f64::INFINITY;
    }
    let all = count + kinds - 1.0;
    (1..=fewer as u32).map(f64::from).fold(1.0, |ways, pick| ways * (all - fewer + pick) / pick)
}

fn product_ends(left: [f64; 2], right: [f64; 2]) -> [f64; 2] {
    let mut corners = left.map(|a| right.map(|b| times(a, b))).concat();
    corners.sort_by(f64::total_cmp);
    [corners[0], corners[3]]
}
