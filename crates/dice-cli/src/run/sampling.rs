//! Playing a sample of games, as the flags ask.

use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::adapter::{Contest, Sample};
use crate::players::Entrant;
use crate::sitting::dice::seed_or_fresh;
use crate::tally::Tally;
use crate::text::arguments::whole;

#[derive(clap::Args)]
pub struct SampleFlags {
    /// The games to play, up to 1e12
    #[arg(long, value_name = "N", default_value = "100_000", value_parser = whole(1..=1_000_000_000_000_u64))]
    games: u64,
    /// Draw the sample of this seed
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    /// The threads to use, up to 1,024 [default: one a core]
    #[arg(long, value_name = "N", value_parser = whole(1..=1024_u16))]
    threads: Option<u16>,
}

pub struct Sampler {
    pub sample: Sample,
    threads: ThreadPool,
}

impl Sampler {
    pub fn new(flags: &SampleFlags) -> Result<Self> {
        let threads = ThreadPoolBuilder::new().num_threads(flags.threads.map_or(0, usize::from));
        Ok(Self {
            sample: Sample { games: flags.games, seed: seed_or_fresh(flags.seed)? },
            threads: threads.build().context("cannot start the threads")?,
        })
    }

    /// Every contest gets the same seed.
    pub fn play(
        &self,
        contest: &dyn Contest,
        seats: &[Entrant],
        progress: impl Fn(f64) + Send + Sync,
    ) -> Result<Tally> {
        self.threads.install(|| contest.play(seats, self.sample, &progress))
    }
}
