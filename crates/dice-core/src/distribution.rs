/// One total, with its chances.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The total.
    pub value: i64,
    /// The chance of just this total.
    pub chance: f64,
    /// The chance of this total or a higher one.
    pub at_least: f64,
    /// The chance of this total or a lower one.
    pub at_most: f64,
}

/// The exact odds of each total of some dice, or of a game.
///
/// For an expression, every chance above 1e-300 is right to a relative 1e-9. Far smaller ones round
/// to 0. With exploding dice, a chance may also be out by 1e-21.
///
/// ```
/// let odds = dice_core::Distribution::from_chances([(0, 0.25), (1, 0.5), (2, 0.25)]).unwrap();
/// assert_eq!((odds.min(), odds.median(), odds.max()), (0, 1, 2));
/// assert_eq!((odds.mean(), odds.chance(1), odds.at_least(1)), (1.0, 0.5, 0.75));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    outcomes: Vec<Outcome>,
    lower_bound: Option<i64>,
    upper_bound: Option<i64>,
    mean: f64,
    sd: f64,
}

impl Distribution {
    /// Makes a distribution from each total and its chance, the lowest total first. Totals with no
    /// chance are left out.
    ///
    /// `None` if the totals do not rise, a chance is negative, or the chances do not add up to 1
    /// within 1e-9.
    pub fn from_chances(chances: impl IntoIterator<Item = (i64, f64)>) -> Option<Self> {
        let chances: Vec<_> = chances.into_iter().filter(|&(_, chance)| chance != 0.0).collect();
        let sum: f64 = chances.iter().map(|&(_, chance)| chance).sum();
        let is_sound = chances.is_sorted_by(|a, b| a.0 < b.0)
            && chances.iter().all(|&(_, chance)| chance > 0.0)
            && (sum - 1.0).abs() < 1e-9;
        is_sound.then(|| Self::whole(chances))
    }

    /// Makes a distribution from a complete list of totals and their chances, the lowest first.
    pub(crate) fn whole(chances: Vec<(i64, f64)>) -> Self {
        let (lowest, highest) = (chances[0].0, chances[chances.len() - 1].0);
        Self::new(chances, (lowest as f64 + highest as f64) / 2.0, Some(lowest), Some(highest))
    }

    /// Makes a distribution for exploding dice, where `chances` leaves out the rarest totals.
    /// `lowest` and `highest` are the true bounds, or `None` where there is none. Tails with no
    /// bound are trimmed, by less than 1e-12 in all.
    #[cfg(feature = "expression")]
    pub(crate) fn cut_off(
        chances: Vec<(i64, f64)>,
        lowest: Option<i64>,
        highest: Option<i64>,
    ) -> Self {
        /// The most chance that may be trimmed from the tails that have no bound.
        const LEFT_OUT: f64 = 1e-12;
        let likeliest = chances.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |most| most.0);
        let mut odds = Self::new(chances, likeliest as f64, lowest, highest);
        let thin = if lowest.or(highest).is_none() { LEFT_OUT / 2.0 } else { LEFT_OUT };
        odds.outcomes.retain(|outcome| {
            (lowest.is_some() || outcome.at_most >= thin)
                && (highest.is_some() || outcome.at_least >= thin)
        });
        odds
    }

    /// Works out the mean, the spread and the tails. Totals are measured from `middle`, so that a
    /// large constant costs no precision.
    fn new(
        chances: Vec<(i64, f64)>,
        middle: f64,
        lower_bound: Option<i64>,
        upper_bound: Option<i64>,
    ) -> Self {
        let offsets = || chances.iter().map(|&(total, chance)| (total as f64 - middle, chance));
        let mean: f64 = offsets().map(|(off, chance)| chance * off).sum();
        let variance: f64 = offsets().map(|(off, chance)| chance * (off - mean).powi(2)).sum();

        let outcome = |(value, chance)| Outcome { value, chance, at_least: 0.0, at_most: 0.0 };
        let mut outcomes: Vec<Outcome> = chances.into_iter().map(outcome).collect();
        // Each tail is added up from its own end, so that a small one keeps its digits.
        let (mut below, mut above) = (0.0, 0.0);
        for outcome in &mut outcomes {
            below += outcome.chance;
            outcome.at_most = below;
        }
        for outcome in outcomes.iter_mut().rev() {
            above += outcome.chance;
            outcome.at_least = above;
        }
        // Dividing by the sum makes a certainty exactly 1.
        for outcome in &mut outcomes {
            outcome.at_most /= below;
            outcome.at_least /= above;
        }
        Self { outcomes, lower_bound, upper_bound, mean: middle + mean, sd: variance.sqrt() }
    }

    /// Every total that can come up, lowest first. Where there is no bound, the list stops once the
    /// remaining totals have a chance below 1e-12.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The chance of just this total, or 0 if it is not among the [outcomes](Self::outcomes).
    pub fn chance(&self, total: i64) -> f64 {
        self.outcomes
            .binary_search_by_key(&total, |outcome| outcome.value)
            .map_or(0.0, |index| self.outcomes[index].chance)
    }

    /// The chance of this total or a higher one.
    pub fn at_least(&self, total: i64) -> f64 {
        let first = self.outcomes.partition_point(|outcome| outcome.value < total);
        self.outcomes.get(first).map_or(0.0, |outcome| outcome.at_least)
    }

    /// The lowest total that is reached or undercut at least half the time.
    pub fn median(&self) -> i64 {
        // An exact half may have been rounded down.
        let below = self.outcomes.partition_point(|outcome| outcome.at_most < 0.5 - 1e-13);
        self.outcomes[below].value
    }

    /// The lowest total, unless exploding dice leave it with no bound.
    pub fn lower_bound(&self) -> Option<i64> {
        self.lower_bound
    }

    /// The highest total, unless exploding dice leave it with no bound.
    pub fn upper_bound(&self) -> Option<i64> {
        self.upper_bound
    }

    /// The lowest total, or with no bound the lowest of the outcomes.
    pub fn min(&self) -> i64 {
        self.lower_bound.unwrap_or(self.outcomes[0].value)
    }

    /// The highest total, or with no bound the highest of the outcomes.
    pub fn max(&self) -> i64 {
        self.upper_bound.unwrap_or(self.outcomes[self.outcomes.len() - 1].value)
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The standard deviation.
    pub fn sd(&self) -> f64 {
        self.sd
    }
}
