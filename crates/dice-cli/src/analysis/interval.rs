//! A sample's mean, with a 95% interval.
//!
//! The usual mean ± 1.96 standard errors has no width when every game ends alike, and is too
//! narrow for a few games. Both intervals here add a few imagined games, which fade as real
//! ones come in.

use super::sample::Tally;
use crate::game::Unit;

const Z: f64 = 1.959_963_984_540_054;

pub struct Estimate {
    pub mean: f64,
    pub ci95: [f64; 2],
}

pub fn estimate(tally: &Tally, unit: Unit) -> Estimate {
    match unit {
        Unit::Chance => share(tally.won(0) as f64, tally.ties() as f64, tally.games() as f64),
        Unit::Rolls => length(&tally.counts),
    }
}

/// Agresti and Coull's interval, which adds about two wins and two losses. A tie is half a win.
fn share(wins: f64, ties: f64, games: f64) -> Estimate {
    let (padded_wins, padded_games) = (wins + Z * Z / 2.0, games + Z * Z);
    let centre = (padded_wins + ties / 2.0) / padded_games;
    let variance = (padded_wins + ties / 4.0) / padded_games - centre * centre;
    let margin = Z * (variance / padded_games).sqrt();
    Estimate {
        mean: (wins + ties / 2.0) / games,
        ci95: [(centre - margin).max(0.0), (centre + margin).min(1.0)],
    }
}

/// Lengths have a long upper tail, so the margin is a factor. The spread takes in two more games,
/// each a whole mean away from the mean.
fn length(counts: &[u64]) -> Estimate {
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        counts.iter().enumerate().map(|(value, &count)| count as f64 * term(value as f64)).sum()
    };
    let games = sum(&|_| 1.0);
    let mean = sum(&|value| value) / games;
    let relative_variance = (sum(&|value| (value / mean - 1.0).powi(2)) + 2.0) / (games + 1.0);
    let factor = (Z * (relative_variance / games).sqrt()).exp();
    Estimate { mean, ci95: [(mean / factor).max(1.0), mean * factor] }
}
