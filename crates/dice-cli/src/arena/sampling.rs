//! The sample of games that the flags ask for.

use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::batches::{Sample, Sampling};
use super::entrant::Entrant;
use crate::console::arguments::{seed_or_fresh, whole};
use crate::console::phrases::grouped;

/// The default where a bot is not steady, since each game then takes a start of its program.
pub const REAL_GAMES: u64 = 1000;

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

/// The help for `--games`, in a command that has this default.
pub fn games_help(default_games: u64) -> String {
    let [usual, real] = [default_games, REAL_GAMES].map(grouped);
    format!(
        "The games to play, up to 1e12 [default: {usual}, or {real} for a bot that is not steady]"
    )
}

pub struct Sampler {
    games: Option<u64>,
    default_games: u64,
    /// Every contest gets the same one.
    seed: u64,
    threads: ThreadPool,
}

impl Sampler {
    pub fn new(flags: &SampleFlags, default_games: u64) -> Result<Self> {
        let threads = ThreadPoolBuilder::new().num_threads(flags.threads.map_or(0, usize::from));
        Ok(Self {
            games: flags.games,
            default_games,
            seed: seed_or_fresh(flags.seed)?,
            threads: threads.build().context("cannot start the threads")?,
        })
    }

    /// The sample that these seats play.
    pub fn sample(&self, seats: &[Entrant]) -> Sample {
        let is_steady = seats.iter().all(Entrant::is_steady);
        let default = if is_steady { self.default_games } else { REAL_GAMES };
        Sample { games: self.games.unwrap_or(default), seed: self.seed }
    }

    pub fn sampling<'a>(
        &'a self,
        sample: Sample,
        progress: &'a (dyn Fn(f64) + Sync),
    ) -> Sampling<'a> {
        Sampling { sample, threads: &self.threads, progress }
    }
}

/// Runs `work`. If a bot in `seats` turns out on the way not to be steady, the result says nothing of
/// how it plays. Then `work` runs again, and this time its games are real ones.
pub fn again_if_unsteady<T>(seats: &[Entrant], mut work: impl FnMut() -> Result<T>) -> Result<T> {
    let is_steady = || seats.iter().all(Entrant::is_steady);
    let was_steady = is_steady();
    let done = work();
    if was_steady && !is_steady() { work() } else { done }
}
