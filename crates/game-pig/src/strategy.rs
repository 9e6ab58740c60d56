use std::fmt;
use std::str::FromStr;

use dice_core::console::tidy;
use dice_core::{Die, Roller};

use crate::{Action, Error, Optimal, Rules, View};

/// A way to play, given as its chance of holding, so that it can be both played and solved.
///
/// Any `Fn(View) -> Action` is one. Implement the trait for a strategy that leaves moves to chance.
///
/// ```
/// use game_pig::{Strategy, View};
///
/// struct Nervous;
/// impl Strategy for Nervous {
///     fn hold_chance(&self, view: View) -> f64 {
///         (f64::from(view.turn_total) / 30.0).min(1.0)
///     }
/// }
/// ```
pub trait Strategy {
    /// The chance of holding, from 0 to 1. It is not asked before a turn's first roll.
    fn hold_chance(&self, view: View) -> f64;

    /// The move to make. Draws on `coin` only when the move is left to chance.
    ///
    /// # Errors
    ///
    /// [`Error::Roll`] if the coin fails, [`Error::HoldChance`] for a chance outside 0 to 1, or
    /// [`Error::OtherRules`] from a strategy that was solved for another goal or die.
    #[inline(always)]
    fn choose(&self, view: View, coin: &mut dyn Roller) -> Result<Action, Error> {
        const STEPS: u32 = 1 << 31;
        let chance = if view.turn_total == 0 { 0.0 } else { checked_chance(self, view)? };
        let holds = chance >= 1.0
            || chance > 0.0
                && f64::from(Die::new(STEPS, coin)?.value()) <= chance * f64::from(STEPS);
        Ok(if holds { Action::Hold } else { Action::Roll })
    }
}

impl<F: Fn(View) -> Action> Strategy for F {
    #[inline]
    fn hold_chance(&self, view: View) -> f64 {
        f64::from(self(view) == Action::Hold)
    }
}

dice_core::impl_for_dyn_pointers!(Strategy {
    #[inline]
    fn hold_chance(&self, view: View) -> f64 {
        (**self).hold_chance(view)
    }

    #[inline]
    fn choose(&self, view: View, coin: &mut dyn Roller) -> Result<Action, Error> {
        (**self).choose(view, coin)
    }
});

/// The strategy that is called `name`, in any letter case: `coin`, `hold-at-N` or `optimal`.
///
/// `optimal` solves the game first, so keep it for as long as you play.
///
/// # Errors
///
/// [`Error::UnknownStrategy`], or [`Error::NotTwoSeats`] for `optimal` at a larger table.
pub fn strategy(name: &str, rules: Rules) -> Result<Box<dyn Strategy + Send + Sync>, Error> {
    Ok(match tidy(name).as_str() {
        "coin" => Box::new(Coin),
        "optimal" => Box::new(Optimal::new(rules)?),
        name => Box::new(name.parse::<HoldAt>()?),
    })
}

/// A strategy's chance of holding, or [`Error::HoldChance`] if that is outside 0 to 1.
#[inline(always)]
pub(crate) fn checked_chance(
    strategy: &(impl Strategy + ?Sized),
    view: View,
) -> Result<f64, Error> {
    let chance = strategy.hold_chance(view);
    if (0.0..=1.0).contains(&chance) { Ok(chance) } else { Err(Error::HoldChance(view)) }
}

/// `coin`: flips a fair coin after each safe roll.
///
/// # Stability
///
/// A flip is one roll of a two-sided die: 1 holds, and 2 rolls again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coin;

impl Strategy for Coin {
    #[inline]
    fn hold_chance(&self, _: View) -> f64 {
        0.5
    }

    #[inline]
    fn choose(&self, view: View, coin: &mut dyn Roller) -> Result<Action, Error> {
        let holds = view.turn_total > 0 && Die::new(2, coin)?.value() == 1;
        Ok(if holds { Action::Hold } else { Action::Roll })
    }
}

impl fmt::Display for Coin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("coin")
    }
}

/// `hold-at-N`: rolls until the turn is worth at least N points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HoldAt(pub u32);

impl Strategy for HoldAt {
    #[inline]
    fn hold_chance(&self, view: View) -> f64 {
        f64::from(view.turn_total >= self.0)
    }
}

impl fmt::Display for HoldAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("hold-at-{}", self.0))
    }
}

/// Reads `hold-at-N`, in any letter case and with any padding.
impl FromStr for HoldAt {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let total = tidy(name).strip_prefix("hold-at-").and_then(|total| total.parse().ok());
        total.map(Self).ok_or(Error::UnknownStrategy)
    }
}
