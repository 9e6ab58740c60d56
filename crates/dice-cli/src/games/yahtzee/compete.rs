//! What `dice simulate` and `dice tournament` need of five of a kind.

use anyhow::Result;
use game_yahtzee::solver::{self, Solution};
use game_yahtzee::{Game, Hand};

use super::play::State;
use crate::arena::bots::Bot;
use crate::arena::compete::{Compete, ExactResult, GameArenaFacts, Judging, Mistake};
use crate::arena::contest::moves_by_view;
use crate::arena::tally::GameEnd;
use crate::contract::{NextStep, Play, Solutions};

/// The position with `hand` as the first roll. A strategy sees only the hand, so this stands for
/// that hand in any turn.
fn first_roll(hand: Hand) -> Result<State> {
    Ok(State(Some(Game::at(hand, 1)?)))
}

impl Compete for State {
    const ARENA: GameArenaFacts = GameArenaFacts {
        measure_title: "Rolls in a game",
        mean_title: "Mean rolls",
        winners: &[],
        judging: Judging::Solved,
        grading_games: 1000,
        blunder: 5.0,
    };

    const UNSTEADY_BOT_ADVICE: &str =
        "To be solved, it must answer from the dice alone, whatever `turns` is.";

    fn learn(&self, bot: &Bot, _: usize, _: &Solutions) -> Result<Self::Strategy> {
        let mut positions = Hand::all().map(first_roll).collect::<Result<Vec<_>>>()?;
        positions.retain(|at| at.next() != NextStep::Over);
        let moves = moves_by_view(bot, &positions, |at| at.0.map(|game| game.hand()))?;
        Ok(Box::new(move |hand| moves[&Some(hand)]))
    }

    fn game_end(&self, _: u32) -> GameEnd {
        GameEnd { measure: self.turns(), winner: None }
    }

    fn exact(&self, seats: &[&Self::Strategy], _: &Solutions) -> Result<Option<ExactResult>> {
        Ok(Some(ExactResult::mean(Solution::of(&**seats[0]).start())))
    }

    fn mistakes(
        &self,
        strategy: &Self::Strategy,
        _: &Solutions,
        found: &mut dyn FnMut(Mistake<Self>),
    ) -> Result<()> {
        for solver::Mistake { hand, played, best, cost, .. } in solver::mistakes(&**strategy) {
            found(Mistake { position: first_roll(hand)?, played, best, cost });
        }
        Ok(())
    }
}
