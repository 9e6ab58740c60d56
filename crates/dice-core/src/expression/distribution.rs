/// One total of an expression, with its chances.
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

/// The exact odds of an [`Expression`](super::Expression).
///
/// Every chance above 1e-300 is right to a relative 1e-9. Far smaller ones round to 0.
///
/// ```
/// let odds = "2d6".parse::<dice_core::Expression>()?.distribution()?;
/// assert_eq!((odds.min(), odds.max()), (2, 12));
/// assert_eq!(format!("{:.3} {:.3}", odds.mean(), odds.sd()), "7.000 2.415");
/// assert!((odds.chance(7) - 1.0 / 6.0).abs() < 1e-15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution(Vec<Outcome>);

impl Distribution {
    pub(super) fn new(chances: Vec<(i64, f64)>) -> Self {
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
        Self(outcomes)
    }

    /// Every total that can come up, lowest first.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.0
    }

    /// The chance of just this total.
    pub fn chance(&self, total: i64) -> f64 {
        self.0
            .binary_search_by_key(&total, |outcome| outcome.value)
            .map_or(0.0, |index| self.0[index].chance)
    }

    /// The lowest total.
    pub fn min(&self) -> i64 {
        self.0[0].value
    }

    /// The highest total.
    pub fn max(&self) -> i64 {
        self.0[self.0.len() - 1].value
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        self.middle() + self.average(|off| off)
    }

    /// The standard deviation.
    pub fn sd(&self) -> f64 {
        let mean = self.average(|off| off);
        self.average(|off| (off - mean).powi(2)).sqrt()
    }

    fn middle(&self) -> f64 {
        (self.min() + self.max()) as f64 / 2.0
    }

    /// The average of `term`, given each total's distance from the middle. Measuring from there
    /// keeps a large constant from costing digits.
    fn average(&self, term: impl Fn(f64) -> f64) -> f64 {
        let middle = self.middle();
        self.0.iter().map(|outcome| outcome.chance * term(outcome.value as f64 - middle)).sum()
    }
}
