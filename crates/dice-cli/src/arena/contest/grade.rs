//! Grading a player by what its moves cost, and not by how its games end.
//!
//! Best play's value, made worse by the cost of a player's moves, has the same expectation as the
//! player's result. The luck of the dice is in the result, and hardly in the costs.

use std::collections::HashMap;

use anyhow::Result;

use super::feedback::{MistakeLedger, MistakeSummary};
use super::real_games::{self, RealGameMove};
use super::{Contest, Contestant};
use crate::arena::batches::{Batch, Sample};
use crate::arena::compete::{Compete, Mistake};
use crate::arena::interval::{Costs, Estimate};
use crate::contract::{Move, Player, ROUNDING, Seats, Verdict};

/// The most different mistakes whose repeats are added up, to find the costliest.
const MERGED: usize = 100_000;

/// A player's value, estimated from what its moves cost in a sample of games.
pub struct SampledGrade {
    pub estimate: Estimate,
    pub sample: Sample,
    /// The player's mistakes. The costs of the habits add up to the gap between it and best play.
    pub feedback: MistakeSummary,
}

impl<S: Compete> Contest<'_, S> {
    /// Estimates the value of `who` from what its moves cost. It takes each seat in turn, and
    /// `optimal` has any other seat. `best` is the value of best play.
    pub fn grade(
        &self,
        who: &Contestant<S>,
        optimal: &Contestant<S>,
        best: f64,
    ) -> Result<SampledGrade> {
        let sample = self.sampler.sample(S::ARENA.grading_games);
        // Every seat is marked as a person's, since advice assumes that people play as `optimal`.
        let people = Seats::new(vec![Player::Person(None); *self.about.seats.start()])?;
        let seats = people.count() as u64;
        let opening = self.opening;
        let play = |batch: Batch| {
            // The seed picks the first seat, so that an odd number of games favours none.
            let own = (batch.index.wrapping_add(sample.seed) % seats) as usize;
            let mover = |seat| if seat == own { who.mover(seat) } else { optimal.mover(seat) };
            let mut choices = real_games::play(opening, mover, batch)?.choices;
            choices.retain(|choice| choice.seat == own);
            Ok(choices)
        };
        let mut costs = Costs::default();
        let mut repeats = MergedMistakes::new();
        let task = self.solutions.progress.start("Grading");
        self.sampler.sampling(sample, &|share| task.show(share)).one_by_one(play, |choices| {
            let mut cost = 0.0;
            for choice in choices {
                if let Some(mistake) = self.mistake(choice, &people)? {
                    cost += mistake.cost;
                    repeats.add(mistake)?;
                }
            }
            costs.add(cost);
            Ok(())
        })?;

        // By bad luck the costs may come to more than there is to lose.
        let scale = &self.about.scale;
        let most = if scale.higher_is_better { best } else { f64::INFINITY };
        let Estimate { mean, ci95 } = costs.estimate(S::ARENA.blunder);
        let value = |cost: f64| best - scale.merit(cost.min(most));
        let mut ci95 = ci95.map(value);
        ci95.sort_by(f64::total_cmp);
        let weight = (most / mean).min(1.0) / sample.games as f64;
        let estimate = Estimate { mean: value(mean), ci95 };
        Ok(SampledGrade { estimate, sample, feedback: repeats.close(weight) })
    }

    fn mistake(&self, choice: RealGameMove<S>, people: &Seats) -> Result<Option<Mistake<S>>> {
        let RealGameMove { position, action: played, .. } = choice;
        let advice = position.values(people, self.solutions)?;
        let Verdict { best, cost, .. } = Verdict::of(&Move::of(played), &advice, &self.about.scale);
        let best = best.action()?;
        Ok((cost > ROUNDING).then_some(Mistake { position, played, best, cost }))
    }
}

/// Adds up the costs of each repeated mistake, so that the [`MistakeLedger`] gets it as one.
struct MergedMistakes<S: Compete> {
    ledger: MistakeLedger<S>,
    /// The different mistakes, in the order in which they were first made.
    merged: Vec<Mistake<S>>,
    /// Each mistake's index in `merged`, by what the player knew and what they played.
    places: HashMap<(String, Move), usize>,
}

impl<S: Compete> MergedMistakes<S> {
    fn new() -> Self {
        Self { ledger: MistakeLedger::new(), merged: Vec::new(), places: HashMap::new() }
    }

    fn add(&mut self, mistake: Mistake<S>) -> Result<()> {
        let key = (serde_json::to_string(&mistake.position.fields())?, Move::of(mistake.played));
        match self.places.get(&key) {
            Some(&place) => self.merged[place].cost += mistake.cost,
            None if self.merged.len() == MERGED => self.ledger.add(mistake),
            None => {
                self.places.insert(key, self.merged.len());
                self.merged.push(mistake);
            }
        }
        Ok(())
    }

    fn close(mut self, weight: f64) -> MistakeSummary {
        self.merged.into_iter().for_each(|mistake| self.ledger.add(mistake));
        self.ledger.close(weight)
    }
}
