use crate::Error;
use crate::rules::{LIMIT, SIDES};

/// All that the player knows. Strategies and the solver get this, never the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct View {
    pub(crate) rounds: u32,
    pub(crate) total: u32,
}

impl View {
    /// The position with `total` points after this many rounds, if a game can reach it and go on.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`] if those rounds cannot make `total`, and [`Error::GameOver`] past 21.
    pub fn new(rounds: u32, total: u32) -> Result<Self, Error> {
        reachable(rounds, total)?;
        if total > LIMIT { Err(Error::GameOver) } else { Ok(Self { rounds, total }) }
    }

    /// Every position in which the player is asked, round by round.
    pub fn all() -> impl Iterator<Item = Self> {
        let totals = |rounds| (0..=LIMIT).filter_map(move |total| Self::new(rounds, total).ok());
        (0..=LIMIT / 2).flat_map(totals)
    }

    /// The rounds in which the player has rolled.
    #[inline]
    pub fn rounds(self) -> u32 {
        self.rounds
    }

    /// The player's total.
    #[inline]
    pub fn total(self) -> u32 {
        self.total
    }
}

/// Checks that this many rounds of two dice can add up to `total`.
pub(crate) fn reachable(rounds: u32, total: u32) -> Result<(), Error> {
    let dice = 2 * u64::from(rounds);
    let possible = (dice..=dice * u64::from(SIDES)).contains(&total.into());
    if possible { Ok(()) } else { Err(Error::Unreachable { rounds, total }) }
}
