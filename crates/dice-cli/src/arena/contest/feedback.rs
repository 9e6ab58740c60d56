//! A strategy's mistakes, summed up for its author.

use serde::Serialize;
use serde_json::Value;

use crate::arena::compete::{Compete, Habit, Mistake};
use crate::contract::Move;

/// How many single mistakes are reported.
const COSTLIEST: usize = 5;

#[derive(Default, Serialize)]
pub struct Feedback {
    /// The costliest few, the worst first.
    pub mistakes: Vec<MistakeReport>,
    /// All the mistakes, by kind, the costliest first.
    pub habits: Vec<HabitReport>,
}

/// A position in which a strategy does worse than best play.
#[derive(Serialize)]
pub struct MistakeReport {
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

#[derive(Serialize)]
pub struct HabitReport {
    #[serde(flatten)]
    pub kind: Habit,
    pub cost: f64,
    /// Its costliest mistake.
    pub example: MistakeReport,
}

/// Takes mistakes one at a time, since there may be millions.
pub struct Ledger<S: Compete> {
    costliest: Vec<Mistake<S>>,
    habits: Vec<Account<S>>,
}

struct Account<S: Compete> {
    habit: Habit,
    cost: f64,
    example: Mistake<S>,
}

impl<S: Compete> Ledger<S> {
    pub fn new() -> Self {
        Self { costliest: Vec::new(), habits: Vec::new() }
    }

    pub fn add(&mut self, mistake: Mistake<S>) {
        let place = self.costliest.partition_point(|other| other.cost >= mistake.cost);
        self.costliest.insert(place, mistake);
        self.costliest.truncate(COSTLIEST);
        let habit = mistake.position.habit(mistake.played, mistake.best);
        match self.habits.iter_mut().find(|account| account.habit == habit) {
            None => self.habits.push(Account { habit, cost: mistake.cost, example: mistake }),
            Some(account) => {
                account.cost += mistake.cost;
                if mistake.cost > account.example.cost {
                    account.example = mistake;
                }
            }
        }
    }

    /// Each cost is multiplied by `weight`, to give that of an average game.
    pub fn close(mut self, weight: f64) -> Feedback {
        let told = |Mistake::<S> { position, played, best, cost }| MistakeReport {
            position: position.fields(),
            played: Move::of(played),
            best: Move::of(best),
            cost: cost * weight,
            place: position.describe_fully(),
        };
        let habit = |Account::<S> { habit, cost, example }| HabitReport {
            kind: habit,
            cost: cost * weight,
            example: told(example),
        };
        self.habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        Feedback {
            mistakes: self.costliest.into_iter().map(told).collect(),
            habits: self.habits.into_iter().map(habit).collect(),
        }
    }
}
