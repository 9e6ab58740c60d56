//! Playing many games on many threads.

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use dice_core::Seeded;
use rayon::prelude::*;

use crate::contract::{Contest, Sample, Streams, Tally};

/// Plays `games` games, telling `progress` the share done. The first failure stops them all.
///
/// Each batch has its own streams. Threads take whole batches, and counts add up the same in any
/// order, so the number of threads cannot change a figure.
pub fn sample(
    contest: &dyn Contest,
    Sample { games, seed }: Sample,
    progress: impl Fn(f64) + Sync,
) -> Result<Tally> {
    // Spreading the seeds out keeps neighbouring ones from sharing batches.
    let first_stream = seed.wrapping_mul(0xd134_2543_de82_ef95);
    let size = contest.batch();
    let batches = games.div_ceil(size);
    let done = AtomicU64::new(0);
    let play_batch = |batch: u64| {
        let [dice, coin] = [0, 1].map(|n| Seeded::new(first_stream.wrapping_add(2 * batch + n)));
        let tally = contest.play(size.min(games - batch * size), Streams { dice, coin })?;
        progress((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / batches as f64);
        Ok(tally)
    };
    (0..batches).into_par_iter().map(play_batch).try_reduce(Tally::default, |a, b| Ok(a.merge(b)))
}
