//! Counting how games ended.

/// How one game ended.
pub struct GameEnd {
    /// The figure that a simulation's histogram is of, such as the game's turns or its total.
    pub measure: u32,
    pub winner: Option<usize>,
}

/// Counts of how a number of games ended.
#[derive(Default)]
pub struct Tally {
    /// How many games ended with each value of [`GameEnd::measure`], which is the index.
    pub counts: Vec<u64>,
    /// How many games each seat won.
    wins: Vec<u64>,
}

impl Tally {
    pub fn add(&mut self, games: u64, GameEnd { measure, winner }: GameEnd) {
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
