//! The lowest and highest totals of a set of dice.
//!
//! Exploding dice have no highest total. So explosions are followed until the chance of any more is
//! below a cutoff, usually 1e-24, by a Chernoff bound.

use std::ops::Range;

use super::weight::gcd;
use crate::expression::pool::{Band, Kind, Pool};

/// The chance below which further explosions are left out.
#[derive(Clone, Copy)]
pub struct Cutoff(f64);

impl Cutoff {
    /// The cutoff for a distribution. Totals are listed down to a tail of 1e-12, and this is twelve
    /// digits smaller, so it barely affects them.
    pub const USUAL: Self = Self(1e-24);
    pub const DEEPEST: Self = Self(1e-300);
    /// No cutoff. It gives the true lowest and highest totals, which may be infinite, and cannot be
    /// used for odds.
    pub const NONE: Self = Self(0.0);

    /// The cutoff for each of `rolls` rolls, so that together they leave out no more than `self`.
    pub fn shared_by(self, rolls: f64) -> Self {
        Self(self.0 / rolls.max(1.0))
    }
}

/// How many explosions to follow, for `dice` dice together. The chance of more is below the cutoff.
pub fn explosions(pool: &Pool, dice: u32, Cutoff(rare): Cutoff) -> f64 {
    if !pool.explodes() {
        return 0.0;
    } else if rare == 0.0 {
        return f64::INFINITY;
    }
    let dice = f64::from(dice);
    let chance = pool.chance_of_exploding();
    // Chernoff's bound on the tail of a negative binomial, as a logarithm.
    let bound = |more: f64| {
        let throws = dice + more;
        more * (chance * throws / more).ln() + dice * ((1.0 - chance) * throws / dice).ln()
    };
    let mut more = (dice * chance / (1.0 - chance)).floor() + 1.0;
    while bound(more) > rare.ln() {
        more += (more / 100.0).ceil();
    }
    // A reroll may make each first explosion certain.
    more + if pool.reroll.is_some() { dice } else { 0.0 }
}

/// `a * b`, except that 0 times infinity is 0.
pub fn times(a: f64, b: f64) -> f64 {
    if a == 0.0 || b == 0.0 { 0.0 } else { a * b }
}

/// Bounds on what the throws of one die can add up to. Where an explosion adds separate dice, any
/// floor, cap or success test is applied to each throw. Otherwise the bounds are of the bare faces.
pub struct DieBounds {
    pub least: f64,
    /// The most that the last throw can add.
    last: f64,
    /// The least and the most that each throw that explodes can add. Neither is negative.
    pub exploding: [f64; 2],
}

impl DieBounds {
    pub fn of(pool: &Pool) -> Self {
        let bands = pool.bands();
        let ends = |is_among: &dyn Fn(&Band) -> bool| {
            let each = bands.iter().filter(|band| is_among(band)).map(|band| {
                let faces = [band.lowest as f64, band.highest as f64];
                if pool.explodes_into_dice() { worths(pool, faces) } else { faces }
            });
            each.fold([f64::INFINITY, f64::NEG_INFINITY], |all, one| {
                [all[0].min(one[0]), all[1].max(one[1])]
            })
        };
        let [least_at_once, most_at_once] = ends(&|band| band.can_stand && !band.explodes);
        if !pool.explodes() {
            return Self { least: least_at_once, last: most_at_once, exploding: [0.0; 2] };
        }
        // Only a die's first throw is rerolled.
        let [least_last, last] = ends(&|band| !band.explodes);
        let [least_first, _] = ends(&|band| band.can_stand && band.explodes);
        let least = least_at_once.min(least_first + least_last);
        Self { least, last, exploding: ends(&|band| band.explodes) }
    }

    pub fn most(&self, explosions: f64) -> f64 {
        self.last + times(explosions, self.exploding[1])
    }
}

/// The least and the most that a die is worth, if its value is between these.
fn worths(pool: &Pool, values: [f64; 2]) -> [f64; 2] {
    let floor = pool.floor.map_or(f64::NEG_INFINITY, |floor| floor as f64);
    let cap = pool.cap.map_or(f64::INFINITY, |cap| cap as f64);
    let [lowest, highest] = values.map(|value| value.clamp(floor, cap));
    match pool.success {
        Some(test) => test.relation.results(lowest - test.face as f64, highest - test.face as f64),
        None => [lowest, highest],
    }
}

/// The lowest total and the highest within `cutoff`, where `kept` of `count` such dice are kept.
pub fn ends(pool: &Pool, count: u32, kept: u32, cutoff: Cutoff) -> [f64; 2] {
    if kept == 0 {
        return [0.0; 2];
    }
    let kept = f64::from(kept);
    let throws = DieBounds::of(pool);
    // The cutoff is on the explosions of all the dice together.
    let by_explosions = times(explosions(pool, count, cutoff), throws.exploding[1]);
    if pool.explodes_into_dice() {
        return [kept * throws.least, kept * throws.last + by_explosions];
    }
    let [least, most] = worths(pool, [throws.least, throws.most(f64::INFINITY)]);
    let highest = match pool.success {
        Some(_) => kept * most,
        None => (kept * most).min(kept * worths(pool, [throws.last; 2])[1] + by_explosions),
    };
    [kept * least, highest]
}

/// A common divisor of every value that one die can add to the total.
pub fn spacing(pool: &Pool) -> i64 {
    let (Kind::Faces(faces), None) = (&pool.kind, pool.success) else { return 1 };
    let values = faces.iter().chain(&pool.floor).chain(&pool.cap);
    values.fold(0, |spacing, value| gcd(spacing, value.unsigned_abs().into())).max(1) as i64
}

/// The places of the kept dice in sorted order, counted from whichever of the highest and lowest
/// die is nearer. The flag is true if they are counted from the highest.
pub fn nearer_end(pool: &Pool) -> (Range<u32>, bool) {
    let kept = pool.kept();
    let mirrored = pool.count - kept.end..pool.count - kept.start;
    if kept.end <= mirrored.end { (kept, true) } else { (mirrored, false) }
}
