//! A sitting's randomness: three streams from one seed.

use std::num::NonZeroU32;

use anyhow::Result;
use dice_core::{Die, RollError, Roller, Scripted, Seeded};

/// The coin's stream is `Seeded::new(seed ^ COIN)`. Records depend on it, so it never changes.
pub const COIN: u64 = u64::from_be_bytes(*b"coinflip");
pub const REMARKS: u64 = u64::from_be_bytes(*b"remarks!");

/// The seed given, or a fresh one below 2^53, which JavaScript and jq keep whole.
pub fn seed_or_fresh(seed: Option<u64>) -> Result<u64> {
    if let Some(seed) = seed {
        return Ok(seed);
    }
    let mut entropy = Seeded::fresh()?;
    let mut bits =
        |count: u32| Die::new(1 << count, &mut entropy).map(|die| u64::from(die.value() - 1));
    Ok(bits(26)? << 27 | bits(27)?)
}

/// The dice, with a note of the faces that fall.
pub struct Dice {
    source: Box<dyn Roller>,
    pub fallen: Vec<u32>,
}

impl Dice {
    pub fn new(seed: u64, script: Option<Vec<u32>>) -> Self {
        let source: Box<dyn Roller> = match script {
            Some(faces) => Box::new(Scripted::new(faces)),
            None => Box::new(Seeded::new(seed)),
        };
        Self { source, fallen: Vec::new() }
    }
}

impl Roller for Dice {
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        self.source.roll(sides).inspect(|&face| self.fallen.push(face))
    }
}
