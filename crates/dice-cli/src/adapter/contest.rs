//! Games between strategies and bots, for any game.

use std::cell::Cell;
use std::collections::HashMap;

use anyhow::Result;
use dice_core::Seeded;

use super::agent::Agent;
use super::batches::{Batch, Progress, Sample};
use super::feedback::{Feedback, Ledger};
use super::{Erased, lanes};
use crate::contract::{Exact, Mistake, State, TooMany};
use crate::players::Entrant;
use crate::solutions::Solutions;
use crate::tally::Tally;

/// The most games that are watched for mistakes. Each of their moves is held in memory.
const WATCHED: u64 = 2000;
/// How many batches are played side by side when a bot is asked as they go.
const LANES: u64 = 256;

/// The entrants of one command. Each must be entered for a seat before it takes it.
pub trait Contest: Sync {
    /// A bot is asked here about every position of that seat. If there are [`TooMany`], that is
    /// returned, and it will be asked as it plays.
    fn enter(&mut self, who: &Entrant, seat: usize, _: &Solutions) -> Result<Option<TooMany>>;
    fn play(&self, seats: &[Entrant], sample: Sample, progress: Progress) -> Result<Tally>;
    fn exact(&self, seats: &[Entrant], solutions: &Solutions) -> Result<Option<Exact>>;
    /// Where it loses in the first seat, solved or else counted in a `sample`.
    fn feedback(&self, who: &Entrant, sample: Option<Sample>, _: &Solutions) -> Result<Feedback>;
}

pub fn from<S: State>(opening: S) -> Box<dyn Contest> {
    Box::new(Erased(Field { opening, agents: HashMap::new() }))
}

struct Field<S: State> {
    opening: S,
    /// By name and seat, since a bot may play differently in each.
    agents: HashMap<(String, usize), Agent<S>>,
}

impl<S: State> Contest for Erased<Field<S>> {
    fn enter(
        &mut self,
        who: &Entrant,
        seat: usize,
        solutions: &Solutions,
    ) -> Result<Option<TooMany>> {
        let Field { opening, agents } = &mut self.0;
        let key = (who.to_string(), seat);
        if agents.contains_key(&key) {
            return Ok(None);
        }
        let (agent, too_many) = match Agent::whole(opening, who, seat, solutions) {
            Ok(strategy) => (Agent::Strategy(strategy), None),
            Err(error) => (Agent::new(opening, who, solutions)?, Some(error.downcast()?)),
        };
        agents.insert(key, agent);
        Ok(too_many)
    }

    fn play(&self, seats: &[Entrant], sample: Sample, progress: Progress) -> Result<Tally> {
        let field = &self.0;
        let strategies = field.strategies(seats);
        if let Some(kernel) = strategies.as_ref().and_then(|all| field.opening.kernel(all)) {
            return sample.play(S::KERNEL_BATCH, 1, progress, &|mut batches, ended| {
                let Batch { games, dice, .. } = &mut batches[0];
                kernel(*games, dice).inspect(|_| ended(*games))
            });
        }
        let agents = field.agents(seats);
        let together = if strategies.is_some() { 1 } else { LANES };
        let tally = sample.play(S::BATCH, together, progress, &|batches, ended| {
            lanes::play(field.opening, &agents, batches, ended, |_, _| {})
        })?;
        for agent in agents {
            if let Agent::Bot(bot) = agent {
                bot.check()?;
            }
        }
        Ok(tally)
    }

    fn exact(&self, seats: &[Entrant], solutions: &Solutions) -> Result<Option<Exact>> {
        self.0.strategies(seats).map_or(Ok(None), |all| self.0.opening.exact(&all, solutions))
    }

    fn feedback(
        &self,
        who: &Entrant,
        sample: Option<Sample>,
        solutions: &Solutions,
    ) -> Result<Feedback> {
        let field = &self.0;
        let agent = &field.agents[&(who.to_string(), 0)];
        let mut ledger = Ledger::new();
        let found = &mut |mistake| ledger.add(mistake);
        match (sample, agent.strategy()) {
            (Some(sample), _) => field.watch(agent, sample, solutions)?.into_iter().for_each(found),
            (None, Some(strategy)) => field.opening.mistakes(strategy, solutions, found)?,
            (None, None) => {}
        }
        Ok(ledger.close())
    }
}

impl<S: State> Field<S> {
    fn agents(&self, seats: &[Entrant]) -> Vec<&Agent<S>> {
        let seated = seats.iter().enumerate();
        seated.map(|(seat, entrant)| &self.agents[&(entrant.to_string(), seat)]).collect()
    }

    fn strategies(&self, seats: &[Entrant]) -> Option<Vec<&S::Strategy>> {
        self.agents(seats).into_iter().map(Agent::strategy).collect()
    }

    /// The mistakes of an average game, in a sample that `agent` plays alone.
    fn watch(
        &self,
        agent: &Agent<S>,
        sample: Sample,
        solutions: &Solutions,
    ) -> Result<Vec<Mistake<S>>> {
        let games = sample.games.min(WATCHED);
        let batch =
            Batch { games, dice: Seeded::new(sample.seed), coin: Seeded::new(!sample.seed) };
        let task = solutions.progress.start("Watching");
        let done = Cell::new(0);
        let ended = |more: u64| {
            done.set(done.get() + more);
            task.show(done.get() as f64 / games as f64);
        };
        let mut moves = Vec::new();
        let watch = |state: &S, action| moves.push((*state, action));
        lanes::play(self.opening, &[agent], vec![batch], &ended, watch)?;
        let mut mistakes = self.opening.mistakes_in(&moves, solutions)?;
        mistakes.iter_mut().for_each(|mistake| mistake.cost /= games as f64);
        Ok(mistakes)
    }
}
