//! Games between strategies and bots, for any game.

use std::cell::Cell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::slice;

use anyhow::Result;
use dice_core::Seeded;

use super::agent::Agent;
use super::batches::{Batch, Ended, Sample, Sampling};
use super::feedback::{Feedback, Ledger};
use super::real_games::{self, Afterwards, Answer, Mover};
use super::{Erased, lanes};
use crate::contract::{Exact, State};
use crate::players::Entrant;
use crate::solutions::Solutions;
use crate::tally::Tally;

/// The most games that are watched for mistakes. Each of their moves is held in memory.
const WATCHED: usize = 2000;
/// How many batches are played side by side when a bot is asked as they go.
const LANES: u64 = 256;

/// The entrants of one command. Each must be entered for a seat before it takes it.
pub trait Contest {
    /// Refuses rules under which a tournament would have to ask a bot too much.
    fn check_size(&self) -> Result<()>;
    /// A bot is checked for steadiness here, and if it can be it is asked about every position.
    fn enter(&mut self, who: &Entrant, seat: usize, _: &Solutions) -> Result<()>;
    /// If a bot is not steady, these are real games.
    fn play(&self, seats: &[Entrant], sampling: Sampling) -> Result<Tally>;
    fn exact(&self, seats: &[Entrant], solutions: &Solutions) -> Result<Option<Exact>>;
    /// Exactly where a steady entrant loses in the first seat.
    fn solved_feedback(&self, who: &Entrant, _: &Solutions) -> Result<Feedback>;
    /// Has `who` play alone, and counts its mistakes.
    fn play_with_feedback(
        &self,
        who: &Entrant,
        sampling: Sampling,
        _: &Solutions,
    ) -> Result<(Tally, Feedback)>;
}

pub fn from<S: State>(opening: S) -> Box<dyn Contest> {
    Box::new(Erased(Entrants { opening, agents: HashMap::new() }))
}

struct Entrants<S: State> {
    opening: S,
    /// By name and seat, since a bot may play differently in each.
    agents: HashMap<(String, usize), Agent<S>>,
}

impl<S: State> Contest for Erased<Entrants<S>> {
    fn check_size(&self) -> Result<()> {
        self.0.opening.check_size()
    }

    fn enter(&mut self, who: &Entrant, seat: usize, solutions: &Solutions) -> Result<()> {
        let Entrants { opening, agents } = &mut self.0;
        if let Entry::Vacant(place) = agents.entry((who.to_string(), seat)) {
            place.insert(Agent::new(opening, who, seat, solutions)?);
        }
        Ok(())
    }

    fn play(&self, seats: &[Entrant], sampling: Sampling) -> Result<Tally> {
        if seats.iter().all(Entrant::is_steady) {
            self.0.play_side_by_side(seats, sampling)
        } else {
            Ok(self.0.play_real_games(seats, sampling)?.tally)
        }
    }

    fn exact(&self, seats: &[Entrant], solutions: &Solutions) -> Result<Option<Exact>> {
        self.0.strategies(seats).map_or(Ok(None), |all| self.0.opening.exact(&all, solutions))
    }

    fn solved_feedback(&self, who: &Entrant, solutions: &Solutions) -> Result<Feedback> {
        let mut ledger = Ledger::new();
        if let Some(strategy) = self.0.strategy(who, 0) {
            self.0.opening.mistakes(strategy, solutions, &mut |mistake| ledger.add(mistake))?;
        }
        Ok(ledger.close())
    }

    fn play_with_feedback(
        &self,
        who: &Entrant,
        sampling: Sampling,
        solutions: &Solutions,
    ) -> Result<(Tally, Feedback)> {
        let entrants = &self.0;
        let alone = slice::from_ref(who);
        let watched = sampling.sample.games.min(WATCHED as u64);
        let mut moves = Vec::new();
        let tally = if who.is_steady() {
            moves = entrants.watch(who, Sample { games: watched, ..sampling.sample }, solutions)?;
            entrants.play_side_by_side(alone, sampling)?
        } else {
            let RealGames { tally, answers } = entrants.play_real_games(alone, sampling)?;
            for Answer { position, reply } in answers.into_iter().flatten() {
                moves.push((position, reply.pick(position.moves())?));
            }
            tally
        };
        let mut ledger = Ledger::new();
        for mut mistake in entrants.opening.mistakes_in(&moves, solutions)? {
            mistake.cost /= watched as f64;
            ledger.add(mistake);
        }
        Ok((tally, ledger.close()))
    }
}

