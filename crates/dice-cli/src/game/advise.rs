//! The values of positions and moves: one answer for hints, the tutor, odds and reviews.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Choice, Play, by_name};
use crate::text::phrases::percent;
use crate::ui::screen::Screen;

/// What a game's values measure.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    /// A chance from 0 to 1. Higher is better.
    Chance,
    /// Expected rolls. Lower is better.
    Rolls,
}

impl Unit {
    /// How much better `value` is than `other`.
    pub fn gain(self, value: f64, other: f64) -> f64 {
        let gain = if self == Self::Chance { value - other } else { other - value };
        // Less than this is rounding.
        if gain.abs() < 1e-13 { 0.0 } else { gain }
    }

    /// Whether a move that loses this much is worth a warning.
    pub fn costly(self, cost: f64) -> bool {
        if self == Self::Chance { cost >= 0.03 } else { cost > 0.0 }
    }

    pub fn show(self, value: f64, decimals: usize) -> String {
        if self == Self::Chance { percent(value, decimals) } else { format!("{value:.decimals$}") }
    }

    /// A gain or a cost in the unit that `gains` names, with its sign.
    pub fn signed(self, gain: f64) -> String {
        if self == Self::Chance { format!("{:+.1}", 100.0 * gain) } else { format!("{gain:+.2}") }
    }

    pub fn gains(self) -> &'static str {
        if self == Self::Chance { "points of winning chance" } else { "rolls" }
    }
}

#[derive(Serialize)]
#[serde(bound = "A: Choice")]
pub struct Valued<A> {
    #[serde(rename = "move", serialize_with = "by_name")]
    pub action: A,
    pub value: f64,
    /// More figures, for JSON and CSV.
    #[serde(flatten)]
    pub detail: Map<String, Value>,
}

impl<A> From<(A, f64)> for Valued<A> {
    fn from((action, value): (A, f64)) -> Self {
        Self { action, value, detail: Map::new() }
    }
}

/// A position's value for the seat to move, and its moves: none where there is no choice.
#[derive(Serialize)]
#[serde(bound = "A: Choice")]
pub struct Advice<A> {
    pub value: f64,
    #[serde(serialize_with = "by_name_or_null")]
    pub best: Option<A>,
    pub moves: Vec<Valued<A>>,
}

fn by_name_or_null<S: serde::Serializer>(
    best: &Option<impl Choice>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    best.map(Choice::name).serialize(serializer)
}

impl<A: Choice> Advice<A> {
    /// The value of a position that offers no choice.
    pub fn forced(value: f64) -> Self {
        Self { value, best: None, moves: Vec::new() }
    }

    /// How much worse `action` is than the best move.
    pub fn cost(&self, action: A, unit: Unit) -> f64 {
        let played = self.moves.iter().find(|valued| valued.action == action);
        played.map_or(0.0, |played| unit.gain(self.value, played.value).max(0.0))
    }
}

pub trait Advise: Play {
    const UNIT: Unit;
    /// What the values of moves mean, leading up to their names.
    const VALUES: &'static str;
    /// What `feat` measures.
    const FEAT: &'static str;

    /// Says why there is no advice under this setup, if there is none.
    fn advisable(&self) -> Result<()> {
        Ok(())
    }

    fn advice(&self, state: &Self::State) -> Result<Advice<Self::Action>>;

    /// The result that the first human can expect with best play: at the end, the result itself.
    fn outlook(&self, state: &Self::State) -> Result<f64>;

    /// The first human's name, where they are not simply "you".
    fn player(&self) -> Option<&str> {
        None
    }

    /// If the first human has won, a figure for how well.
    fn feat(&self, state: &Self::State) -> Option<u32>;

    /// The position in a few words, as the player sees it.
    fn describe(&self, state: &Self::State) -> String;

    /// A move as a noun: "holding".
    fn doing(action: Self::Action) -> String;
}

/// What `dice odds` needs.
pub trait Odds: Advise {
    /// What a position's value means, to follow the figure.
    const MEANING: &'static str;

    /// The flags for rules and a position.
    type Query: clap::Args;

    /// The game asked about, and the position if one was given.
    fn query(query: Self::Query) -> Result<(Self, Option<Self::State>)>;

    /// The rules and strategies that the odds assume: in words, and as a JSON object.
    fn terms(&self) -> (String, Value);

    /// Draws best play for the whole game.
    fn chart(&self, screen: &mut Screen) -> Result<()>;

    /// Writes the whole table as CSV.
    fn csv(&self, screen: &mut Screen) -> Result<()>;
}
