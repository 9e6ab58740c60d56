//! A sitting's randomness: separate streams from one seed.

use std::num::NonZeroU32;
use std::rc::Rc;

use dice_core::{RollError, Roller, Seeded};

/// The coin of bots has the stream `Seeded::new(seed ^ BOTS)`, apart from that of strategies.
pub const BOTS: u64 = u64::from_be_bytes(*b"botflips");

/// The dice that the program deals. A copy is cheap, so that they can step back.
#[derive(Clone)]
pub enum DealtDice {
    Seeded(Seeded),
    Scripted { faces: Rc<[u32]>, used: usize },
}

impl DealtDice {
    pub fn new(seed: u64, script: Option<&[u32]>) -> Self {
        match script {
            Some(faces) => Self::Scripted { faces: faces.into(), used: 0 },
            None => Self::Seeded(Seeded::new(seed)),
        }
    }
}

impl Roller for DealtDice {
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        match self {
            Self::Seeded(dice) => dice.roll(sides),
            Self::Scripted { faces, used } => {
                let face = *faces.get(*used).ok_or(RollError::Exhausted)?;
                *used += 1;
                Ok(face)
            }
        }
    }
}

/// The dice of one move, with a note of the faces that fall.
pub struct RecordingRoller<'a> {
    pub dealt: &'a mut DealtDice,
    /// What a person threw, if they did. It falls after `hidden` faces have been dealt.
    pub typed: &'a [u32],
    pub hidden: usize,
    pub fallen: Vec<u32>,
}

impl Roller for RecordingRoller<'_> {
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        let typed =
            self.fallen.len().checked_sub(self.hidden).and_then(|index| self.typed.get(index));
        let face = typed.map_or_else(|| self.dealt.roll(sides), |&face| Ok(face))?;
        self.fallen.push(face);
        Ok(face)
    }
}
