//! Dice notation: reading it, rolling it, and its exact odds.

mod comparison;
mod linear;
mod parse;
mod pool;
mod roll;
mod shrink;
mod tree;
mod weights;
mod words;

use std::fmt;
use std::str::FromStr;

use crate::{Distribution, RollError, Roller};
pub use comparison::Comparison;
pub use parse::ParseError;
pub use roll::Roll;
use tree::{Pools, Sum};
pub use weights::TooLarge;
use weights::{Cutoff, Size};

/// Dice notation, such as `3d6`, `4d6kh3` or `(2d6+6)*5`.
///
/// | Write | Means |
/// |---|---|
/// | `3d6`, `d20`, `d%`, `4dF` | dice; `d%` has 100 sides, and `dF` shows -1, 0 or 1 |
/// | `2d6ro<=2`, `4d6rr1` | throw such a die again: once, or each time |
/// | `3d6!`, `5d10e>=9`, `5d10!!` | explode; `!!` adds each extra throw to its own die |
/// | `4d6kh3` (or `k3`), `2d20kl1`, `4d6dl1` (or `d1`), `4d6dh1` | keep or drop the highest or lowest |
/// | `10d10cs>=8` | count the dice that pass |
/// | `d20+1d4-2`, `-1d4`, `(2d6+6)*d4`, `8d6/2` | arithmetic; division rounds down |
/// | `max(d8,d6)`, `min(d6,4)`, `(d20>=15)` | the highest or lowest; a comparison as 1 or 0 |
///
/// What follows a set of dice comes in that order. An expression has at most 1,000 characters,
/// brackets 20 deep, 20 divisions, 100,000 [dice](Self::dice) of up to 1,000,000 sides, and totals
/// within 10^15 of zero.
///
/// ```
/// use dice_core::{Expression, Scripted};
///
/// let ability: Expression = "4D6 k3 + 1".parse()?;
/// assert_eq!(ability.to_string(), "4d6kh3+1");
///
/// let roll = ability.roll(&mut Scripted::new([5, 2, 6, 5]))?;
/// assert_eq!((roll.total(), roll.dropped()), (17, &[1][..]));
/// assert_eq!(roll.to_string(), "5 [2] 6 5 (+1) = 17");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression(Sum);

impl Expression {
    /// How many dice one roll throws. Where they explode or are thrown again, it is about the average.
    pub fn dice(&self) -> u32 {
        let throws = |pool: &pool::Pool| f64::from(pool.count) * pool.throws_a_die();
        self.0.pools().iter().map(throws).sum::<f64>().round() as u32
    }

    /// What it means, in plain English. The wording may change.
    pub fn in_words(&self) -> String {
        words::sum(&self.0)
    }

    /// Throws the dice, left to right.
    ///
    /// # Errors
    ///
    /// The roller's, if it fails. [`RollError::NoRandomness`] if one die explodes or is thrown again
    /// over 1,000 times, and 100 times its average.
    pub fn roll(&self, mut roller: &mut (impl Roller + ?Sized)) -> Result<Roll, RollError> {
        Roll::of(&self.0, &mut roller)
    }

    /// The chance of every total.
    ///
    /// ```
    /// let odds = "2d6".parse::<dice_core::Expression>()?.distribution()?;
    /// assert_eq!(format!("{:.3} {:.3}", odds.mean(), odds.sd()), "7.000 2.415");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`TooLarge`], before any work is done.
    pub fn distribution(&self) -> Result<Distribution, TooLarge> {
        let linear = self.0.linear();
        let chances = weights::of(&linear, Cutoff::USUAL)?;
        if !self.0.pools().iter().any(pool::Pool::explodes) {
            return Ok(Distribution::whole(chances));
        }
        let Size { lowest, highest, .. } = Size::of(&linear, Cutoff::NONE);
        let end = |end: f64| end.is_finite().then_some(end as i64);
        Ok(Distribution::cut_off(chances, end(lowest), end(highest)))
    }

    /// The same with fewer dice or sides, if need be, so that it has a [distribution](Self::distribution).
    pub fn within_limits(&self) -> Option<Self> {
        shrink::shrunk(&self.0, |sum| Size::of(&sum.linear(), Cutoff::USUAL).check().is_ok())
            .map(Self)
    }
}

impl FromStr for Expression {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::expression(text).map(Self)
    }
}

/// The usual form, which reads back as the same expression.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}
