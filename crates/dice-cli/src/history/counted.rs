//! What one finished game counts for, for one person.

use anyhow::Result;

use super::luck::{Detail, Review};
use crate::sitting::driver::Sitting;

#[derive(Clone, Copy)]
pub enum Counted {
    /// Its dice were scripted or foreseen, so it shows nothing.
    Practice,
    /// It had a hint or a warning, so only its result counts.
    Helped,
    /// With its luck and skill, if they can be told.
    Unaided(Option<Split>),
}

#[derive(Clone, Copy, Default)]
pub struct Split {
    pub luck: f64,
    pub skill: f64,
}

impl Counted {
    /// For the game that has just ended.
    pub fn of(sitting: &Sitting, seat: usize) -> Result<Self> {
        let position = sitting.position();
        if sitting.is_practice() {
            return Ok(Self::Practice);
        } else if sitting.was_helped(seat) {
            return Ok(Self::Helped);
        } else if position.unsolvable().is_some() || position.is_slow_to_solve() {
            return Ok(Self::Unaided(None));
        }
        let Review { luck, skill, written, .. } = Review::of(sitting, seat, Detail::Sums)?;
        // A turn that was written as points would pass for one without a mistake.
        Ok(Self::Unaided((written == 0).then_some(Split { luck, skill })))
    }
}
