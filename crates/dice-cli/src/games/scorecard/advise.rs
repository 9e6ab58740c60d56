//! What a position of the scorecard game is worth.

use std::sync::Arc;

use anyhow::Result;
use game_yahtzee::scorecard::solver::Aim;
use game_yahtzee::scorecard::{Action, Card, Optimal, Rules, ToWin, View};

use super::habits;
use super::play::State;
use super::reasons::{likeliest_ends, now_and_later};
use super::words::{margin, stakes};
use crate::contract::habits::Habit;
use crate::contract::{
    Advice, AdviceWording, Advise, ChanceJob, Move, SeatResult, Seats, Solutions,
};
use crate::plumbing::phrases::join;

/// The strategy that plays for the highest mean total. It solves positions only as they are asked
/// for, and is shared between tables of any size.
pub fn optimal(rules: Rules, solutions: &Solutions) -> Result<Arc<Optimal>> {
    solutions.get(rules.jokers(), |_| Ok(Optimal::new(rules)))
}

pub fn to_win(rules: Rules, solutions: &Solutions) -> Result<Arc<ToWin>> {
    let optimal = optimal(rules, solutions)?;
    solutions.get(rules.jokers(), |_| Ok(ToWin::new(Optimal::clone(&optimal))))
}

impl Advise for State {
    fn values(&self, _: &Seats, solutions: &Solutions) -> Result<Advice> {
        let wording = AdviceWording {
            before_moves: Some("The final total to expect, after the best moves"),
            offset: self.game.cards()[self.game.seat()].total().into(),
            caveat: (self.game.contenders().count() > 1)
                .then(|| "This aims at your highest total, not at beating the others.".into()),
        };
        let optimal = optimal(self.game.rules(), solutions)?;
        Ok(Advice { wording, ..best_moves(&optimal, self.game.view()) })
    }

    fn endgame_values(&self, _: &Seats, solutions: &Solutions) -> Result<Option<Advice>> {
        let game = &self.game;
        let Some(aim) = to_win(game.rules(), solutions)?.aim(game) else { return Ok(None) };
        let wording = AdviceWording {
            before_moves: Some(
                "Your chance of winning, and the final total to expect, after the best moves",
            ),
            offset: 0.0,
            caveat: Some(stakes(game)),
        };
        Ok(Some(Advice { wording, ..aimed_moves(&aim, game.view()) }))
    }

    fn endgame_chance(&self, solutions: &Solutions) -> Result<Option<ChanceJob>> {
        let game = self.game;
        if !game.is_endgame() {
            return Ok(None);
        }
        let to_win = to_win(game.rules(), solutions)?;
        Ok(Some(Box::new(move || to_win.aim(&game).map_or(0.0, |aim| aim.value(game.view())))))
    }

    fn reason(&self, action: Action, _: &Seats, solutions: &Solutions) -> Result<String> {
        let (rules, view) = (self.game.rules(), self.game.view());
        let optimal = optimal(rules, solutions)?;
        Ok(match action {
            Action::Keep(keep) => {
                let aim = to_win(rules, solutions)?.aim(&self.game);
                let aim = aim.unwrap_or_else(|| optimal.solution().for_points(view));
                likeliest_ends(&aim.endings(view, keep))
            }
            Action::Score(category) => {
                let to_come = best_moves(&optimal, view).value_of(&Move::of(action));
                now_and_later(view, category, to_come)?
            }
            Action::Roll => String::new(),
        })
    }

    fn is_endgame(&self) -> bool {
        self.game.is_endgame()
    }

    fn habit(&self, played: Action, best: Action) -> Habit {
        habits::of(self.game.view(), played, best)
    }

    fn expected_result(&self, seat: usize, _: &Seats, solutions: &Solutions) -> Result<f64> {
        let rules = self.game.rules();
        let card = self.game.cards()[seat];
        let view = if seat == self.game.seat() { self.game.view() } else { card.view(rules) };
        Ok(f64::from(card.total()) + optimal(rules, solutions)?.solution().value(view))
    }

    fn scoreline(&self, names: &[String]) -> String {
        let total = |(seat, card): (usize, &Card)| match self.game.has_left(seat) {
            true => format!("{} left", names[seat]),
            false => format!("{} {}", names[seat], card.total()),
        };
        join(self.game.cards().iter().enumerate().map(total), ", ")
    }

    fn seat_result(&self, seat: usize, seats: &Seats) -> SeatResult {
        let total = self.game.cards()[seat].total();
        let name = &seats.names[seat];
        let has_left = self.game.has_left(seat);
        let contested = !has_left && self.game.contenders().count() > 1;
        let is_beaten =
            self.game.contenders().any(|other| self.game.cards()[other].total() > total);
        SeatResult {
            won: self.game.winner() == Some(seat),
            lost: contested && is_beaten,
            contested,
            score: (!has_left).then_some(total),
            words: format!("{} scored {total}", name.within),
            margin: contested.then(|| margin(&self.game, seats)),
        }
    }
}

pub fn best_moves(optimal: &Optimal, view: View) -> Advice {
    let solution = optimal.solution();
    match view.hand() {
        Some(_) => Advice::new(solution.value(view), solution.best(view), solution.moves(view)),
        None => Advice::forced(solution.value(view)),
    }
}

/// Advice for `view` that serves `aim`, such as winning or reaching a target, not the mean total.
pub fn aimed_moves(aim: &Aim, view: View) -> Advice {
    match view.hand() {
        Some(_) => Advice::new(aim.value(view), aim.best(view), aim.moves(view)),
        None => Advice::forced(aim.value(view)),
    }
}
