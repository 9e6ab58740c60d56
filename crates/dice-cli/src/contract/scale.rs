//! What a game's values measure, and how to speak of them.

use crate::ui::chart::Axis;
use crate::ui::look::Look;

pub struct Scale {
    pub higher_is_better: bool,
    /// The highest that a value can be, if there is one.
    pub ceiling: Option<f64>,
    /// Whether one seat's loss is another's gain.
    pub rivalry: bool,
    /// The least cost that is worth a warning.
    pub costly: f64,
    /// Whether values too close to tell apart are equal moves, and so all best.
    pub ties: bool,
    pub spread: Spread,
    /// A value is shown times this, and with `suffix` after it.
    pub factor: f64,
    pub suffix: &'static str,
    /// The decimals of a position's value, and of a difference between two values.
    pub decimals: usize,
    pub gain_decimals: usize,
    /// What a cost is counted in, and what a gain is.
    pub cost_noun: &'static str,
    pub gain_noun: &'static str,
    /// What follows a position's value: "chance of winning".
    pub after_value: &'static str,
    /// What a value is, and what a review follows, for the axis of a plot.
    pub value_axis: &'static str,
    pub course_axis: &'static str,
    /// What leads up to a list of moves and their values.
    pub before_moves: &'static str,
    /// How many moves to show, the best first, where they are too many to show in order.
    pub best_moves: Option<usize>,
    /// What leads up to a review's chart, given the result to expect at the start.
    pub before_course: fn(f64) -> String,
    /// What the best result in statistics is: "fewest turns".
    pub best_result: &'static str,
}

/// How the results of games scatter, which decides a sample's interval.
pub enum Spread {
    /// Wins, ties and losses.
    Share,
    /// A positive count, with a long upper tail.
    Count,
}

/// A chance from 0 to 1.
pub const CHANCE: Scale = Scale {
    higher_is_better: true,
    ceiling: Some(1.0),
    rivalry: true,
    costly: 0.03,
    // Two chances that round to 1 may still differ.
    ties: false,
    spread: Spread::Share,
    factor: 100.0,
    suffix: "%",
    decimals: 2,
    gain_decimals: 1,
    cost_noun: "points of winning chance",
    gain_noun: "points of winning chance",
    after_value: "chance of winning",
    value_axis: "Chance of winning",
    course_axis: "Chance of winning",
    before_moves: "Your chance of winning if you",
    best_moves: None,
    before_course: |start| {
        format!("Best play starts with {:.1}%. The chance, move by move:", 100.0 * start)
    },
    best_result: "widest winning margin",
};

impl Scale {
    /// `value`, with the sign that makes more better.
    pub fn merit(&self, value: f64) -> f64 {
        if self.higher_is_better { value } else { -value }
    }

    /// How much better `value` is than `other`.
    pub fn gain(&self, value: f64, other: f64) -> f64 {
        let gain = self.merit(value - other);
        // Less than this is rounding.
        if gain.abs() < 1e-13 * value.abs().max(1.0) { 0.0 } else { gain }
    }

    /// Whether to warn of a move that is worth `cost` less than the `best` one.
    ///
    /// Far ahead, no move costs much of a chance. So a terminal also hears of one that raises the
    /// chance of losing by 15% of itself and by half a point. A pipe's text must stay as it is.
    pub fn is_costly(&self, cost: f64, best: f64, look: Look) -> bool {
        let risky = self.ceiling.is_some_and(|top| cost >= 0.005 && cost >= 0.15 * (top - best));
        cost > 0.0 && cost >= self.costly || look.rich && risky
    }

    pub fn axis(&self, label: &str) -> Axis {
        if self.suffix.is_empty() { Axis::plain(label) } else { Axis::percent(label) }
    }

    pub fn show(&self, value: f64, decimals: usize) -> String {
        format!("{:.decimals$}{}", self.factor * value, self.suffix)
    }

    /// A gain or a cost, with its sign.
    pub fn signed(&self, gain: f64) -> String {
        format!("{:+.*}", self.gain_decimals, self.factor * gain)
    }
}
