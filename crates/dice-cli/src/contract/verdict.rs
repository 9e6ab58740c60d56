//! Judging a move against the best one, and ranking a position's moves.

use serde::Serialize;

use super::{Advice, CHANCE, Move, ValueScale, ValuedMove};

/// Two chances of winning count as equal if they differ by no more than this share of the best
/// chance.
const EQUAL: f64 = 1e-9;
/// Two costs this close differ only by rounding.
pub const ROUNDING: f64 = 1e-10;

/// How a move compares with the best move in its position.
#[derive(Clone, Serialize)]
pub struct Verdict {
    pub played: Move,
    pub best: Move,
    /// What the move gives up on the game's own scale, such as points.
    pub cost: f64,
    /// What the move gives up of the chance of winning. Only the scorecard's endgame has this.
    pub chance_cost: Option<f64>,
    /// The best move's value: in the endgame, its chance of winning.
    #[serde(skip)]
    pub best_value: f64,
    /// The most serious way in which the move falls short. `None` for a move that is among the
    /// best.
    #[serde(skip)]
    pub shortfall: Option<Shortfall>,
}

/// How far a move falls short of a better one.
#[derive(Clone)]
pub struct Shortfall {
    pub better: Move,
    /// The scale of `cost`: the game's own, or in the endgame perhaps the chance of winning.
    pub scale: &'static ValueScale,
    pub cost: f64,
}

impl Shortfall {
    /// The cost as a multiple of [`ValueScale::costly`], so that points and chances can be
    /// compared.
    pub fn severity(&self) -> f64 {
        if self.scale.costly > 0.0 { self.cost / self.scale.costly } else { self.cost }
    }

    /// The cost with its unit: "4.2 points".
    pub fn in_words(&self) -> String {
        format!("{} {}", self.scale.format_cost(self.cost), self.scale.cost_noun)
    }
}

impl Verdict {
    /// Judges the move `played`. In the endgame a move can fall short in two ways: in its chance of
    /// winning, or in points, against another move that is at least as good for winning.
    pub fn of(played: &Move, advice: &Advice, scale: &'static ValueScale) -> Self {
        let deciding = advice.winning.as_deref().unwrap_or(advice);
        let best = deciding.best.as_ref().unwrap_or(played).clone();
        let cost = advice.cost(played, scale);
        let chance_cost = advice.winning.as_ref().map(|winning| {
            let cost = winning.cost(played, &CHANCE);
            if cost <= EQUAL * winning.value { 0.0 } else { cost }
        });
        let short_of_best = |scale, cost| Shortfall { better: best.clone(), scale, cost };
        let shortfalls = match advice.winning.as_deref().zip(chance_cost) {
            Some((winning, chance_cost)) => [
                Some(short_of_best(&CHANCE, chance_cost)),
                in_points(played, advice, winning, scale),
            ],
            None => [Some(short_of_best(scale, cost)), None],
        };
        let shortfalls = shortfalls.into_iter().flatten().filter(|short| short.cost > 0.0);
        let shortfall = shortfalls.max_by(|a, b| a.severity().total_cmp(&b.severity()));
        Self {
            played: played.clone(),
            best,
            cost,
            chance_cost,
            best_value: deciding.value,
            shortfall,
        }
    }

    /// A verdict on each legal move, in the game's order.
    pub fn all(advice: &Advice, scale: &'static ValueScale) -> Vec<Self> {
        advice.moves.iter().map(|valued| Self::of(&valued.chosen, advice, scale)).collect()
    }

    /// A verdict on each legal move, the best first.
    pub fn ranked(advice: &Advice, scale: &'static ValueScale) -> Vec<Self> {
        let mut all = Self::all(advice, scale);
        let for_winning = |verdict: &Self| verdict.chance_cost.unwrap_or(0.0);
        all.sort_by(|a, b| {
            for_winning(a).total_cmp(&for_winning(b)).then(a.cost.total_cmp(&b.cost))
        });
        // Of equal moves, the one that is called best leads.
        all.sort_by_key(|verdict| verdict.played != verdict.best);
        all
    }

    /// The moves that this verdict names: the best, the one in its shortfall, and the one played.
    pub fn moves(&self) -> Vec<&Move> {
        let better = self.shortfall.iter().map(|short| &short.better);
        [&self.best].into_iter().chain(better).chain([&self.played]).collect()
    }

    pub fn is_best(&self) -> bool {
        self.shortfall.is_none()
    }

    pub fn is_costly(&self) -> bool {
        self.shortfall.as_ref().is_some_and(|short| short.scale.is_costly(short.cost))
    }

    /// How bad the move is, as a multiple of [`ValueScale::costly`]. It is 0 for a best move.
    pub fn severity(&self) -> f64 {
        self.shortfall.as_ref().map_or(0.0, Shortfall::severity)
    }

    /// Whether the move adds much to the chance of losing: at least half a percentage point, and at
    /// least 15% of that chance under best play. This catches the mistakes of a player who is far
    /// ahead, where no move is costly.
    pub fn is_risky(&self, scale: &ValueScale) -> bool {
        let chance_cost = self.chance_cost.or(scale.is_chance().then_some(self.cost));
        chance_cost.is_some_and(|cost| cost >= 0.005 && cost >= 0.15 * (1.0 - self.best_value))
    }
}

/// By how many points `played` is beaten, among the moves that are at least as good for `winning`.
fn in_points(
    played: &Move,
    advice: &Advice,
    winning: &Advice,
    scale: &'static ValueScale,
) -> Option<Shortfall> {
    let least_chance = winning.value_of(played) - EQUAL * winning.value;
    // The two lists have the same moves in the same order.
    let pairs = advice.moves.iter().zip(&winning.moves);
    let as_good =
        pairs.filter(|(_, chance)| chance.value >= least_chance).map(|(points, _)| points);
    let ValuedMove { chosen, value, .. } =
        as_good.rev().max_by(|a, b| a.value.total_cmp(&b.value))?;
    let cost = value - advice.value_of(played);
    // The solver takes points that agree to nine digits as equal, too.
    (cost > EQUAL * advice.value.max(1.0)).then(|| Shortfall {
        better: chosen.clone(),
        scale,
        cost,
    })
}
