//! Judging a move against the best one, and ranking a position's moves.

use serde::Serialize;

use super::{Advice, CHANCE, Move, Scale};

/// Chances of winning within this share of each other are equal.
const EQUAL: f64 = 1e-9;
/// Two costs this close differ only by rounding.
pub const ROUNDING: f64 = 1e-10;

/// A move, beside the best one.
#[derive(Serialize)]
pub struct Verdict {
    pub played: Move,
    pub best: Move,
    /// What it gives up of the game's usual value, such as points.
    pub cost: f64,
    /// What it gives up of the chance of winning, in the scorecard's endgame.
    pub chance_cost: Option<f64>,
    /// The best move's value, on the scale that the move is [judged](Self::judged) by.
    #[serde(skip)]
    pub best_value: f64,
}

pub struct JudgedCost<'a> {
    pub scale: &'a Scale,
    pub cost: f64,
}

impl Verdict {
    pub fn of(played: &Move, advice: &Advice, scale: &Scale) -> Self {
        let deciding = advice.winning.as_deref().unwrap_or(advice);
        let chance_cost = advice.winning.as_ref().map(|winning| {
            let cost = winning.cost(played, &CHANCE);
            if cost <= EQUAL * winning.value { 0.0 } else { cost }
        });
        Self {
            played: played.clone(),
            best: deciding.best.as_ref().unwrap_or(played).clone(),
            cost: advice.cost(played, scale),
            chance_cost,
            best_value: deciding.value,
        }
    }

    /// One for each move, in the game's order.
    pub fn all(advice: &Advice, scale: &Scale) -> Vec<Self> {
        advice.moves.iter().map(|valued| Self::of(&valued.chosen, advice, scale)).collect()
    }

    /// One for each move, the best first.
    pub fn ranked(advice: &Advice, scale: &Scale) -> Vec<Self> {
        let mut all = Self::all(advice, scale);
        let judged_cost = |verdict: &Self| verdict.judged(scale).cost;
        all.sort_by(|a, b| {
            judged_cost(a).total_cmp(&judged_cost(b)).then(a.cost.total_cmp(&b.cost))
        });
        // Of equal moves, the one that is called best leads.
        all.sort_by_key(|verdict| verdict.played != verdict.best);
        all
    }

    pub fn is_costly(&self, scale: &Scale) -> bool {
        let JudgedCost { scale, cost } = self.judged(scale);
        scale.is_costly(cost)
    }

    /// The scale that it is judged by, and its cost on that scale. In an endgame that is the chance of
    /// winning, and otherwise the game's own `scale`.
    pub fn judged<'a>(&self, scale: &'a Scale) -> JudgedCost<'a> {
        match self.chance_cost {
            Some(cost) => JudgedCost { scale: &CHANCE, cost },
            None => JudgedCost { scale, cost: self.cost },
        }
    }
}
