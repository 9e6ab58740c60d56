//! Fast simulation: 32 games are played side by side, one in each lane (element) of a SIMD vector.
//!
//! This loop is called the *kernel*. It takes no short cut with the dice: it throws every one,
//! without bias.
//!
//! This file repeats the rules of `Game::play`, without branches. A test gives both the same dice,
//! and checks that they agree. Everything is inlined, so that it is compiled for the instructions
//! that are picked at run time.

use dice_core::Roller;
use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, dispatch, i16x32, mask16x32, u16x32};

use super::Racer;
use super::throws::{Block, LANES, ROLLS, Seeds, Throws};
use crate::rules::MAX_SEATS;
use crate::{Error, Rules};

/// The most rolls in one game of [`play`].
pub const ROLL_LIMIT: u32 = 100_000;
/// The entry in `Lanes::limits` of a seat that plays `coin`. No turn total reaches it. It is a
/// single bit, which no other seat's limit has, so a flip that says hold can mask it to 0.
const COIN_LIMIT: i16 = 1 << 14;

/// Plays `games` games, throwing every die. Entry `n` of the result counts the games that took `n`
/// turns, all seats' turns included. Such a game was won by seat `(n - 1) % seats`.
///
/// The dice come from generators that `roller` seeds. The counts are the same on any processor,
/// but may change between versions.
///
/// # Errors
///
/// [`Error::OtherRules`] unless `seats` has one strategy for each seat, [`Error::Endless`], or
/// [`Error::Roll`] if `roller` fails.
pub fn play(
    rules: Rules,
    seats: &[Racer],
    games: u64,
    roller: &mut (impl Roller + ?Sized),
) -> Result<Vec<u64>, Error> {
    if seats.len() != rules.seats() {
        return Err(Error::OtherRules);
    }
    Batch { rules, seats, games, seeds: Seeds::draw(roller)? }.play(Level::new())
}

/// The games that one call of [`play`] is to simulate.
struct Batch<'a> {
    rules: Rules,
    seats: &'a [Racer],
    games: u64,
    seeds: Seeds,
}

impl Batch<'_> {
    /// Plays the games with the vector instructions of `level`. Two seats get code of their own, in
    /// which the scores stay in registers.
    fn play(&self, level: Level) -> Result<Vec<u64>, Error> {
        match self.seats.len() {
            2 => dispatch!(level, simd => self.run::<_, 2>(simd)),
            _ => dispatch!(level, simd => self.run::<_, MAX_SEATS>(simd)),
        }
    }

    /// Plays a block of rolls at a time. After each, the lanes that have finished start again.
    ///
    /// Every game that starts is counted. Taking the first to finish would favour short ones.
    #[inline(always)]
    fn run<S: Simd, const ROOM: usize>(&self, simd: S) -> Result<Vec<u64>, Error> {
        let zero = u16x32::splat(simd, 0);
        let mut throws = Throws::new(simd, self.rules.sides(), &self.seeds);
        let mut block = Block { faces: [zero; ROLLS], coins: zero };
        let opening = Lanes::<S, ROOM>::opening(simd, self.rules, self.seats);
        let mut lanes = opening;
        let mut by_turns = Vec::new();
        // A bit for each lane whose game is among those asked for.
        let mut counted = u64::MAX >> (64 - self.games.clamp(1, LANES as u64));
        let mut waiting = self.games.saturating_sub(LANES as u64);
        let mut blocks_played = zero;
        while counted != 0 && self.games > 0 {
            throws.fill(&mut block);
            lanes.play(&block);
            blocks_played = lanes.going.select(blocks_played + 1, zero);
            if blocks_played.simd_ge((ROLL_LIMIT / ROLLS as u32) as u16).to_bitmask() & counted != 0
            {
                return Err(Error::Endless);
            }
            let turns = lanes.turns.to_array();
            let mut finished = !lanes.going.to_bitmask() & counted;
            while finished != 0 {
                let lane = finished.trailing_zeros() as usize % LANES;
                finished &= finished - 1;
                let turns = usize::from(turns[lane] as u16);
                if by_turns.len() <= turns {
                    by_turns.resize(turns + 1, 0);
                }
                by_turns[turns] += 1;
                match waiting.checked_sub(1) {
                    Some(fewer) => waiting = fewer,
                    None => counted &= !(1 << lane),
                }
            }
            lanes.restart_finished(&opening);
        }
        Ok(by_turns)
    }
}

