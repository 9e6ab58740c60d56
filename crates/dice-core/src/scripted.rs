use std::collections::VecDeque;
use std::num::NonZeroU32;

use crate::roller::{RollError, Roller, possible};

/// Dice that fall as listed, for tests and worked examples.
///
/// The script never starts over, and a face that the die lacks is refused but not used up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scripted(VecDeque<u32>);

impl Scripted {
    /// Deals `faces` in order.
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        Self(faces.into_iter().collect())
    }
}

impl Roller for Scripted {
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        let face = possible(*self.0.front().ok_or(RollError::Exhausted)?, sides)?;
        self.0.pop_front();
        Ok(face)
    }
}
