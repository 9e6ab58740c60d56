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

/// A run of games that share one stream of dice, and one for the strategies' coin tosses.
pub struct Batch {
    /// The batch's place among those of its sample, from 0.
    pub index: u64,
    pub games: u64,
    pub dice: Seeded,
    pub coin: Seeded,
}

/// A [`Sample`] of games, with the threads that play it and a way to show progress.
#[derive(Clone, Copy)]
pub struct SampleRunner<'a> {
    pub sample: Sample,
    pub threads: &'a ThreadPool,
    /// Called with the share of the games that are done, from 0 to 1.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

/// A callback for progress, called with how many more games have ended.
pub type GameCounter<'a> = &'a dyn Fn(u64);

impl Sample {
    /// Batch number `index`, when the sample is cut into batches of `size` games. Each batch has
    /// its own random streams, so the number of threads cannot change a figure.
    fn batch(self, size: u64, index: u64) -> Batch {
        // Spreading the seeds out keeps neighbouring ones from sharing batches.
        let first_stream = self.seed.wrapping_mul(0xd134_2543_de82_ef95);
        let [dice, coin] = [0, 1].map(|n| Seeded::new(first_stream.wrapping_add(2 * index + n)));
        Batch { index, games: size.min(self.games - index * size), dice, coin }
    }
}

impl SampleRunner<'_> {
    /// Plays the sample in parallel, in batches of `size` games, and adds up the results. Each call
    /// of `play` gets up to `batches_per_call` batches. The first failure stops the rest.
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

    /// Plays the games in parallel, each as a batch of its own, and hands the results to `take` in
    /// order.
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

    /// Makes a callback that takes how many more games have ended, and shows the progress.
    fn counter(self) -> impl Fn(u64) + Sync {
        let done = AtomicU64::new(0);
        move |more| {
            let done = done.fetch_add(more, Ordering::Relaxed) + more;
            (self.progress)(done as f64 / self.sample.games as f64)
        }
    }
}
