//! A sample's mean, with a 95% interval.
//!
//! The usual mean ± 1.96 standard errors has no width when every game ends alike, as when one side
//! wins them all. It is also too narrow for a few games. So each interval here allows for a few
//! imagined games, which matter less as the sample grows.
//!
//! `dice simulate` counts results, and uses [`share`] for wins and [`mean_of_counts`] for rolls or
//! points. Both err on the wide side for few games, and approach the usual interval for many.
//! Grading by the cost of moves uses [`Costs::estimate`].

use super::tally::Tally;
use crate::contract::ValueUnit;

/// The standard errors on each side of a normal 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// A sample's mean, with the low and high ends of its 95% interval.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub mean: f64,
    pub ci95: [f64; 2],
}

/// Estimates a simulation's result: the share of wins of `seat` if `unit` is a chance, or else the
/// mean count, such as of rolls or points.
pub fn estimate(tally: &Tally, unit: ValueUnit, seat: usize) -> Estimate {
    match unit {
        ValueUnit::Chance => {
            share(tally.won(seat) as f64, tally.ties() as f64, tally.games() as f64)
        }
        ValueUnit::Count => mean_of_counts(&tally.counts),
    }
}

/// Estimates a share of wins, with a tie as half a win.
///
/// The interval is Agresti and Coull's, which adds about two wins and two losses. For `n` games,
/// `1/(2n)` is then added to the margin.
fn share(wins: f64, ties: f64, games: f64) -> Estimate {
    let (padded_wins, padded_games) = (wins + Z * Z / 2.0, games + Z * Z);
    let centre = (padded_wins + ties / 2.0) / padded_games;
    let variance = (padded_wins + ties / 4.0) / padded_games - centre * centre;
    let margin = Z * (variance / padded_games).sqrt() + 0.5 / games;
    Estimate {
        mean: (wins + ties / 2.0) / games,
        ci95: [(centre - margin).max(0.0), (centre + margin).min(1.0)],
    }
}

/// Estimates the mean of a count, from how many games had each value.
///
/// The rolls of five of a kind and the scorecard's totals have a long upper tail. So the margin is
/// taken on a log scale, and the interval runs from mean / factor to mean × factor. The variance
/// includes two imagined games, one of 0 and one of twice the mean. For `n` games, `2/(n + 2)` is
/// then added to the margin.
fn mean_of_counts(counts: &[u64]) -> Estimate {
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        counts.iter().enumerate().map(|(value, &count)| count as f64 * term(value as f64)).sum()
    };
    let games = sum(&|_| 1.0);
    let mean = sum(&|value| value) / games;
    let relative_variance = (sum(&|value| (value / mean - 1.0).powi(2)) + 2.0) / (games + 1.0);
    let factor = (Z * (relative_variance / games).sqrt() + 2.0 / (games + 2.0)).exp();
    Estimate { mean, ci95: [(mean / factor).max(1.0), mean * factor] }
}

/// Running sums of what a player's moves cost in each game of a sample.
#[derive(Default)]
pub struct Costs {
    games: f64,
    sum: f64,
    squares: f64,
    highest: f64,
}

impl Costs {
    pub fn add(&mut self, cost: f64) {
        self.games += 1.0;
        self.sum += cost;
        self.squares += cost * cost;
        self.highest = self.highest.max(cost);
    }

    /// Estimates the mean cost of a game's moves.
    ///
    /// A good player's games mostly cost nothing, and a few cost much. So the interval comes from a
    /// gamma distribution, as in Fay and Feuer (1997). It allows for one more game, with a blunder
    /// that the sample missed. That game is worse than the mean by `blunder`, or by as much as the
    /// sample's worst game if that is more.
    pub fn estimate(&self, blunder: f64) -> Estimate {
        let missed = (self.highest - self.sum / self.games).max(blunder);
        let variance = (self.squares - self.sum * self.sum / self.games).max(0.0) + missed * missed;
        // Wilson and Hilferty's approximation of the gamma distribution's quantiles.
        let quantile = |mean: f64, z: f64| {
            let spread = variance / (9.0 * mean * mean);
            mean * (1.0 - spread + z * spread.sqrt()).max(0.0).powi(3) / self.games
        };
        let ci95 = [quantile(self.sum, -Z), quantile(self.sum + missed, Z)];
        Estimate { mean: self.sum / self.games, ci95 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn covers(estimate: Estimate, truth: f64) -> bool {
        (estimate.ci95[0]..=estimate.ci95[1]).contains(&truth)
    }

    #[test]
    fn a_share_is_covered_even_when_rare_or_from_few_games() {
        for games in [1, 2, 5, 20, 100] {
            for truth in (1..1000).map(|n| f64::from(n) / 1000.0) {
                // Add up the binomial chances of the samples whose interval holds the truth.
                let (mut chance, mut coverage) = ((1.0 - truth).powi(games), 0.0);
                for wins in 0..=games {
                    coverage +=
                        chance * f64::from(covers(share(wins.into(), 0.0, games.into()), truth));
                    chance *= f64::from(games - wins) / f64::from(wins + 1) * truth / (1.0 - truth);
                }
                assert!(coverage >= 0.95, "{truth} in {games} games: {coverage}");
            }
        }
    }

    #[test]
    fn a_length_is_covered_even_from_few_games() {
        let mut dice = dice_core::Seeded::new(1);
        for games in [1, 2, 5, 20, 300] {
            let mut covered = 0;
            for _ in 0..1000 {
                // The wait for a six: mean 6, and more skewed than any game of Yahtzee.
                let mut counts = vec![0; 200];
                for _ in 0..games {
                    counts[(1..)
                        .find(|_| dice_core::Die::new(6, &mut dice).unwrap().value() == 6)
                        .unwrap()] += 1;
                }
                covered += u32::from(covers(mean_of_counts(&counts), 6.0));
            }
            assert!(covered > 940 && (games < 300 || covered < 970), "{games} games: {covered}");
        }
    }
}
