//! Fair dice and coins for 32 games at once, one in each vector lane.
//!
//! The random words come from sixteen of Chris Doty-Humphrey's sfc32 generators side by side, which
//! need only additions and shifts. Nothing depends on the width of the processor's vectors.

use dice_core::{Die, RollError, Roller};
use fearless_simd::prelude::*;
use fearless_simd::{Simd, u16x32, u32x16};

/// How many games are played side by side, one in each vector lane.
pub const LANES: usize = 32;
/// How many rolls a [`Block`] holds for each game: one for each bit of a game's 16-bit `coins`.
pub const ROLLS: usize = 16;

/// The next [`ROLLS`] faces and coin flips of every game.
#[derive(Clone, Copy)]
pub struct Block<S: Simd> {
    pub faces: [u16x32<S>; ROLLS],
    /// A flip for each roll, the lowest bit first. A set bit means hold.
    pub coins: u16x32<S>,
}

/// The random generators that fill each [`Block`].
pub struct Throws<S: Simd> {
    state: [u32x16<S>; 4],
    sides: u16,
}

impl<S: Simd> Throws<S> {
    #[inline(always)]
    pub fn new(simd: S, sides: u32, seeds: &Seeds) -> Self {
        let [a, b, c] = seeds.0;
        Self {
            state: [
                a.simd_into(simd),
                b.simd_into(simd),
                c.simd_into(simd),
                u32x16::splat(simd, 1),
            ],
            sides: sides as u16,
        }
    }

    #[inline(always)]
    fn word(&mut self) -> u16x32<S> {
        let [a, b, c, counter] = self.state;
        let word = a + b + counter;
        self.state = [b ^ (b >> 9), c + (c << 3), ((c << 21) | (c >> 11)) + word, counter + 1];
        word.bitcast()
    }

    #[inline(always)]
    pub fn fill(&mut self, block: &mut Block<S>) {
        block.coins = self.word();
        // One random word gives up to three dice. With more, too many words would be rejected.
        match self.sides {
            ..=6 => self.fill_faces::<3>(&mut block.faces),
            7..=16 => self.fill_faces::<2>(&mut block.faces),
            _ => self.fill_faces::<1>(&mut block.faces),
        }
    }

    /// Takes `DICE` faces from each word, as the leading digits of a fraction in base `sides`.
    #[inline(always)]
    fn fill_faces<const DICE: usize>(&mut self, faces: &mut [u16x32<S>]) {
        let sides = self.sides;
        let throws = sides.pow(DICE as u32);
        // A word is drawn again if `word * throws`, modulo 2^16, is below this in any lane. Every
        // combination of faces is then equally likely. `Seeded` does the same.
        let least = throws.wrapping_neg() % throws;
        for faces in faces.chunks_mut(DICE) {
            let mut fraction = self.word();
            while (fraction * throws).simd_lt(least).any_true() {
                fraction = self.word();
            }
            for face in faces {
                // The digit is what overflows from `fraction * sides`. The top byte times `sides`
                // is 256 times that digit plus the rest's top byte, or up to 255 short of it.
                let rest = fraction * sides;
                let digit = (fraction >> 8) * sides - (rest >> 8) + 255;
                *face = (digit + 256) >> 8;
                fraction = rest;
            }
        }
    }
}

/// The starting states of the sixteen generators in [`Throws`].
pub struct Seeds([[u32; 16]; 3]);

impl Seeds {
    pub fn draw(roller: &mut (impl Roller + ?Sized)) -> Result<Self, RollError> {
        let mut seeds = [[0; 16]; 3];
        for seed in seeds.as_flattened_mut() {
            *seed = Die::new(u32::MAX, roller)?.value();
        }
        Ok(Self(seeds))
    }
}

#[cfg(test)]
mod tests {
    use dice_core::Seeded;
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// The chi-squared statistic of each face taken with the next face and with its coin. It shows
    /// a bias in any of the three, or a correlation between them.
    fn chi_squared<S: Simd>(simd: S, sides: usize) -> f64 {
        let mut throws =
            Throws::new(simd, sides as u32, &Seeds::draw(&mut Seeded::new(1)).unwrap());
        let zero = u16x32::splat(simd, 0);
        let mut block = Block { faces: [zero; ROLLS], coins: zero };
        let mut counts = vec![0.0; 2 * sides * sides];
        for _ in 0..20_000 {
            throws.fill(&mut block);
            for (roll, lane) in
                (0..ROLLS).step_by(2).flat_map(|roll| (0..LANES).map(move |lane| (roll, lane)))
            {
                let [face, next] =
                    [roll, roll + 1].map(|roll| usize::from(block.faces[roll][lane] - 1));
                counts[2 * (face * sides + next) + usize::from(block.coins[lane] >> roll & 1)] +=
                    1.0;
            }
        }
        let expected = counts.iter().sum::<f64>() / counts.len() as f64;
        counts.iter().map(|count| (count - expected).powi(2) / expected).sum()
    }

    #[test]
    fn faces_and_coins_pass_a_chi_squared_test() {
        for sides in [2, 5, 6, 7, 15, 17, 100] {
            let freedom = (2 * sides * sides - 1) as f64;
            let statistic = dispatch!(Level::new(), simd => chi_squared(simd, sides));
            assert!(
                (statistic - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
                "d{sides}: {statistic}"
            );
        }
    }
}
