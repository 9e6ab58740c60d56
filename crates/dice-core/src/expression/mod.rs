//! Dice notation: reading it, rolling it, and its exact odds.
//!
//! `parse` makes a `tree` of the text. `roll`, `words` and `usual_form` go through that tree.
//! For the odds it is first multiplied out, in `linear`, and then `weights` works out each total.

mod comparison;
mod linear;
mod names;
mod parse;
mod pool;
mod relation;
mod roll;
mod shrink;
mod tree;
mod usual_form;
mod weights;
mod words;

use std::fmt;
use std::str::FromStr;

use crate::{Die, Distribution, RollError, Roller};
pub use comparison::Comparison;
pub use parse::ParseError;
use parse::Parsed;
use pool::{Kind, Pool};
pub use roll::{Mark, Roll};
use tree::Atom;
use weights::Cutoff;
pub use weights::TooLarge;

/// Dice notation, such as `3d6`, `4d6kh3` or `(2d6+6)*5`.
///
/// | Write | Means |
/// |---|---|
/// | `3d6`, `d20`, `d%`, `4dF` | dice; `d%` has 100 sides, and `dF` shows -1, 0 or 1 |
/// | `3d{0,0,1,2}`, `(d4+1)d6` | dice with these faces; a rolled number of dice |
/// | `2d6ro<=2`, `4d6rr1` | throw such a die again: once, or each time |
/// | `3d6!`, `5d10e>=9`, `5d10!!` | explode; `!!` adds each extra throw to its own die |
/// | `2d6min3`, `4d6max5` | each die counts as at least, or at most, that |
/// | `4d6kh3` (or `k3`), `2d20kl1`, `4d6dl1` (or `d1`), `4d6dh1` | keep or drop the highest or lowest |
/// | `10d10cs>=8` | count the dice that pass |
/// | `d20+1d4-2`, `-1d4`, `(2d6+6)*d4`, `8d6/2` | arithmetic; division rounds down |
/// | `max(d8,d6)`, `min(d6,4)`, `(d20>=15)` | the highest or lowest; a comparison as 1 or 0 |
/// | `r=2d6+1; (r>=7)+(r>=10)` | `r` is rolled once, and its total is used wherever it stands |
/// | `sum(20, d6>=4)` | the sum of that many separate rolls |
/// | `2d6[fire]+d8[cold]` | labels, which change no figure |
///
/// The modifiers of a set of dice come in the order of the table. An expression has at most 1,000
/// characters, brackets 20 deep, 20 divisions, 100,000 [dice](Self::dice) of up to 1,000,000 sides,
/// and totals within 10^15 of zero.
///
/// Text that could mean two things, such as `2d6ro<2`, is refused with
/// [a spelling for each](ParseError::spellings).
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
pub struct Expression(Parsed);

impl Expression {
    /// Reads one or more expressions, with a comma, a semicolon or a space between them.
    ///
    /// ```
    /// let rolls = dice_core::Expression::list("10d6,100d6 d20 + 5")?;
    /// assert_eq!(rolls.iter().map(|roll| roll.dice()).collect::<Vec<_>>(), [10, 100, 1]);
    /// # Ok::<(), dice_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault in `text`. Its position and its suggested spellings refer to the whole text.
    pub fn list(text: &str) -> Result<Vec<Self>, ParseError> {
        Ok(parse::expressions(text)?.into_iter().map(Self).collect())
    }

    /// How many dice one roll throws. Where they explode or are thrown again, it is about the
    /// average.
    ///
    /// A rolled number counts as the most that it can come to. Each roll of a `sum` counts as at
    /// least one die for every 20 characters.
    pub fn dice(&self) -> u32 {
        self.0.dice
    }

    /// Whether the expression has any set of dice, even an empty one such as `0d8`.
    pub fn has_dice(&self) -> bool {
        self.0.group.pools().next().is_some()
    }

    /// Whether every die is numbered from 1, as a `d6` is and a `dF` is not.
    pub fn has_only_numbered_dice(&self) -> bool {
        self.0.group.pools().all(|pool| matches!(pool.kind, Kind::Sides(_)))
    }

    /// The expression's label, if it has just one: `axe` for `d12+3[axe]`.
    pub fn label(&self) -> Option<&str> {
        self.0.group.only_label()
    }

    /// What the expression means, in plain English. The wording may change.
    pub fn in_words(&self) -> String {
        words::group(&self.0.group)
    }

    /// Throws the dice, left to right.
    ///
    /// # Errors
    ///
    /// The roller's error, if it fails. [`RollError::NoRandomness`] if one die is still being
    /// thrown after 1,000 throws more than 100 times its average, or if a rolled number of dice
    /// passes 1,000,000. Neither happens with fair dice.
    pub fn roll(&self, roller: &mut (impl Roller + ?Sized)) -> Result<Roll, RollError> {
        Roll::of(&self.0.group, &mut |sides| Die::new(sides, roller))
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
        let group = &self.0.group;
        let linear = group.linear();
        let chances = weights::of(&linear, Cutoff::USUAL)?;
        if !group.pools().any(Pool::explodes) {
            return Ok(Distribution::whole(chances));
        }
        let mut ends = weights::size(&linear, Cutoff::NONE).ends();
        // `size` treats each use of a name as a roll of its own, so its bounds may be too wide:
        // `r-r` is always 0. If a bound is the same with and without the cutoff, explosions do not
        // affect it, and it can be read from the totals that were found.
        if group.all_factors().iter().any(|factor| matches!(factor.atom, Atom::Name(_))) {
            let followed = weights::size(&linear, Cutoff::USUAL).ends();
            let found = [chances[0].0, chances[chances.len() - 1].0];
            ends = [0, 1].map(|side| {
                if followed[side] == ends[side] { found[side] as f64 } else { ends[side] }
            });
        }
        let [lowest, highest] = ends.map(|end| end.is_finite().then_some(end as i64));
        Ok(Distribution::cut_off(chances, lowest, highest))
    }

    /// This expression with fewer repeats, dice or sides, if need be, so that its
    /// [distribution](Self::distribution) is within the limits. `None` if no such cut is found.
    pub fn within_limits(&self) -> Option<Self> {
        shrink::shrunk::<f64>(&self.0.group, |text| parse::expression(text).ok()).map(Self)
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
        f.pad(&self.0.group.to_string())
    }
}

/// An [`Expression`] or a [`Comparison`], for text that may be either.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ExpressionOrComparison {
    /// An expression, which has a chance for each total.
    Expression(Expression),
    /// A comparison, which has one chance: that of being true.
    Comparison(Comparison),
}

impl ExpressionOrComparison {
    /// Reads one or more expressions or comparisons, with a comma, a semicolon or a space between
    /// them.
    ///
    /// # Errors
    ///
    /// The first fault in `text`. Its position and its suggested spellings refer to the whole text.
    pub fn list(text: &str) -> Result<Vec<Self>, ParseError> {
        let of_its_kind = |parsed: Parsed| match parsed.group.versus {
            Some(_) => Self::Comparison(Comparison(parsed.group)),
            None => Self::Expression(Expression(parsed)),
        };
        Ok(parse::expressions_or_comparisons(text)?.into_iter().map(of_its_kind).collect())
    }

    /// The label of the expression or comparison, if it has just one.
    pub fn label(&self) -> Option<&str> {
        match self {
            Self::Expression(expression) => expression.label(),
            Self::Comparison(comparison) => comparison.label(),
        }
    }
}

impl fmt::Display for ExpressionOrComparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expression(expression) => expression.fmt(f),
            Self::Comparison(comparison) => comparison.fmt(f),
        }
    }
}
