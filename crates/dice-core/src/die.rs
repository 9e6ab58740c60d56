use std::fmt;
use std::num::NonZeroU32;

use crate::roller::{RollError, Roller, possible};

/// One die. It always shows one of its faces, and a call that fails leaves it unchanged.
///
/// ```
/// use dice_core::{Die, RollError, Scripted};
///
/// let mut dice = Scripted::new([4, 17]);
/// let mut die = Die::new(6, &mut dice)?;
/// assert_eq!(die.set_sides(0, &mut dice), Err(RollError::ZeroSides));
/// assert_eq!((die.sides(), die.value()), (6, 4));
/// die.set_sides(20, &mut dice)?;
/// assert_eq!((die.sides(), die.value()), (20, 17));
/// # Ok::<(), RollError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    sides: NonZeroU32,
    value: u32,
}

impl Die {
    /// Makes a die and rolls it, which uses up one face from `roller`.
    ///
    /// # Errors
    ///
    /// [`RollError::ZeroSides`], [`RollError::ImpossibleFace`] if `roller` deals one, or its own
    /// error.
    #[inline]
    pub fn new(sides: u32, roller: &mut (impl Roller + ?Sized)) -> Result<Self, RollError> {
        let sides = NonZeroU32::new(sides).ok_or(RollError::ZeroSides)?;
        let mut die = Self { sides, value: 1 };
        die.roll(roller)?;
        Ok(die)
    }

    /// Changes the number of sides and rolls again.
    ///
    /// # Errors
    ///
    /// [`RollError::ZeroSides`], [`RollError::ImpossibleFace`] if `roller` deals one, or the
    /// roller's own error.
    #[inline]
    pub fn set_sides(
        &mut self,
        sides: u32,
        roller: &mut (impl Roller + ?Sized),
    ) -> Result<(), RollError> {
        // The new die is rolled before it replaces this one, so a failure changes nothing.
        *self = Self::new(sides, roller)?;
        Ok(())
    }

    /// Rolls the die and returns its new value.
    ///
    /// # Errors
    ///
    /// [`RollError::ImpossibleFace`] if `roller` deals one, or its own error.
    #[inline]
    pub fn roll(&mut self, roller: &mut (impl Roller + ?Sized)) -> Result<u32, RollError> {
        // Anyone may implement `Roller`, so its answer is checked.
        self.value = possible(roller.roll(self.sides)?, self.sides)?;
        Ok(self.value)
    }

    /// The number of sides.
    #[inline]
    pub fn sides(&self) -> u32 {
        self.sides.get()
    }

    /// The face showing, from 1 to [`sides`](Self::sides).
    #[inline]
    pub fn value(&self) -> u32 {
        self.value
    }
}

/// The face showing.
impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}
