//! Playing many games on many threads.

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use dice_core::Seeded;
use rayon::prelude::*;

use crate::game::Contest;

/// The games that share one pair of streams. Threads take whole batches, and counts add up the
/// same in any order, so the number of threads cannot change a figure.
const BATCH: u64 = 1024;

#[derive(Default)]
pub struct Tally {
    /// Games by their measure.
    pub counts: Vec<u64>,
    /// Games by the seat that won.
    pub wins: Vec<u64>,
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn won(&self, seat: usize) -> u64 {
        self.wins.get(seat).copied().unwrap_or(0)
    }

    /// The games that nobody won.
    pub fn ties(&self) -> u64 {
        self.games() - self.wins.iter().sum::<u64>()
    }

    fn merge(mut self, other: Self) -> Self {
        for (into, from) in [(&mut self.counts, other.counts), (&mut self.wins, other.wins)] {
            from.into_iter().enumerate().for_each(|(index, count)| add(into, index, count));
        }
        self
    }
}

fn add(counts: &mut Vec<u64>, index: usize, count: u64) {
    if counts.len() <= index {
        counts.resize(index + 1, 0);
    }
    counts[index] += count;
}

/// Plays `games` games, telling `progress` the share done. The first failure stops them all.
pub fn sample(
    contest: &impl Contest,
    games: u64,
    seed: u64,
    progress: impl Fn(f64) + Sync,
) -> Result<Tally> {
    // Spreading the seeds out keeps neighbouring ones from sharing batches.
    let first_stream = seed.wrapping_mul(0xd134_2543_de82_ef95);
    let (batches, done) = (games.div_ceil(BATCH), AtomicU64::new(0));
    let play_batch = |batch: u64| {
        let [mut dice, mut coin] =
            [0, 1].map(|n| Seeded::new(first_stream.wrapping_add(2 * batch + n)));
        let mut tally = Tally::default();
        for _ in 0..BATCH.min(games - batch * BATCH) {
            let played = contest.play(&mut dice, &mut coin)?;
            add(&mut tally.counts, played.measure as usize, 1);
            if let Some(seat) = played.winner {
                add(&mut tally.wins, seat, 1);
            }
        }
        progress((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / batches as f64);
        Ok(tally)
    };
    (0..batches).into_par_iter().map(play_batch).try_reduce(Tally::default, |a, b| Ok(a.merge(b)))
}
