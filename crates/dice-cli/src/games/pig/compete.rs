//! What `dice simulate` and `dice tournament` need of Pig.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use game_pig::race::{self, Racer, Races};
use game_pig::solver::{self, Solver};
use game_pig::{Error, Game, Strategy, View};

use super::learnt::{self, LearntStrategy};
use super::strategies::{Plan, optimal};
use crate::arena::bots::{Bot, BotReply};
use crate::arena::compete::{Compete, ExactResult, GameArenaFacts, Judging, Kernel, Mistake};
use crate::arena::tally::{GameEnd, Tally};
use crate::contract::{Solutions, endless};

/// Keeps `chance` strictly between 0 and 1. Any seat can win until the game is over, though its
/// chance may round to 0 or 1.
pub fn short_of_certain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
}

/// Each seat's strategy as a `Racer`, which ignores the other scores. `None` if any is not one.
fn racers(seats: &[&Plan]) -> Option<Vec<Racer>> {
    seats
        .iter()
        .map(|plan| if let Plan::Racer(racer) = plan { Some(*racer) } else { None })
        .collect()
}

impl Compete for Game {
    const ARENA: GameArenaFacts = GameArenaFacts {
        measure_title: "Turns in a game, of all seats",
        mean_title: "The first seat's share of wins",
        winners: &[],
        judging: Judging::Paired,
        grading_games: 1000,
        blunder: 1.0,
    };

    /// Large, because Pig's fast loop plays many games at once with vector instructions, and runs
    /// partly empty at the end of each batch.
    const KERNEL_BATCH: u64 = 1 << 15;
    const UNSTEADY_BOT_ADVICE: &str = "To be solved, it must answer from the position alone. To leave a move to luck, answer with your chance of holding, such as 0.3.";

    /// A bot is checked against `hold-at-20`, which plays nearly as well as `optimal` and suits a
    /// table of any size.
    fn trial_opponent(&self) -> Option<Plan> {
        Some(Plan::Racer(Racer::HoldAt(20)))
    }

    fn ensure_learnable(&self) -> Result<()> {
        learnt::ensure_learnable(self.rules())
    }

    fn learn(&self, bot: &Bot, seat: usize, solutions: &Solutions) -> Result<Plan> {
        let learnt = LearntStrategy::of(bot, self.rules(), seat, solutions)?;
        Ok(Plan::Learnt(Arc::new(learnt)))
    }

    fn learnt_reply(&self, plan: &Plan) -> Result<BotReply> {
        Ok(BotReply::with_chance(plan.hold_chance(self.view())))
    }

    fn key(&self) -> Option<u128> {
        let View { seat, turn_total, .. } = self.view();
        // In an unfinished game, each score and the turn total are below 1,000. So each fits in 10
        // bits.
        let figures = self.scores().iter().chain([&turn_total]);
        Some(figures.fold(seat as u128, |key, &figure| key << 10 | u128::from(figure)))
    }

    fn game_end(&self, turns: u32) -> GameEnd {
        GameEnd { measure: turns, winner: self.winner() }
    }

    fn kernel(&self, seats: &[&Plan]) -> Option<Kernel> {
        let rules = self.rules();
        let racers = racers(seats)?;
        Some(Box::new(move |games, dice| {
            let by_turns = match race::play(rules, &racers, games, dice) {
                Err(Error::Endless) => return Err(endless()),
                by_turns => by_turns?,
            };
            let mut tally = Tally::default();
            for (turns, games) in by_turns.into_iter().enumerate().skip(1) {
                let winner = Some((turns - 1) % racers.len());
                tally.add(games, GameEnd { measure: turns as u32, winner });
            }
            Ok(tally)
        }))
    }

    fn exact(&self, seats: &[&Plan], solutions: &Solutions) -> Result<Option<ExactResult>> {
        let rules = self.rules();
        if let Some(racers) = racers(seats) {
            let races = solutions.get(rules, |_| Ok(Mutex::new(Races::new(rules))))?;
            let mut races = races.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(wins) = races.chances(&racers)? {
                return Ok(Some(ExactResult::wins(
                    wins.into_iter().map(short_of_certain).collect(),
                )));
            }
        }
        let first_wins = match *seats {
            [Plan::Optimal(optimal), Plan::Optimal(_)] => optimal.solution().start(),
            [first, second] => {
                let task = solutions.progress.start("Solving");
                let solver = Solver::new(rules).seat(0, first.clone()).seat(1, second.clone());
                solver.solve_with_progress(|share| task.show(share))?.start()
            }
            _ => return Ok(None),
        };
        Ok(Some(ExactResult::wins([first_wins, 1.0 - first_wins].map(short_of_certain).into())))
    }

    /// Reports each mistake that `plan` makes when it moves first against `optimal`.
    fn mistakes(
        &self,
        plan: &Plan,
        solutions: &Solutions,
        found: &mut dyn FnMut(Mistake<Self>),
    ) -> Result<()> {
        let rules = self.rules();
        let placed = |solver::Mistake { view, played, best, cost, .. }| {
            // The solver reaches only real positions.
            if let Ok(position) =
                Self::at(rules, &[view.score, view.opponent_score], 0, view.turn_total)
            {
                found(Mistake { position, played, best, cost });
            }
        };
        Ok(optimal(rules, solutions)?.each_mistake(plan, placed)?)
    }
}
