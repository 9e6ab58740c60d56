//! The sample of games that the flags ask for.

use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::batches::{Sample, SampleRunner};
use crate::plumbing::arguments::{seed_or_fresh, whole};

/// How many games a bot plays to check that it answers from the position alone, unless `--games` is
/// lower.
pub const CHECK_GAMES: u64 = 200;

#[derive(clap::Args)]
pub struct SampleFlags {
    #[arg(long, value_name = "N", value_parser = whole(1..=1_000_000_000_000_u64))]
    games: Option<u64>,
    /// Deal the games' dice from this seed, so that a run can be repeated
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    /// The threads to use, up to 1,024 [default: one a core]
    #[arg(long, value_name = "N", value_parser = whole(1..=1024_u16))]
    threads: Option<u16>,
}

impl SampleFlags {
    /// The flags `--games` and `--seed` with these values, for a caller that has no such flags.
    pub fn of(games: Option<u64>, seed: u64) -> Self {
        Self { games, seed: Some(seed), threads: None }
    }
}

/// The number of games, the seed and the threads with which one command plays its samples.
pub struct Sampler {
    games: Option<u64>,
    /// The seed of every sample that the command plays.
    seed: u64,
    threads: ThreadPool,
}

impl Sampler {
    pub fn new(flags: &SampleFlags) -> Result<Self> {
        let threads = pool(flags.threads.map_or(0, usize::from))?;
        Ok(Self { games: flags.games, seed: seed_or_fresh(flags.seed)?, threads })
    }

    pub fn threads(&self) -> usize {
        self.threads.current_num_threads()
    }

    /// A sampler for one of this many `workers`. It deals the same games, on a new pool that has
    /// the worker's share of the threads.
    pub fn share(&self, workers: usize) -> Result<Self> {
        Ok(Self { threads: pool(self.threads().div_ceil(workers))?, ..*self })
    }

    /// The sample that `--games` asks for, or else one of `default_games`.
    pub fn sample(&self, default_games: u64) -> Sample {
        Sample { games: self.games.unwrap_or(default_games), seed: self.seed }
    }

    /// The sample in which a bot is checked: at most [`CHECK_GAMES`] games.
    pub fn for_check(&self) -> Sample {
        Sample {
            games: self.games.map_or(CHECK_GAMES, |games| games.min(CHECK_GAMES)),
            seed: self.seed,
        }
    }

    pub fn sampling<'a>(
        &'a self,
        sample: Sample,
        progress: &'a (dyn Fn(f64) + Sync),
    ) -> SampleRunner<'a> {
        SampleRunner { sample, threads: &self.threads, progress }
    }
}

/// Starts a pool of threads. 0 means one for each core.
fn pool(threads: usize) -> Result<ThreadPool> {
    ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start the threads")
}
