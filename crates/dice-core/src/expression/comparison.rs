use std::fmt;
use std::str::FromStr;

use super::parse::{self, ParseError};
use super::pool::Pool;
use super::tree::{Atom, Factor, Group};
use super::weights::{self, Cutoff, TooLarge, Weight, gcd};
use super::{shrink, words};

/// Two [expressions](super::Expression) with `<`, `<=`, `=`, `>=` or `>` between them.
///
/// ```
/// let high: dice_core::Comparison = "3d6 >= 15".parse()?;
/// assert_eq!(high.fraction()?, Some((5, 54)));
/// assert!((high.chance()? - 5.0 / 54.0).abs() < 1e-15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Comparison(pub(super) Group);

impl Comparison {
    /// The chance that the comparison is true.
    ///
    /// # Errors
    ///
    /// [`TooLarge`], before any work is done.
    pub fn chance(&self) -> Result<f64, TooLarge> {
        let chance = |cutoff| self.weigh(cutoff).map(|(holds, all): (f64, f64)| holds / all);
        match chance(Cutoff::USUAL)? {
            // So small a chance may lie in the explosions that were cut off.
            tiny @ ..1e-12 if self.0.pools().any(Pool::explodes) => {
                chance(Cutoff::DEEPEST).or(Ok(tiny))
            }
            chance => Ok(chance),
        }
    }

    /// The chance that the comparison is true, as a numerator and a denominator in lowest terms, or
    /// `None` past 2^64 possible throws, as with any exploding dice.
    ///
    /// # Errors
    ///
    /// [`TooLarge`], before any work is done.
    pub fn fraction(&self) -> Result<Option<(u128, u128)>, TooLarge> {
        if throws(self.0.factors()).is_none_or(|throws| throws > 1 << 64) {
            return Ok(None);
        }
        let (holds, all) = self.weigh(Cutoff::USUAL)?;
        let common = gcd(holds, all);
        Ok(Some((holds / common, all / common)))
    }

    /// What the comparison asks, in plain English. The wording may change.
    pub fn in_words(&self) -> String {
        words::group(&self.0)
    }

    /// The comparison's label, if it has just one.
    pub fn label(&self) -> Option<&str> {
        self.0.only_label()
    }

    /// This comparison with fewer repeats, dice or sides, if need be, so that its
    /// [chance](Self::chance) is within the limits. `None` if no such cut is found.
    pub fn within_limits(&self) -> Option<Self> {
        shrink::shrunk::<u128>(&self.0, |text| parse::comparison(text).ok())
            .map(|parsed| Self(parsed.group))
    }

    /// The weight of the throws for which the comparison is true, and that of all throws.
    fn weigh<W: Weight>(&self, cutoff: Cutoff) -> Result<(W, W), TooLarge> {
        let results = weights::of::<W>(&self.0.linear(), cutoff)?;
        let weight_of = |wanted| {
            results.iter().find(|result| result.0 == wanted).map_or(W::from(0), |result| result.1)
        };
        Ok((weight_of(1), weight_of(0) + weight_of(1)))
    }
}

/// How many equally likely throws these factors have, with every rolled number at its most. `None`
/// if that is too many to count.
fn throws(factors: Vec<&Factor>) -> Option<u128> {
    factors.into_iter().try_fold(1_u128, |so_far, Factor { atom, .. }| {
        let inside = match atom {
            Atom::Repeat { count, each, most } => throws(count.factors().collect())?
                .checked_mul(throws(each.factors())?.checked_pow(*most)?)?,
            _ => throws(atom.factors())?,
        };
        let own = match atom.pool() {
            Some(pool) if pool.explodes() => return None,
            Some(pool) => u128::from(pool.ways()).checked_pow(pool.count)?,
            None => 1,
        };
        so_far.checked_mul(inside)?.checked_mul(own)
    })
}

impl FromStr for Comparison {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::comparison(text).map(|parsed| Self(parsed.group))
    }
}

/// The usual form, which reads back as the same comparison.
impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}
