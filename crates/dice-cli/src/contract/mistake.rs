//! Where a strategy loses most, for `dice tournament`.

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

use super::moves::Move;
use super::position::Position;

/// A position in which a strategy does worse than best play.
#[derive(Serialize)]
pub struct Mistake {
    /// The prompt's fields.
    pub position: Value,
    pub played: Move,
    pub best: Move,
    /// What it loses in an average game.
    pub cost: f64,
    /// The position, in words.
    #[serde(skip)]
    pub place: String,
}

impl Mistake {
    /// How many of a strategy's mistakes are reported.
    pub const FEW: usize = 5;

    pub fn new(
        position: &dyn Position,
        played: impl Display,
        best: impl Display,
        cost: f64,
    ) -> Self {
        Self {
            position: position.fields(),
            played: Move::of(played),
            best: Move::of(best),
            cost,
            place: position.describe(),
        }
    }

    /// The costliest few, the first of equals first.
    pub fn costliest(mistakes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut mistakes: Vec<Self> =
            mistakes.into_iter().filter(|mistake| mistake.cost > 0.0).collect();
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes.truncate(Self::FEW);
        mistakes
    }
}
