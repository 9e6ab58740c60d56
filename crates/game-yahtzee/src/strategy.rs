use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use crate::console::tidy;
use crate::{Action, Error, Face, Hand};

/// A way to play. Any `Fn(Hand) -> Action` is one.
pub trait Strategy {
    /// The move to make with this hand.
    fn choose(&self, hand: Hand) -> Action;
}

impl<F: Fn(Hand) -> Action> Strategy for F {
    #[inline]
    fn choose(&self, hand: Hand) -> Action {
        self(hand)
    }
}

dice_core::impl_for_dyn_pointers!(Strategy {
    #[inline]
    fn choose(&self, hand: Hand) -> Action {
        (**self).choose(hand)
    }
});

/// The strategy that is called `name`, in any letter case: `optimal` or `always-N`.
///
/// # Errors
///
/// [`Error::UnknownStrategy`].
pub fn strategy(name: &str) -> Result<Box<dyn Strategy + Send + Sync>, Error> {
    Ok(match tidy(name).as_str() {
        "optimal" => Box::new(Optimal),
        name => Box::new(name.parse::<Always>()?),
    })
}

/// `optimal`: holds the commonest face, or the lowest such face in a tie. No strategy needs fewer
/// rolls on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Optimal;

impl Strategy for Optimal {
    #[inline]
    fn choose(&self, hand: Hand) -> Action {
        let commonest = Face::ALL.into_iter().min_by_key(|&face| Reverse(hand.count(face)));
        Action::Hold(commonest.unwrap_or(Face::ALL[0]))
    }
}

impl fmt::Display for Optimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("optimal")
    }
}

/// `always-N`: holds one face, whatever the dice show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Always(pub Face);

impl Strategy for Always {
    #[inline]
    fn choose(&self, _: Hand) -> Action {
        Action::Hold(self.0)
    }
}

impl fmt::Display for Always {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("always-{}", self.0))
    }
}

/// Reads `always-N`, in any letter case and with any padding.
impl FromStr for Always {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let pips = tidy(name).strip_prefix("always-").and_then(|pips| pips.parse().ok());
        Face::new(pips.ok_or(Error::UnknownStrategy)?).map(Self)
    }
}
