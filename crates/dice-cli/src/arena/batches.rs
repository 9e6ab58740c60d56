//! Playing many games on many threads.

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use dice_core::Seeded;
use rayon::ThreadPool;
use rayon::prelude::*;

/// How many games to play, and from which seed.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Sample {
    pub games: u64,
    pub seed: u64,
}

/// Games that are played one after another, from the same streams.
pub struct Batch {
    pub games: u64,
    pub dice: Seeded,
    pub coin: Seeded,
}

/// A sample, with the means to play it.
#[derive(Clone, Copy)]
pub struct Sampling<'a> {
    pub sample: Sample,
    pub threads: &'a ThreadPool,
    /// Is told the share of the games that are done.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

/// Is told how many more games have ended.
pub type Ended<'a> = &'a dyn Fn(u64);

impl Sampling<'_> {
    /// Cuts the games into batches of `size`. Each call of `play` gets up to `batches_per_call` of
    /// them. The results are merged in the batches' order. The first failure stops the rest.
    ///
    /// Each batch has its own streams, so the number of threads cannot change a figure.
    pub fn play<T: Default + Send>(
        self,
        size: u64,
        batches_per_call: u64,
        play: impl Fn(Vec<Batch>, Ended) -> Result<T> + Sync,
        merge: fn(T, T) -> T,
    ) -> Result<T> {
        let Sample { games, seed } = self.sample;
        // Spreading the seeds out keeps neighbouring ones from sharing batches.
        let first_stream = seed.wrapping_mul(0xd134_2543_de82_ef95);
        let batch = |index: u64| {
            let [dice, coin] =
                [0, 1].map(|n| Seeded::new(first_stream.wrapping_add(2 * index + n)));
            Batch { games: size.min(games - index * size), dice, coin }
        };
        let done = AtomicU64::new(0);
        let ended = |more: u64| {
            let done = done.fetch_add(more, Ordering::Relaxed) + more;
            (self.progress)(done as f64 / games as f64)
        };
        let batches = games.div_ceil(size);
        let play_group = |group: u64| {
            let indices = group * batches_per_call..batches.min((group + 1) * batches_per_call);
            play(indices.map(batch).collect(), &ended)
        };
        let groups = (0..batches.div_ceil(batches_per_call)).into_par_iter();
        self.threads
            .install(|| groups.map(play_group).try_reduce(T::default, |a, b| Ok(merge(a, b))))
    }
}
