use std::num::NonZeroU32;

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng};

use crate::{Generator, RollError, Roller};

/// Repeatable dice.
///
/// # Stability
///
/// A seed deals the same faces for ever. The words come from xoshiro256++, seeded through
/// SplitMix64. A roll takes `m = (word >> 32) * sides`, draws again while
/// `m mod 2^32 < 2^32 mod sides`, and shows `(m >> 32) + 1`. The mapping is done here because
/// the output of rand's own ranges may change between its versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeded(Xoshiro256PlusPlus);

impl Seeded {
    /// The dice of this seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Dice that differ on every call, seeded from the system's entropy.
    ///
    /// # Errors
    ///
    /// [`RollError::NoRandomness`] if the system has no entropy to give.
    pub fn fresh() -> Result<Self, RollError> {
        Xoshiro256PlusPlus::try_from_rng(&mut SysRng).map(Self).map_err(|_| RollError::NoRandomness)
    }
}

impl Roller for Seeded {
    #[inline]
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        Generator::new(|| self.0.next_u64()).roll(sides)
    }
}
