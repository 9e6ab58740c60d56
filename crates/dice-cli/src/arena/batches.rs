//! Playing many games on many threads.

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use dice_core::Seeded;
use rayon::ThreadPool;
use rayon::prelude::*;

use super::tally::Tally;

/// How many games to play, and from which seed.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Sample {
    pub games: u64,
    pub seed: u64,
}

/// Games that are played one after another, from the same streams.
pub struct Batch {
    /// Its place among the batches of its sample.
    pub index: u64,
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
pub type GameCounter<'a> = &'a dyn Fn(u64);

impl Sample {
    /// One of the batches of `size` that it is cut into. Each has its own streams, so the number of
    /// threads cannot change a figure.
    fn batch(self, size: u64, index: u64) -> Batch {
        // Spreading the seeds out keeps neighbouring ones from sharing batches.
        let first_stream = self.seed.wrapping_mul(0xd134_2543_de82_ef95);
        let [dice, coin] = [0, 1].map(|n| Seeded::new(first_stream.wrapping_add(2 * index + n)));
        Batch { index, games: size.min(self.games - index * size), dice, coin }
    }
}

impl Sampling<'_> {
    /// Cuts the games into batches of `size`. Each call of `play` gets up to `batches_per_call` of
    /// them. The first failure stops the rest.
    pub fn play(
        self,
        size: u64,
        batches_per_call: u64,
        play: impl Fn(Vec<Batch>, GameCounter) -> Result<Tally> + Sync,
    ) -> Result<Tally> {
        let ended = self.counter();
        let batches = self.sample.games.div_ceil(size);
        let play_group = |group: u64| {
            let indices = group * batches_per_call..batches.min((group + 1) * batches_per_call);
            play(indices.map(|index| self.sample.batch(size, index)).collect(), &ended)
        };
        let groups = (0..batches.div_ceil(batches_per_call)).into_par_iter();
        self.threads
            .install(|| groups.map(play_group).try_reduce(Tally::default, |a, b| Ok(a.merge(b))))
    }

    /// Plays each game as a batch of its own, side by side, and hands the results to `take` in order.
    pub fn one_by_one<T: Send>(
        self,
        play: impl Fn(Batch) -> Result<T> + Sync,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        /// How many results are held at a time.
        const HELD: u64 = 256;
        let ended = self.counter();
        let play = |index| play(self.sample.batch(1, index)).inspect(|_| ended(1));
        // The first game goes alone, so that a bot which is broken fails just once.
        take(play(0)?)?;
        for first in (1..self.sample.games).step_by(HELD as usize) {
            let indices = (first..self.sample.games.min(first + HELD)).into_par_iter();
            let results: Result<Vec<T>> = self.threads.install(|| indices.map(play).collect());
            results?.into_iter().try_for_each(&mut take)?;
        }
        Ok(())
    }

    /// Takes how many more games have ended, and shows the progress.
    fn counter(self) -> impl Fn(u64) + Sync {
        let done = AtomicU64::new(0);
        move |more| {
            let done = done.fetch_add(more, Ordering::Relaxed) + more;
            (self.progress)(done as f64 / self.sample.games as f64)
        }
    }
}
