//! What a position of Pig is worth, with the best reply to the opponent's strategy.

use std::sync::Arc;

use anyhow::{Result, bail};
use game_pig::solver::{Solution, Solver};
use game_pig::{Action, Game, Optimal, Rules, Scripted, View};

use super::compete::short_of_certain;
use super::strategies::Plan;
use crate::arena::compete::Compete;
use crate::arena::contest::Agent;
use crate::arena::entrant::Entrant;
use crate::console::phrases::percent;
use crate::contract::{Advice, Advise, Builtin, Ending, Move, Seats, Solutions};

impl Advise for Game {
    fn unsolvable(&self) -> Option<String> {
        let seats = self.scores().len();
        (seats != 2).then(|| format!("exactly 2 seats, not {seats}"))
    }

    fn values(&self, seats: &Seats, solutions: &Solutions) -> Result<Advice> {
        let (duel, reply) = duel(self, seats, solutions)?;
        let mut advice = best_moves(reply.solution(), duel.view())?;
        if seats.count() > 2 {
            advice.estimate = true;
            advice.wording.caveat =
                Some("This is an estimate: it counts only you and the leading opponent.".into());
        }
        Ok(advice)
    }

    fn reason(&self, action: Action, seats: &Seats, solutions: &Solutions) -> Result<String> {
        let (mut duel, reply) = duel(self, seats, solutions)?;
        let view = duel.view();
        if action == Action::Hold {
            return Ok(format!(
                "banks {}, making {}",
                view.turn_total,
                view.score + view.turn_total
            ));
        }
        let rolling = best_moves(reply.solution(), view)?.value_of(&Move::of(action));
        duel.play(action, &mut Scripted::new([1]))?;
        let after_one = 1.0 - reply.solution().value(duel.view())?;
        let sides = f64::from(view.rules.sides());
        let otherwise = (sides * rolling - after_one) / (sides - 1.0);
        let always_wins = view.score + view.turn_total + 2 >= view.rules.goal();
        let otherwise = percent(if always_wins { 1.0 } else { short_of_certain(otherwise) }, 1);
        Ok(format!(
            "risks {}: {} after a 1, else {otherwise}",
            view.turn_total,
            percent(short_of_certain(after_one), 1)
        ))
    }

    fn expected_result(&self, seat: usize, seats: &Seats, solutions: &Solutions) -> Result<f64> {
        let view = self.view();
        let for_mover = if self.is_over() {
            1.0
        } else {
            reply(seat, self, seats, solutions)?.solution().value(view)?
        };
        Ok(if view.seat == seat { for_mover } else { 1.0 - for_mover })
    }

    fn ending(&self, seat: usize, seats: &Seats) -> Ending {
        let winner = self.view();
        if self.winner() == Some(seat) {
            Ending::won(&seats.names[seat], winner.score - winner.opponent_score)
        } else {
            Ending::lost(&seats.names[seat])
        }
    }
}

/// How advice takes `seat` to play: by a built-in strategy if it has one, or else perfectly.
fn assumed(seats: &Seats, seat: usize) -> Entrant {
    Entrant::Builtin(seats.players[seat].builtin().unwrap_or(Builtin::OPTIMAL))
}

/// The two-seat game that advice is based on, and best play in it. With more than two seats, that game
/// is the mover against the leading opponent.
fn duel(game: &Game, seats: &Seats, solutions: &Solutions) -> Result<(Game, BestReply)> {
    let view = game.view();
    if seats.count() == 2 {
        return Ok((*game, reply(view.seat, game, seats, solutions)?));
    }
    // Of equal leaders, the first to play next.
    let mut in_order = (view.seat + 1..).map(|seat| seat % seats.count());
    let leader = in_order.find(|&seat| game.scores()[seat] == view.opponent_score).unwrap_or(0);
    let rules = view.rules.with_seats(2)?;
    let duel = Game::at(rules, &[view.score, view.opponent_score], 0, view.turn_total)?;
    Ok((duel, BestReply::to(&assumed(seats, leader), 1, rules, solutions)?))
}

/// Best play for `seat`, of two.
fn reply(seat: usize, game: &Game, seats: &Seats, solutions: &Solutions) -> Result<BestReply> {
    let other = 1 - seat;
    BestReply::to(&assumed(seats, other), other, game.rules(), solutions)
}

pub fn best_moves(solution: &Solution, view: View) -> Result<Advice> {
    let value = short_of_certain(solution.value(view)?);
    if view.turn_total == 0 {
        return Ok(Advice::forced(value));
    }
    let moves =
        solution.moves(view)?.into_iter().map(|(action, value)| (action, short_of_certain(value)));
    Ok(Advice::new(value, Some(solution.best(view)?), moves.collect()))
}

/// Best play against one opponent.
pub enum BestReply {
    Perfect(Optimal),
    Fitted(Arc<Solution>),
}

impl BestReply {
    /// The best reply to `opponent` in `seat`.
    pub fn to(
        opponent: &Entrant,
        seat: usize,
        rules: Rules,
        solutions: &Solutions,
    ) -> Result<Self> {
        let opening = Game::new(rules);
        if opponent.builtin().is_none() {
            opening.check_size()?;
        }
        let Agent::Strategy(plan) = Agent::new(&opening, opponent, seat, solutions)? else {
            bail!(
                "{} Only real games can show how it plays: try dice simulate pig --players optimal,{opponent}",
                opponent.unsteadiness().unwrap_or_default()
            );
        };
        match plan {
            Plan::Optimal(optimal) => Ok(Self::Perfect(optimal)),
            plan => {
                let solve = |progress: &dyn Fn(f64)| {
                    Ok(Solver::new(rules).seat(seat, plan).solve_with_progress(progress)?)
                };
                solutions.get((rules, seat, opponent.to_string()), solve).map(Self::Fitted)
            }
        }
    }

    pub fn solution(&self) -> &Solution {
        match self {
            Self::Perfect(optimal) => optimal.solution(),
            Self::Fitted(solution) => solution,
        }
    }
}
