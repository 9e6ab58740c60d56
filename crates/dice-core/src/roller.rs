use std::num::NonZeroU32;

/// A source of rolls: the only way that chance enters a game.
pub trait Roller {
    /// The next face of a die with this many sides, from 1 to `sides`.
    ///
    /// # Errors
    ///
    /// Whatever keeps the source from dealing, such as [`RollError::Exhausted`].
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError>;
}

impl<R: Roller + ?Sized> Roller for &mut R {
    #[inline]
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        (**self).roll(sides)
    }
}

impl<R: Roller + ?Sized> Roller for Box<R> {
    #[inline]
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        (**self).roll(sides)
    }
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

/// Passes a face that the die has.
#[inline]
pub(crate) fn possible(face: u32, sides: NonZeroU32) -> Result<u32, RollError> {
    let sides = sides.get();
    if face.wrapping_sub(1) < sides {
        Ok(face)
    } else {
        Err(RollError::ImpossibleFace { face, sides })
    }
}
