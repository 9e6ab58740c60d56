//! A strategy's mistakes, summed up for its author.

use serde::Serialize;
use serde_json::json;

use crate::arena::compete::{Compete, Mistake};
use crate::contract::Move;
use crate::contract::habits::{HabitReport, HabitTotals, MistakeReport};

/// How many single mistakes are reported.
const COSTLIEST: usize = 5;

/// Where a strategy loses against best play: its worst single mistakes, and its habits.
#[derive(Default, Serialize)]
pub struct MistakeSummary {
    /// The few costliest mistakes, the worst first.
    pub mistakes: Vec<MistakeReport>,
    /// All the mistakes, by kind, the costliest first.
    pub habits: Vec<HabitReport>,
}

/// Builds a [`MistakeSummary`] from mistakes. It takes them one at a time, since there may be
/// millions.
pub struct MistakeLedger<S: Compete> {
    costliest: Vec<Mistake<S>>,
    habits: HabitTotals<Mistake<S>>,
}

impl<S: Compete> MistakeLedger<S> {
    pub fn new() -> Self {
        Self { costliest: Vec::new(), habits: HabitTotals::new() }
    }

    pub fn add(&mut self, mistake: Mistake<S>) {
        let place = self.costliest.partition_point(|other| other.cost >= mistake.cost);
        self.costliest.insert(place, mistake);
        self.costliest.truncate(COSTLIEST);
        let habit = mistake.position.habit(mistake.played, mistake.best);
        self.habits.add(habit, mistake.cost, mistake, mistake.cost);
    }

    /// Sums up the mistakes. Each cost is multiplied by `weight`, to give its cost in an average
    /// game.
    pub fn close(self, weight: f64) -> MistakeSummary {
        let told = |Mistake::<S> { position, played, best, cost }| MistakeReport {
            position: json!(position.fields()),
            played: Move::of(played),
            best: Move::of(best),
            cost: cost * weight,
            place: position.describe_fully(),
        };
        MistakeSummary {
            mistakes: self.costliest.into_iter().map(told).collect(),
            habits: self.habits.reports(weight, told),
        }
    }
}
