//! The strategies behind twenty-one's names.

use anyhow::Result;
use dice_core::Roller;
use game_twentyone::solver::{self, Solution};
use game_twentyone::{Action, StandAt, Strategy, View, Winner};

use super::advise::best_play;
use super::play::State;
use crate::adapter::moves_by_view;
use crate::bots::Bot;
use crate::contract::{Compete, Exact, Habit, Mistake};
use crate::players::{Builtin, Family};
use crate::solutions::Solutions;
use crate::tally::Outcome;

/// At 22 it never stands.
pub const STAND_AT: Family = Family { name: "stand-at-", numbers: Some([0, 22]), pinned: true };

impl Compete for State {
    type Strategy = Box<dyn Strategy + Send + Sync>;

    fn builtin(&self, builtin: Builtin, solutions: &Solutions) -> Result<Self::Strategy> {
        if builtin.family == STAND_AT {
            return Ok(Box::new(StandAt(builtin.number)));
        }
        let solution = best_play(self.setup.rules(), solutions)?;
        Ok(Box::new(move |view| solution.best(view).unwrap_or(Action::Stand)))
    }

    fn learn(&self, bot: &Bot, _: usize, _: &Solutions) -> Result<Option<Self::Strategy>> {
        let positions = View::all().map(|view| Self::at(self.setup, view));
        let moves =
            moves_by_view(bot, &positions.collect::<Result<Vec<_>>>()?, |at| at.game.view())?;
        Ok(Some(Box::new(move |view| moves[&view])))
    }

    fn choose(&self, strategy: &Self::Strategy, _: &mut impl Roller) -> Result<Action> {
        Ok(strategy.choose(self.game.view()))
    }

    fn outcome(&self, _: u32) -> Outcome {
        let winner = self.game.outcome().and_then(|outcome| outcome.winner);
        let winner = winner.map(|winner| usize::from(winner == Winner::Computer));
        Outcome { measure: self.game.view().total(), winner }
    }

    fn exact(&self, seats: &[&Self::Strategy], _: &Solutions) -> Result<Option<Exact>> {
        Ok(Some(Exact::mean(Solution::of(self.setup.rules(), &**seats[0]).start().value())))
    }

    fn mistakes(
        &self,
        strategy: &Self::Strategy,
        _: &Solutions,
        found: &mut dyn FnMut(Mistake<Self>),
    ) -> Result<()> {
        let mistakes = solver::mistakes(self.setup.rules(), &**strategy);
        for solver::Mistake { view, played, best, cost, .. } in mistakes {
            let habit = match played {
                Action::Roll => Habit { kind: "rolls-too-long", words: "Rolls on too long" },
                Action::Stand => Habit { kind: "stands-too-early", words: "Stands too early" },
            };
            found(Mistake { position: Self::at(self.setup, view)?, played, best, cost, habit });
        }
        Ok(())
    }
}
