//! What a position of twenty-one is worth, from the player's view.

use std::sync::Arc;

use anyhow::Result;
use dice_core::Expression;
use game_twentyone::solver::{Odds, Solution};
use game_twentyone::{Action, Rules, Winner};

use super::play::State;
use crate::contract::habits::Habit;
use crate::contract::{Advice, Advise, Move, SeatResult, Seats, Solutions, ValuedMove};
use crate::plumbing::phrases::percent;

pub fn best_play(rules: Rules, solutions: &Solutions) -> Result<Arc<Solution>> {
    solutions.get(rules, |_| Ok(Solution::optimal(rules)))
}

impl State {
    pub fn best_moves(&self, solutions: &Solutions) -> Result<Advice> {
        let solution = best_play(self.setup.rules(), solutions)?;
        let view = self.game.view();
        let valued = |(action, odds): (Action, Odds)| {
            let detail = [("win", odds.win), ("tie", odds.tie), ("loss", odds.loss)];
            let detail =
                detail.into_iter().map(|(name, chance)| (name.into(), chance.into())).collect();
            ValuedMove { chosen: Move::of(action), value: odds.value(), detail }
        };
        Ok(Advice {
            best: solution.best(view).map(Move::of),
            moves: solution.moves(view).into_iter().map(valued).collect(),
            ..Advice::forced(solution.odds(view).value())
        })
    }
}

impl Advise for State {
    fn values(&self, _: &Seats, solutions: &Solutions) -> Result<Advice> {
        self.best_moves(solutions)
    }

    fn reason(&self, action: Action, _: &Seats, solutions: &Solutions) -> Result<String> {
        let view = self.game.view();
        if action == Action::Roll {
            let pair = "2d6".parse::<Expression>()?.distribution()?;
            let passes = pair.at_least(22 - i64::from(view.total()));
            return Ok(format!("{} that this roll passes 21", percent(passes, 0)));
        }
        let moves = best_play(self.setup.rules(), solutions)?.moves(view);
        let wins =
            moves.iter().find(|(legal, _)| *legal == action).map_or(0.0, |(_, odds)| odds.win);
        Ok(format!("{} that you win by stopping now", percent(wins, 0)))
    }

    fn habit(&self, played: Action, _: Action) -> Habit {
        match played {
            Action::Roll => Habit::new("rolls-too-long", "Rolls on too long"),
            Action::Stand => Habit::new("stands-too-early", "Stands too early"),
        }
    }

    fn expected_result(&self, _: usize, _: &Seats, solutions: &Solutions) -> Result<f64> {
        Ok(match self.game.outcome() {
            Some(outcome) => {
                outcome.winner.map_or(0.5, |winner| f64::from(winner == Winner::Player))
            }
            None => best_play(self.setup.rules(), solutions)?.odds(self.game.view()).value(),
        })
    }

    fn scoreline(&self, names: &[String]) -> String {
        let computer = self.game.outcome().map_or(0, |outcome| outcome.computer);
        format!("{} {}, the computer {computer}", names[0], self.game.view().total())
    }

    fn seat_result(&self, seat: usize, seats: &Seats) -> SeatResult {
        let name = &seats.names[seat];
        match self.game.outcome().and_then(|outcome| outcome.winner) {
            Some(Winner::Player) => SeatResult::won(name, self.game.view().total()),
            Some(Winner::Computer) => SeatResult::lost(name),
            None => SeatResult::tied(),
        }
    }
}
