//! Dice notation: reading it, rolling it, and its exact odds.

mod comparison;
mod distribution;
mod parse;
mod pool;
mod roll;
mod tree;
mod weights;

use std::fmt;
use std::str::FromStr;

use crate::{RollError, Roller};
pub use comparison::Comparison;
pub use distribution::{Distribution, Outcome};
pub use parse::ParseError;
pub use roll::Roll;
use tree::Sum;
pub use weights::TooLarge;

/// Dice notation, such as `3d6`, `4d6kh3` or `(2d6+6)*5`.
///
/// | Write | Means |
/// |---|---|
/// | `3d6`, `d20`, `d%`, `4dF` | dice; `d%` has 100 sides, and `dF` shows -1, 0 or 1 |
/// | `4d6kh3` (or `k3`), `2d20kl1`, `4d6dl1`, `4d6dh1` | keep or drop the highest or lowest |
/// | `d20+1d4-2`, `-1d4`, `(2d6+6)*5` | sums, signs, brackets, and multiples by a whole number |
///
/// An expression has at most 1,000 characters, brackets 20 deep, 100,000 dice of up to 1,000,000
/// sides, and totals within 10^15 of zero.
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
    /// How many dice one roll throws.
    pub fn dice(&self) -> u32 {
        self.0.linear().pools.iter().map(|scaled| scaled.pool.count).sum()
    }

    /// Throws the dice, left to right.
    ///
    /// # Errors
    ///
    /// The roller's, if it fails.
    pub fn roll(&self, mut roller: &mut (impl Roller + ?Sized)) -> Result<Roll, RollError> {
        Roll::of(&self.0, &mut roller)
    }

    /// The chance of every total.
    ///
    /// # Errors
    ///
    /// [`TooLarge`], before any work is done.
    pub fn distribution(&self) -> Result<Distribution, TooLarge> {
        weights::of(&self.0.linear()).map(Distribution::new)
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
