use std::num::NonZeroU32;

use rand_xoshiro::rand_core::TryRng;

use crate::{Scripted, Seeded};

/// The most random words that are drawn for one face. A working generator has fewer than half of
/// its words rejected, so this many in a row means that it is stuck.
const MOST_DRAWS: usize = 256;

/// A source of rolls: the only way that chance enters a game.
///
/// Every generator of `rand` 0.10 is one, so `&mut rand::rng()` goes wherever dice are asked for.
/// So does `&mut` of a [`Seeded`] or a [`Scripted`]. To lend a roller of your own to a function
/// that takes one by value, write `&mut mine as &mut dyn Roller`.
pub trait Roller {
    /// The next face of a die with this many sides, from 1 to `sides`.
    ///
    /// # Errors
    ///
    /// Whatever keeps the source from dealing, such as [`RollError::Exhausted`].
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError>;
}

impl<R: TryRng + ?Sized> Roller for R {
    #[inline]
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        fair_face(sides, || self.try_next_u32().map_err(|_| RollError::NoRandomness))
    }
}

macro_rules! rolls_through {
    ($($pointer:ty),*) => {$(
        impl Roller for $pointer {
            #[inline]
            fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
                (**self).roll(sides)
            }
        }
    )*};
}

// A generic `impl` for `&mut R` would overlap with the one for generators.
rolls_through!(
    &mut Seeded,
    &mut Scripted,
    Box<Seeded>,
    Box<Scripted>,
    &mut (dyn Roller + '_),
    Box<dyn Roller + '_>,
    Box<dyn Roller + Send + '_>,
    Box<dyn Roller + Send + Sync + '_>
);

/// An unbiased face from uniform random words, by the method that [`Seeded`] describes.
#[inline]
pub(crate) fn fair_face(
    sides: NonZeroU32,
    mut next_word: impl FnMut() -> Result<u32, RollError>,
) -> Result<u32, RollError> {
    for _ in 0..MOST_DRAWS {
        let scaled = u64::from(next_word()?) * u64::from(sides.get());
        // Redrawing below 2^32 mod sides leaves every face the same number of words. That bound is
        // less than `sides`, so the first test nearly always saves its division.
        if scaled as u32 >= sides.get() || scaled as u32 >= sides.get().wrapping_neg() % sides {
            return Ok((scaled >> 32) as u32 + 1);
        }
    }
    Err(RollError::NoRandomness)
}

/// Why a die could not be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RollError {
    /// The die was given no sides.
    #[error("a die needs at least one side")]
    ZeroSides,
    /// A script has no faces left.
    #[error("the scripted rolls ran out")]
    Exhausted,
    /// The source dealt a face that the die does not have.
    #[error("a {sides}-sided die cannot show {face}")]
    ImpossibleFace {
        /// The face dealt.
        face: u32,
        /// The die's number of sides.
        sides: u32,
    },
    /// The system has no entropy to give, or a generator is stuck on unusable words.
    #[error("the source of randomness is not working")]
    NoRandomness,
}

/// Returns `face` if a die with this many sides has it, or else [`RollError::ImpossibleFace`].
#[inline]
pub(crate) fn possible(face: u32, sides: NonZeroU32) -> Result<u32, RollError> {
    let sides = sides.get();
    if face.wrapping_sub(1) < sides {
        Ok(face)
    } else {
        Err(RollError::ImpossibleFace { face, sides })
    }
}
