//! Playing many games on many threads.

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use dice_core::Seeded;
use rayon::prelude::*;

use crate::tally::Tally;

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

/// Is told the share of the games that are done.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// Plays these batches, and says how many games have ended as they do.
type Play<'a> = &'a (dyn Fn(Vec<Batch>, &dyn Fn(u64)) -> Result<Tally> + Sync);

impl Sample {
    /// Has `play` play the games in batches of `size`, so many `together`. The first failure stops
    /// them all.
    ///
    /// Each batch has its own streams. Threads take whole batches, and counts add up the same in any
    /// order, so the number of threads cannot change a figure.
    pub(super) fn play(
        self,
        size: u64,
        together: u64,
        progress: Progress,
        play: Play,
    ) -> Result<Tally> {
        // Spreading the seeds out keeps neighbouring ones from sharing batches.
        let first_stream = self.seed.wrapping_mul(0xd134_2543_de82_ef95);
        let batch = |index: u64| {
            let [dice, coin] =
                [0, 1].map(|n| Seeded::new(first_stream.wrapping_add(2 * index + n)));
            Batch { games: size.min(self.games - index * size), dice, coin }
        };
        let done = AtomicU64::new(0);
        let ended = |games: u64| {
            progress((done.fetch_add(games, Ordering::Relaxed) + games) as f64 / self.games as f64)
        };
        let batches = self.games.div_ceil(size);
        let play_group = |group: u64| {
            let indices = group * together..batches.min((group + 1) * together);
            play(indices.map(batch).collect(), &ended)
        };
        (0..batches.div_ceil(together))
            .into_par_iter()
            .map(play_group)
            .try_reduce(Tally::default, |a, b| Ok(a.merge(b)))
    }
}
