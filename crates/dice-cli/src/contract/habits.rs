//! Sorting mistakes into habits, for a bot in a tournament and for a person in the standings.

use serde::Serialize;
use serde_json::Value;

use super::Move;

/// A kind of mistake that a player can recognise, and change.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Habit {
    /// The habit's name in JSON.
    pub kind: &'static str,
    #[serde(skip)]
    pub words: &'static str,
}

impl Habit {
    pub const fn new(kind: &'static str, words: &'static str) -> Self {
        Self { kind, words }
    }
}

/// A position in which a player did worse than best play.
#[derive(Serialize)]
pub struct MistakeReport {
    /// The position as JSON, with the same fields as a prompt.
    pub position: Value,
    pub played: Move,
    pub best: Move,
    /// What the mistake loses in an average game.
    pub cost: f64,
    /// The position, in words.
    #[serde(skip)]
    pub place: String,
}

/// What one habit costs in an average game.
#[derive(Serialize)]
pub struct HabitReport {
    #[serde(flatten)]
    pub kind: Habit,
    pub cost: f64,
    pub example: MistakeReport,
}

/// The total cost of each habit, with one mistake of type `M` as its example. It keeps no other
/// mistakes, since there may be millions.
pub struct HabitTotals<M>(Vec<HabitTotal<M>>);

struct HabitTotal<M> {
    habit: Habit,
    cost: f64,
    example: M,
    example_merit: f64,
}

impl<M> HabitTotals<M> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a mistake's `cost` to its habit. The mistake with the highest `merit` becomes the
    /// habit's example.
    pub fn add(&mut self, habit: Habit, cost: f64, mistake: M, merit: f64) {
        match self.0.iter_mut().find(|total| total.habit == habit) {
            None => self.0.push(HabitTotal { habit, cost, example: mistake, example_merit: merit }),
            Some(total) => {
                total.cost += cost;
                if merit > total.example_merit {
                    total.example = mistake;
                    total.example_merit = merit;
                }
            }
        }
    }

    /// The habits, the costliest first. Each total is multiplied by `weight`, to give that of an
    /// average game.
    pub fn reports(mut self, weight: f64, report: impl Fn(M) -> MistakeReport) -> Vec<HabitReport> {
        self.0.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let of_total = |HabitTotal { habit, cost, example, .. }| HabitReport {
            kind: habit,
            cost: cost * weight,
            example: report(example),
        };
        self.0.into_iter().map(of_total).collect()
    }
}
