//! What a game's values measure, and how to speak of them.

use crate::console::chart::Axis;
use crate::console::phrases::percent;

pub struct Scale {
    pub unit: Unit,
    pub higher_is_better: bool,
    /// The least cost that is worth a warning.
    pub costly: f64,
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
    /// What a reader needs to check the board's table of moves.
    pub footnote: Option<&'static str>,
    /// How many moves to show, the best first, where they are too many to show in order.
    pub best_moves: Option<usize>,
    /// What leads up to a review's chart, given the result to expect at the start.
    pub before_course: fn(f64) -> String,
    /// What the best result in statistics is: "fewest turns".
    pub best_result: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    /// From 0 to 1. One seat's loss is another's gain.
    Chance,
    /// Rolls or points, with a long upper tail.
    Count,
}

/// A chance from 0 to 1.
pub const CHANCE: Scale = Scale {
    unit: Unit::Chance,
    higher_is_better: true,
    costly: 0.03,
    decimals: 2,
    gain_decimals: 1,
    cost_noun: "points of winning chance",
    gain_noun: "points of winning chance",
    after_value: "chance of winning",
    value_axis: "Chance of winning",
    course_axis: "Chance of winning",
    before_moves: "Your chance of winning after each move",
    footnote: None,
    best_moves: None,
    before_course: |start| {
        format!("Best play starts with {}. The chance, move by move:", percent(start, 1))
    },
    best_result: "widest winning margin",
};

impl Scale {
    pub fn is_chance(&self) -> bool {
        self.unit == Unit::Chance
    }

    /// A difference between two values, in the points that people are shown.
    pub fn in_display_units(&self, gain: f64) -> f64 {
        if self.is_chance() { 100.0 * gain } else { gain }
    }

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

    pub fn is_costly(&self, cost: f64) -> bool {
        cost > 0.0 && cost >= self.costly
    }

    /// Whether a move adds much to the chance of losing: at least half a percentage point, and at least
    /// 15% of that chance under best play. This catches the mistakes of a player who is far ahead,
    /// where no move is costly.
    pub fn is_risky(&self, cost: f64, best: f64) -> bool {
        self.is_chance() && cost >= 0.005 && cost >= 0.15 * (1.0 - best)
    }

    pub fn axis(&self, label: &str) -> Axis {
        if self.is_chance() { Axis::percent(label) } else { Axis::plain(label) }
    }

    pub fn show(&self, value: f64, decimals: usize) -> String {
        if self.is_chance() { percent(value, decimals) } else { format!("{value:.decimals$}") }
    }

    /// A cost, which is never shown as nothing unless it is.
    pub fn format_cost(&self, cost: f64) -> String {
        let least = 0.1_f64.powi(self.gain_decimals as i32);
        match self.in_display_units(cost) {
            cost if cost > 0.0 && cost < least / 2.0 => format!("<{least:.*}", self.gain_decimals),
            cost => format!("{cost:.*}", self.gain_decimals),
        }
    }

    /// A cost as the board shows it: the difference between the two values as they are rounded for
    /// its table, so that a reader's own subtraction agrees.
    pub fn rounded_gap(&self, best: f64, cost: f64) -> String {
        let decimals = self.gain_decimals;
        let rounded = |value| {
            format!("{:.decimals$}", self.in_display_units(value)).parse().unwrap_or(0.0_f64)
        };
        let gap = (rounded(best) - rounded(best - self.merit(cost))).abs();
        if gap == 0.0 && cost > 0.0 {
            format!("<{:.decimals$}", 0.1_f64.powi(decimals as i32))
        } else {
            format!("{gap:.decimals$}")
        }
    }

    /// A gain or a cost, with its sign.
    pub fn signed(&self, gain: f64) -> String {
        format!("{:+.*}", self.gain_decimals, self.in_display_units(gain))
    }
}