/// The state of 32 games, one in each vector lane. The lists have room for `ROOM` seats, and are
/// rotated so that the seat to move is always first.
#[derive(Clone, Copy)]
struct Lanes<S: Simd, const ROOM: usize> {
    /// The number of seats, which is how much of `needs` and `limits` is in use.
    seats: usize,
    /// The points that each seat still needs.
    needs: [i16x32<S>; ROOM],
    /// Each seat holds at any turn total above this.
    limits: [i16x32<S>; ROOM],
    total: i16x32<S>,
    /// The number of turns begun, read as unsigned. Within [`ROLL_LIMIT`] it stays below 2^16.
    turns: i16x32<S>,
    /// Which games are not yet won. A won game goes on rolling, but its turns are not counted.
    going: mask16x32<S>,
}

impl<S: Simd, const ROOM: usize> Lanes<S, ROOM> {
    #[inline(always)]
    fn opening(simd: S, rules: Rules, seats: &[Racer]) -> Self {
        let all = |value: i16| i16x32::splat(simd, value);
        let limit = |seat: usize| match seats[seat % seats.len()] {
            Racer::Coin => all(COIN_LIMIT),
            Racer::HoldAt(total) => all(total.clamp(1, rules.goal()) as i16 - 1),
        };
        Self {
            seats: seats.len(),
            needs: [all(rules.goal() as i16); ROOM],
            limits: std::array::from_fn(limit),
            total: all(0),
            turns: all(1),
            going: mask16x32::splat(simd, true),
        }
    }

    /// The number of seats. For two it is a constant, so that the loops over the seats unroll.
    #[inline(always)]
    fn seats(&self) -> usize {
        if ROOM == 2 { ROOM } else { self.seats }
    }

    #[inline(always)]
    fn play(&mut self, block: &Block<S>) {
        let mut coins = block.coins;
        for face in &block.faces {
            self.roll(face.bitcast(), (coins << 14).bitcast::<i16x32<S>>() & COIN_LIMIT);
            coins >>= 1;
        }
    }

    /// One roll, and the choice after it. `flip` is `COIN_LIMIT` where the coin says hold.
    #[inline(always)]
    fn roll(&mut self, face: i16x32<S>, flip: i16x32<S>) {
        let zero = i16x32::splat(face.simd, 0);
        let busts = face.simd_eq(1);
        let total = self.total + face;
        // A 1 sets the limit to 0. So does a flip that says hold, if the seat plays `coin`. One
        // comparison then covers every way to pass the turn, which shortens the wait for the next
        // roll.
        let passes = total.simd_gt(self.limits[0] & !(flip | busts.to_vector()));
        let scored = busts.select(zero, total);
        self.going &= self.needs[0].simd_gt(scored);
        self.needs[0] -= passes.select(scored, zero);
        self.total = passes.select(zero, total);

        let seats = self.seats();
        // A mask that is set counts as -1.
        self.turns -= (passes & self.going).to_vector();
        pass_on(&mut self.needs[..seats], passes);
        pass_on(&mut self.limits[..seats], passes);
    }

    #[inline(always)]
    fn restart_finished(&mut self, opening: &Self) {
        let going = self.going;
        for seat in 0..self.seats() {
            self.needs[seat] = going.select(self.needs[seat], opening.needs[seat]);
            self.limits[seat] = going.select(self.limits[seat], opening.limits[seat]);
        }
        self.total = going.select(self.total, opening.total);
        self.turns = going.select(self.turns, opening.turns);
        self.going = opening.going;
    }
}

/// In each game whose turn passes, moves every seat up one place and puts the first last.
#[inline(always)]
fn pass_on<S: Simd>(seats: &mut [i16x32<S>], passes: mask16x32<S>) {
    let mut next = seats[0];
    for seat in seats.iter_mut().rev() {
        next = std::mem::replace(seat, passes.select(next, *seat));
    }
}

#[cfg(test)]
mod tests;
