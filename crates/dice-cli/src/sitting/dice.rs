//! A sitting's randomness: separate streams from one seed.

use std::num::NonZeroU32;
use std::rc::Rc;

use dice_core::{Die, RollError, Roller, Seeded};

/// XORed with the seed to give the bots' coin a random stream apart from that of the built-in
/// strategies.
pub const BOTS: u64 = u64::from_be_bytes(*b"botflips");

/// A random fraction above 0 and at most 1, from one roll of a very large die.
pub fn random_fraction(roller: &mut impl Roller) -> Result<f64, RollError> {
    const STEPS: u32 = 1 << 31;
    Ok(f64::from(Die::new(STEPS, roller)?.value()) / f64::from(STEPS))
}

/// The dice that the program throws, as opposed to real ones. A copy is cheap, so an undo can
/// rewind them.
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

/// A roller for one move, which notes every face that falls.
pub struct RecordingRoller<'a> {
    pub dealt: &'a mut DealtDice,
    /// The faces that a person threw, if any. They are used after `hidden` faces have been dealt.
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
