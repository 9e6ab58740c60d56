use std::num::NonZeroU32;

use crate::{RollError, Roller};

/// A sound generator is redrawn less than half the time, so this many in a row means it is stuck.
const MOST_DRAWS: usize = 256;

/// Fair dice from any generator of uniform 64-bit words.
///
/// Only the high 32 bits of each word are used, as [`Seeded`](crate::Seeded) describes.
///
/// ```
/// use dice_core::{Die, Generator};
///
/// let mut state = 1_u64;
/// let mut dice = Generator::new(|| {
///     state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
///     state
/// });
/// assert_eq!(Die::new(6, &mut dice)?.value(), 3);
/// # Ok::<(), dice_core::RollError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator<F>(F);

impl<F: FnMut() -> u64> Generator<F> {
    /// Rolls with the words that `next_word` returns.
    #[inline]
    pub fn new(next_word: F) -> Self {
        Self(next_word)
    }
}

impl<F: FnMut() -> u64> Roller for Generator<F> {
    #[inline]
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        let mut draw = || ((self.0)() >> 32) * u64::from(sides.get());
        let mut scaled = draw();
        // Redrawing below 2^32 mod sides leaves every face the same number of words. That bound
        // is less than `sides`, so the first test nearly always saves its division.
        if (scaled as u32) < sides.get() {
            let fair = |scaled: &u64| *scaled as u32 >= sides.get().wrapping_neg() % sides;
            let draws = std::iter::once(scaled).chain(std::iter::repeat_with(draw));
            scaled = draws.take(MOST_DRAWS).find(fair).ok_or(RollError::NoRandomness)?;
        }
        Ok((scaled >> 32) as u32 + 1)
    }
}
