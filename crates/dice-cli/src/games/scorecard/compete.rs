//! What `dice simulate` and `dice tournament` need of the scorecard.

use anyhow::Result;

use super::play::State;
use super::strategies::Plan;
use crate::arena::compete::{Compete, ExactResult, GameArenaFacts, Judging, Kernel};
use crate::arena::tally::{GameEnd, Tally};
use crate::contract::Solutions;

impl Compete for State {
    const ARENA: GameArenaFacts = GameArenaFacts {
        measure_title: "The final total",
        mean_title: "Mean total",
        winners: &[],
        judging: Judging::Sampled,
        grading_games: 2000,
        blunder: 100.0,
    };

    /// Batches are short, so that even a small sample has many. A bot is sent a question from each
    /// batch at once.
    const BATCH: u64 = 64;
    /// The fast loop's batches are long, because games whose cards are in the same state share one
    /// solve of their turn.
    const KERNEL_BATCH: u64 = 8192;

    fn can_learn(&self) -> bool {
        false
    }

    fn game_end(&self, _: u32) -> GameEnd {
        GameEnd { measure: self.game.cards()[0].total(), winner: None }
    }

    /// A fast loop for `optimal` alone, which is quicker when it plays many games at once. Its
    /// moves do not change.
    fn kernel(&self, seats: &[&Plan]) -> Option<Kernel> {
        let [Plan::Optimal(optimal)] = seats else { return None };
        let optimal = optimal.clone();
        let opening = self.game;
        Some(Box::new(move |games, dice| {
            let mut games = vec![opening; games as usize];
            optimal.play_out(&mut games, dice)?;
            let mut tally = Tally::default();
            games.into_iter().for_each(|game| tally.add(1, Self::from(game).game_end(0)));
            Ok(tally)
        }))
    }

    fn exact(&self, seats: &[&Plan], _: &Solutions) -> Result<Option<ExactResult>> {
        Ok(match seats {
            [Plan::Optimal(optimal)] => Some(ExactResult::mean(optimal.solution().start())),
            _ => None,
        })
    }
}