impl<S: State> Entrants<S> {
    fn agent(&self, who: &Entrant, seat: usize) -> &Agent<S> {
        &self.agents[&(who.to_string(), seat)]
    }

    /// A strategy may have been learnt for one seat before the bot proved unsteady in another.
    fn strategy(&self, who: &Entrant, seat: usize) -> Option<&S::Strategy> {
        self.agent(who, seat).strategy().filter(|_| who.is_steady())
    }

    fn strategies(&self, seats: &[Entrant]) -> Option<Vec<&S::Strategy>> {
        seats.iter().enumerate().map(|(seat, who)| self.strategy(who, seat)).collect()
    }

    fn play_side_by_side(&self, seats: &[Entrant], sampling: Sampling) -> Result<Tally> {
        let strategies = self.strategies(seats);
        if let Some(kernel) = strategies.as_ref().and_then(|all| self.opening.kernel(all)) {
            let play = |mut batches: Vec<Batch>, ended: Ended| {
                let Batch { games, dice, .. } = &mut batches[0];
                kernel(*games, dice).inspect(|_| ended(*games))
            };
            return sampling.play(S::KERNEL_BATCH, 1, play, Tally::merge);
        }
        let agents: Vec<_> =
            seats.iter().enumerate().map(|(seat, who)| self.agent(who, seat)).collect();
        let batches_per_call = if strategies.is_some() { 1 } else { LANES };
        let play =
            |batches, ended: Ended| lanes::play(self.opening, &agents, batches, ended, |_, _| {});
        let tally = sampling.play(S::BATCH, batches_per_call, play, Tally::merge)?;
        for agent in agents {
            if let Agent::Bot(bot) = agent {
                bot.check()?;
            }
        }
        Ok(tally)
    }

    fn play_real_games(&self, seats: &[Entrant], sampling: Sampling) -> Result<RealGames<S>> {
        let mover = |seat: usize| match (&seats[seat], self.agent(&seats[seat], seat)) {
            (Entrant::Bot(bot), _) if !bot.is_steady() => Mover::Bot(bot),
            (_, Agent::Bot(asker)) => Mover::Bot(&asker.bot),
            (_, Agent::Strategy(strategy)) => Mover::Strategy(strategy),
        };
        let play_one = |mut batches: Vec<Batch>, ended: Ended| {
            let game = real_games::play(self.opening, mover, &mut batches[0], Afterwards::Stop)?;
            ended(1);
            let mut tally = Tally::default();
            tally.add(1, game.outcome);
            Ok(RealGames { tally, answers: vec![game.answers] })
        };
        sampling.play(1, 1, play_one, RealGames::merge)
    }

    /// Every move of a sample that a steady entrant plays alone.
    fn watch(
        &self,
        who: &Entrant,
        Sample { games, seed }: Sample,
        solutions: &Solutions,
    ) -> Result<Vec<(S, S::Action)>> {
        let batch = Batch { games, dice: Seeded::new(seed), coin: Seeded::new(!seed) };
        let task = solutions.progress.start("Watching");
        let done = Cell::new(0);
        let ended = |more: u64| {
            done.set(done.get() + more);
            task.show(done.get() as f64 / games as f64);
        };
        let mut moves = Vec::new();
        let watch = |state: &S, action| moves.push((*state, action));
        lanes::play(self.opening, &[self.agent(who, 0)], vec![batch], &ended, watch)?;
        Ok(moves)
    }
}

struct RealGames<S> {
    tally: Tally,
    /// The bots' answers in each of the first `WATCHED` games.
    answers: Vec<Vec<Answer<S>>>,
}

impl<S> Default for RealGames<S> {
    fn default() -> Self {
        Self { tally: Tally::default(), answers: Vec::new() }
    }
}

impl<S> RealGames<S> {
    fn merge(mut self, later: Self) -> Self {
        self.answers.extend(later.answers);
        self.answers.truncate(WATCHED);
        Self { tally: self.tally.merge(later.tally), answers: self.answers }
    }
}
