//! What a position of Yahtzee is worth.

use std::sync::Arc;

use anyhow::Result;
use game_yahtzee::solver::Solution;
use game_yahtzee::{Action, Optimal};

use super::play::State;
use crate::contract::habits::Habit;
use crate::contract::{Advice, Advise, SeatResult, Seats, Solutions};
use crate::plumbing::phrases::{count, dice};

pub fn best_play(solutions: &Solutions) -> Result<Arc<Solution>> {
    solutions.get(Optimal, |_| Ok(Solution::optimal()))
}

impl State {
    pub fn best_moves(&self, solutions: &Solutions) -> Result<Advice> {
        let solution = best_play(solutions)?;
        Ok(match self.0.map(|game| game.hand()) {
            Some(hand) => {
                Advice::new(solution.value(hand), solution.best(hand), solution.moves(hand))
            }
            None => Advice::forced(solution.start()),
        })
    }
}

impl Advise for State {
    fn values(&self, _: &Seats, solutions: &Solutions) -> Result<Advice> {
        self.best_moves(solutions)
    }

    fn reason(&self, Action::Hold(face): Action, _: &Seats, _: &Solutions) -> Result<String> {
        Ok(format!("holds {}", dice(self.0.map_or(0, |game| game.hand().count(face)))))
    }

    fn habit(&self, Action::Hold(face): Action, _: Action) -> Habit {
        if self.0.is_some_and(|game| game.hand().count(face) > 0) {
            Habit::new("holds-too-few", "Holds a face when another is commoner")
        } else {
            Habit::new("holds-nothing", "Holds a face that no die shows")
        }
    }

    fn expected_result(&self, _: usize, _: &Seats, solutions: &Solutions) -> Result<f64> {
        let solution = best_play(solutions)?;
        Ok(f64::from(self.turns())
            + self.0.map_or(solution.start(), |game| solution.value(game.hand())))
    }

    fn scoreline(&self, names: &[String]) -> String {
        format!("{}: {}", names[0], count(self.turns(), "turn"))
    }

    fn seat_result(&self, _: usize, _: &Seats) -> SeatResult {
        SeatResult {
            won: false,
            lost: false,
            contested: false,
            score: Some(self.turns()),
            words: count(self.turns(), "turn"),
            margin: None,
        }
    }
}
