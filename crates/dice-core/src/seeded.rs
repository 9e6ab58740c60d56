use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::roller::fair_face;
use crate::{Die, RollError, Roller};

/// Repeatable dice.
///
/// # Stability
///
/// A seed deals the same faces for ever. The words come from xoshiro256++, seeded through
/// SplitMix64. A roll takes `m = (word >> 32) * sides`, draws again while
/// `m mod 2^32 < 2^32 mod sides`, and shows `(m >> 32) + 1`. The mapping is done here because
/// the output of rand's own ranges may change between its versions.
///
/// With the `serde` feature, dice are saved in mid-stream as 64 hex digits: the generator's four
/// words in order, each with its highest digit first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeded(pub(crate) Xoshiro256PlusPlus);

impl Seeded {
    /// The dice of this seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The coin that goes with the dice of this seed. It is a stream of its own, so that a flip
    /// never changes a roll.
    pub fn coin(seed: u64) -> Self {
        Self::new(seed ^ u64::from_be_bytes(*b"coinflip"))
    }

    /// A seed from the system's entropy. It has at most 15 digits, which a spreadsheet keeps whole.
    ///
    /// # Errors
    ///
    /// [`RollError::NoRandomness`] if the system has no entropy to give.
    pub fn fresh_seed() -> Result<u64, RollError> {
        let mut entropy = Self::fresh()?;
        let mut below = |sides| Die::new(sides, &mut entropy).map(|die| u64::from(die.value() - 1));
        Ok(below(1_000_000)? * 1_000_000_000 + below(1_000_000_000)?)
    }

    /// Dice that differ on every call, seeded from the system's entropy.
    ///
    /// # Errors
    ///
    /// [`RollError::NoRandomness`] if the system has no entropy to give, as on
    /// `wasm32-unknown-unknown`.
    pub fn fresh() -> Result<Self, RollError> {
        #[cfg(all(target_family = "wasm", target_os = "unknown"))]
        let generator = None;
        #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
        let generator = Xoshiro256PlusPlus::try_from_rng(&mut rand::rngs::SysRng).ok();
        generator.map(Self).ok_or(RollError::NoRandomness)
    }
}

impl Hash for Seeded {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.state().hash(hasher);
    }
}

impl Roller for Seeded {
    #[inline]
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        fair_face(sides, || Ok((self.0.next_u64() >> 32) as u32))
    }
}
