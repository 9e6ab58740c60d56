//! Games between strategies, for `dice simulate`.

use anyhow::Result;
use dice_core::Seeded;

pub trait Simulate {
    /// What the histogram counts.
    const MEASURE: &'static str;
    /// What the mean is.
    const MEAN: &'static str;

    /// The flags for rules and strategies.
    type Flags: clap::Args;
    type Contest: Contest;

    fn lineup(flags: Self::Flags) -> Result<Lineup<Self::Contest>>;
}

/// The contests that the flags ask for: several if a strategy is a range.
pub struct Lineup<C> {
    pub contests: Vec<C>,
    /// The seat whose strategy differs between them.
    pub varied: usize,
    /// The names of the seats that can win.
    pub seats: Vec<String>,
    /// The game and its rules: in words, and as a JSON object.
    pub terms: (String, serde_json::Value),
}

/// One set of rules and strategies.
pub trait Contest: Sync {
    fn strategies(&self) -> Vec<String>;

    fn play(&self, dice: &mut Seeded, coin: &mut Seeded) -> Result<Played>;

    /// The true mean, where a solver has it.
    fn exact(&self) -> Result<Option<f64>>;
}

/// How one game ended.
pub struct Played {
    pub measure: u32,
    pub winner: Option<usize>,
}
