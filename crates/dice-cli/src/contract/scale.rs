//! What a game's values measure, and how to speak of them.

use crate::plumbing::chart::Axis;
use crate::plumbing::phrases::percent;

/// What a game's values measure, such as points or a chance of winning, and how to show them.
pub struct ValueScale {
    pub unit: ValueUnit,
    pub higher_is_better: bool,
    /// The least cost that is worth a warning.
    pub costly: f64,
    /// How many decimals a position's value is shown with. `gain_decimals` is for a difference
    /// between two values.
    pub decimals: usize,
    pub gain_decimals: usize,
    /// The unit of a cost, in words: "percentage points". `gain_noun` is the unit of a gain.
    pub cost_noun: &'static str,
    pub gain_noun: &'static str,
    /// The words after a position's value: "chance of winning".
    pub after_value: &'static str,
    /// The label of a plot's axis of values. `course_axis` labels the chart in a review.
    pub value_axis: &'static str,
    pub course_axis: &'static str,
    /// The words that introduce a list of moves and their values.
    pub before_moves: &'static str,
    /// The terms in the board's hint that need explaining, each with its explanation.
    pub glossary: &'static [(&'static str, &'static str)],
    /// A note to show under the board's hint.
    pub footnote: Option<&'static str>,
    /// How many moves to show, the best first, where they are too many to show in order.
    pub best_moves: Option<usize>,
    /// Makes the sentence that introduces a review's chart, given the result to expect at the
    /// start.
    pub before_course: fn(f64) -> String,
    /// Puts into words what a person's play is worth with the luck taken out, given that value and
    /// the value of best play.
    pub worth: fn(f64, f64) -> String,
    /// What a person's best result means in `dice stats`: "fewest turns".
    pub best_result: &'static str,
}

/// The kind of quantity that a [`ValueScale`] measures.
#[derive(Clone, Copy, PartialEq)]
pub enum ValueUnit {
    /// A chance of winning, from 0 to 1. One seat's loss is another's gain.
    Chance,
    /// Rolls or points, with a long upper tail.
    Count,
}

/// The scale of a chance of winning, from 0 to 1.
pub const CHANCE: ValueScale = ValueScale {
    unit: ValueUnit::Chance,
    higher_is_better: true,
    costly: 0.03,
    decimals: 2,
    gain_decimals: 1,
    cost_noun: "percentage points",
    gain_noun: "percentage points",
    after_value: "chance of winning",
    value_axis: "Chance of winning",
    course_axis: "Chance of winning",
    before_moves: "Your chance of winning after each move",
    glossary: &[],
    footnote: None,
    best_moves: None,
    before_course: |start| {
        format!("Best play starts with {}. The chance, move by move:", percent(start, 1))
    },
    worth: |own, best| {
        let [own, best] = [own.max(0.0), best].map(|chance| percent(chance, 0));
        format!("a winning chance of {own}, where best play has {best}")
    },
    best_result: "widest winning margin",
};

impl ValueScale {
    pub fn is_chance(&self) -> bool {
        self.unit == ValueUnit::Chance
    }

    /// A difference between two values, in the units that people see: percentage points for a
    /// chance.
    pub fn in_display_units(&self, gain: f64) -> f64 {
        if self.is_chance() { 100.0 * gain } else { gain }
    }

    /// `value`, negated if lower is better, so that more is always better.
    pub fn merit(&self, value: f64) -> f64 {
        if self.higher_is_better { value } else { -value }
    }

    /// How much better `value` is than `other`.
    pub fn gain(&self, value: f64, other: f64) -> f64 {
        let gain = self.merit(value - other);
        // Less than this is rounding.
        if gain.abs() < 1e-13 * value.abs().max(1.0) { 0.0 } else { gain }
    }

    pub fn is_costly(&self, cost: f64) -> bool {
        cost > 0.0 && cost >= self.costly
    }

    pub fn axis(&self, label: &str) -> Axis {
        if self.is_chance() { Axis::percent(label) } else { Axis::plain(label) }
    }

    pub fn show(&self, value: f64, decimals: usize) -> String {
        if self.is_chance() { percent(value, decimals) } else { format!("{value:.decimals$}") }
    }

    /// Formats a cost. One that would round to zero is shown as "<0.1", for example.
    pub fn format_cost(&self, cost: f64) -> String {
        let least = 0.1_f64.powi(self.gain_decimals as i32);
        match self.in_display_units(cost) {
            cost if cost > 0.0 && cost < least / 2.0 => format!("<{least:.*}", self.gain_decimals),
            cost => format!("{cost:.*}", self.gain_decimals),
        }
    }

    /// Formats a gain or a loss, with its sign.
    pub fn signed(&self, gain: f64) -> String {
        format!("{:+.*}", self.gain_decimals, self.in_display_units(gain))
    }
}
