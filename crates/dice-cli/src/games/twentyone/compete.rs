//! What `dice simulate` and `dice tournament` need of twenty-one.

use anyhow::Result;
use game_twentyone::solver::{self, Solution};
use game_twentyone::{View, Winner};

use super::play::State;
use crate::arena::bots::Bot;
use crate::arena::compete::{Compete, ExactResult, GameArenaFacts, Judging, Mistake};
use crate::arena::contest::moves_by_view;
use crate::arena::tally::GameEnd;
use crate::contract::Solutions;

impl Compete for State {
    const ARENA: GameArenaFacts = GameArenaFacts {
        measure_title: "The player's final total",
        mean_title: "Share of wins, with no winner as half a win",
        winners: &["Player", "Computer"],
        judging: Judging::Solved,
        grading_games: 1000,
        blunder: 1.0,
    };

    fn learn(&self, bot: &Bot, _: usize, _: &Solutions) -> Result<Self::Strategy> {
        let positions = View::all().map(|view| Self::at(self.setup, view));
        let moves =
            moves_by_view(bot, &positions.collect::<Result<Vec<_>>>()?, |at| at.game.view())?;
        Ok(Box::new(move |view| moves[&view]))
    }

    fn game_end(&self, _: u32) -> GameEnd {
        let winner = self.game.outcome().and_then(|outcome| outcome.winner);
        let winner = winner.map(|winner| usize::from(winner == Winner::Computer));
        GameEnd { measure: self.game.view().total(), winner }
    }

    fn exact(&self, seats: &[&Self::Strategy], _: &Solutions) -> Result<Option<ExactResult>> {
        Ok(Some(ExactResult::mean(Solution::of(self.setup.rules(), &**seats[0]).start().value())))
    }

    fn mistakes(
        &self,
        strategy: &Self::Strategy,
        _: &Solutions,
        found: &mut dyn FnMut(Mistake<Self>),
    ) -> Result<()> {
        let mistakes = solver::mistakes(self.setup.rules(), &**strategy);
        for solver::Mistake { view, played, best, cost, .. } in mistakes {
            found(Mistake { position: Self::at(self.setup, view)?, played, best, cost });
        }
        Ok(())
    }
}
