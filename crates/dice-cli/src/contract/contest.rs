//! Games between strategies, for `dice simulate` and `dice tournament`.

use anyhow::{Result, anyhow};
use dice_core::Seeded;

use super::solutions::Solutions;
use crate::text::phrases::grouped;

/// The most rolls that computers may make with no human move between them.
pub const ROLL_LIMIT: u32 = 100_000;

/// The error for a game that has reached [`ROLL_LIMIT`].
pub fn endless() -> anyhow::Error {
    let limit = grouped(ROLL_LIMIT);
    anyhow!(
        "a game reached the limit of {limit} rolls: these strategies almost never score, so it may never end"
    )
}

/// How to speak of a game's simulations.
pub struct Simulation {
    /// What a game's measure is, as the histogram's title.
    pub measure_title: &'static str,
    pub mean_title: &'static str,
    /// Who can win when one strategy plays alone.
    pub winners: &'static [&'static str],
    /// Whether any strategy can be solved. If not, a tournament plays games.
    pub solves_any: bool,
}

/// One set of rules and strategies.
pub trait Contest: Sync {
    fn play(&self, games: u64, streams: Streams) -> Result<Tally>;

    /// How many games to play in one call.
    fn batch(&self) -> u64 {
        1024
    }

    /// The true figures, where a solver has them.
    fn exact(&self, solutions: &Solutions) -> Result<Option<Exact>>;
}

pub struct Exact {
    pub mean: f64,
    /// Each seat's chance of winning, where there are several.
    pub wins: Vec<f64>,
}

impl Exact {
    pub fn mean(mean: f64) -> Self {
        Self { mean, wins: Vec::new() }
    }

    /// The mean is then the first seat's.
    pub fn wins(wins: Vec<f64>) -> Self {
        Self { mean: wins[0], wins }
    }
}

/// How many games to play, and from which seed.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Sample {
    pub games: u64,
    pub seed: u64,
}

#[derive(Clone)]
pub struct Streams {
    pub dice: Seeded,
    pub coin: Seeded,
}

/// How some games ended.
#[derive(Default)]
pub struct Tally {
    /// Games by their measure.
    pub counts: Vec<u64>,
    /// Games by the seat that won.
    wins: Vec<u64>,
}

impl Tally {
    pub fn add(&mut self, measure: u32, winner: Option<usize>) {
        self.add_many(1, measure, winner);
    }

    pub fn add_many(&mut self, games: u64, measure: u32, winner: Option<usize>) {
        add(&mut self.counts, measure as usize, games);
        if let Some(seat) = winner {
            add(&mut self.wins, seat, games);
        }
    }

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

    pub fn merge(mut self, other: Self) -> Self {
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
