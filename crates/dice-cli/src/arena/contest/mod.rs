//! Games between strategies and bots, for any game.

mod agent;
mod asking;
mod feedback;
mod lanes;
mod real_games;
mod running;
mod steadiness;

use std::cell::Cell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::slice;

use anyhow::Result;
use dice_core::Seeded;

use super::batches::{Batch, Ended, Sample, Sampling};
use super::compete::{Compete, Exact};
use super::entrant::Entrant;
use super::tally::Tally;
use crate::contract::Solutions;
pub use agent::Agent;
pub use asking::{ask_all, moves_by_view};
use feedback::Ledger;
pub use feedback::{Feedback, HabitReport, MistakeReport};
use real_games::{Afterwards, Answer, Mover};

/// The most games that are watched for mistakes. Each of their moves is held in memory.
const WATCHED: usize = 2000;
/// How many batches are played side by side when a bot is asked as they go.
const LANES: u64 = 256;

/// The entrants of one command.
pub struct Contest<S: Compete> {
    opening: S,
    /// By name and seat, since a bot may play differently in each.
    agents: HashMap<(String, usize), Agent<S>>,
}

impl<S: Compete> Contest<S> {
    pub fn new(opening: S) -> Self {
        Self { opening, agents: HashMap::new() }
    }

    /// Refuses rules under which a tournament would have to ask a bot too much.
    pub fn check_size(&self) -> Result<()> {
        self.opening.check_size()
    }

    /// A bot is checked for steadiness here, and if it can be it is asked about every position.
    pub fn enter(&mut self, who: &Entrant, seat: usize, solutions: &Solutions) -> Result<()> {
        if let Entry::Vacant(place) = self.agents.entry((who.to_string(), seat)) {
            place.insert(Agent::new(&self.opening, who, seat, solutions)?);
        }
        Ok(())
    }

    /// If a bot is not steady, these are real games.
    pub fn play(&self, seats: &[Entrant], sampling: Sampling) -> Result<Tally> {
        if seats.iter().all(Entrant::is_steady) {
            self.play_side_by_side(seats, sampling)
        } else {
            Ok(self.play_real_games(seats, sampling)?.tally)
        }
    }

    pub fn exact(&self, seats: &[Entrant], solutions: &Solutions) -> Result<Option<Exact>> {
        self.strategies(seats).map_or(Ok(None), |all| self.opening.exact(&all, solutions))
    }

    /// Exactly where a steady entrant loses in the first seat.
    pub fn solved_feedback(&self, who: &Entrant, solutions: &Solutions) -> Result<Feedback> {
        let mut ledger = Ledger::new();
        if let Some(strategy) = self.strategy(who, 0) {
            self.opening.mistakes(strategy, solutions, &mut |mistake| ledger.add(mistake))?;
        }
        Ok(ledger.close())
    }

    /// Has `who` play alone, and counts its mistakes.
    pub fn play_with_feedback(
        &self,
        who: &Entrant,
        sampling: Sampling,
        solutions: &Solutions,
    ) -> Result<(Tally, Feedback)> {
        let alone = slice::from_ref(who);
        let watched = sampling.sample.games.min(WATCHED as u64);
        let mut moves = Vec::new();
        let tally = if who.is_steady() {
            moves = self.watch(who, Sample { games: watched, ..sampling.sample }, solutions)?;
            self.play_side_by_side(alone, sampling)?
        } else {
            let RealGames { tally, answers } = self.play_real_games(alone, sampling)?;
            for Answer { position, reply } in answers.into_iter().flatten() {
                moves.push((position, reply.pick(position.moves())?));
            }
            tally
        };
        let mut ledger = Ledger::new();
        for mut mistake in self.opening.mistakes_in(&moves, solutions)? {
            mistake.cost /= watched as f64;
            ledger.add(mistake);
        }
        Ok((tally, ledger.close()))
    }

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
