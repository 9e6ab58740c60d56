use std::fmt;
use std::str::FromStr;

use super::parse::{self, ParseError};
use super::tree::{Linear, Relation, Sum};
use super::weights::{self, TooLarge, Weight, gcd};

/// Two [expressions](super::Expression) with `<`, `<=`, `=`, `>=` or `>` between them.
///
/// ```
/// let high: dice_core::Comparison = "3d6 >= 15".parse()?;
/// assert_eq!(high.fraction()?, Some((5, 54)));
/// assert!((high.chance()? - 5.0 / 54.0).abs() < 1e-15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Comparison {
    left: Sum,
    relation: Relation,
    right: Sum,
}

impl Comparison {
    /// The chance that it holds.
    ///
    /// # Errors
    ///
    /// [`TooLarge`], before any work is done.
    pub fn chance(&self) -> Result<f64, TooLarge> {
        self.weigh().map(|(holds, all): (f64, f64)| holds / all)
    }

    /// That chance as a numerator and a denominator in lowest terms, or `None` past 2^64 possible
    /// throws.
    ///
    /// # Errors
    ///
    /// [`TooLarge`], before any work is done.
    pub fn fraction(&self) -> Result<Option<(u128, u128)>, TooLarge> {
        let throws = self.difference().pools.iter().try_fold(1_u128, |throws, scaled| {
            throws.checked_mul(u128::from(scaled.pool.sides()).checked_pow(scaled.pool.count)?)
        });
        if throws.is_none_or(|throws| throws > 1 << 64) {
            return Ok(None);
        }
        let (holds, all) = self.weigh()?;
        let common = gcd(holds, all);
        Ok(Some((holds / common, all / common)))
    }

    fn difference(&self) -> Linear {
        self.left.linear().plus(self.right.linear().times(-1))
    }

    /// The weight of the throws for which it holds, and that of all throws.
    fn weigh<W: Weight>(&self) -> Result<(W, W), TooLarge> {
        let (mut holds, mut all) = (W::from(0), W::from(0));
        for (difference, weight) in weights::of::<W>(&self.difference())? {
            all = all + weight;
            if self.relation.holds(difference.cmp(&0)) {
                holds = holds + weight;
            }
        }
        Ok((holds, all))
    }
}

impl FromStr for Comparison {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::comparison(text).map(|(left, relation, right)| Self { left, relation, right })
    }
}

/// The usual form, which reads back as the same comparison.
impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}{}", self.left, self.relation, self.right))
    }
}
