//! A position of Pig: its moves, and what they are worth.

use anyhow::Result;
use dice_core::Roller;
use game_pig::Event::{Busted, Held, Rolled, Won};
use game_pig::solver::Solution;
use game_pig::{Action, Game, Strategy, View};
use serde_json::{Value, json};

use super::remarks;
use super::strategies::{Ready, Reply, need_two_seats};
use super::wire::Event;
use crate::bots::Prompt;
use crate::contract::{
    Advice, Advise, Ending, Entrant, Happening, Move, Next, Played, Position, Refusal, Seats,
    Solutions, Step, Stock, Throw, Wording,
};
use crate::ui::scene::Scene;

impl Position for Game {
    fn next(&self) -> Next {
        match self.view() {
            _ if self.is_over() => Next::Over,
            View { seat, turn_total: 0, .. } => Next::Throw(seat),
            View { seat, .. } => Next::Choice(seat),
        }
    }

    fn moves(&self) -> Vec<Move> {
        self.actions().map(Move::of).collect()
    }

    fn read(&self, answer: &str) -> Result<Move, Refusal> {
        match answer {
            "r" | "roll" | "roll again" => Ok(Move::of(Action::Roll)),
            "h" | "hold" => Ok(Move::of(Action::Hold)),
            _ => Err(Refusal::Unknown),
        }
    }

    fn choose(&self, stock: Stock, coin: &mut dyn Roller, solutions: &Solutions) -> Result<Move> {
        let view = self.view();
        Ok(Move::of(Ready::new(stock, view.rules, solutions)?.choose(view, coin)?))
    }

    fn throw(&self, chosen: Option<&Move>) -> Result<Throw> {
        Ok(Throw::of(usize::from(chosen != Some(&Move::of(Action::Hold)))))
    }

    fn turn_opening(&self) -> Option<Box<dyn Happening>> {
        Some(Box::new(Event::Turn { seat: self.view().seat, scores: self.scores().into() }))
    }

    fn apply(&self, chosen: Option<&Move>, dice: &mut dyn Roller) -> Result<Played> {
        let View { seat, score, turn_total, .. } = self.view();
        let mut game = *self;
        let event = game.play(chosen.map_or(Ok(Action::Roll), Move::action)?, dice)?;
        let moved = match event {
            Rolled { face } | Won { face } => {
                Event::Roll { seat, face, score, turn_total: turn_total + face, lost: 0 }
            }
            Busted { lost } => Event::Roll { seat, face: 1, score, turn_total: 0, lost },
            Held { banked } => Event::Hold { seat, score: score + banked, banked },
        };
        let over =
            game.winner().map(|winner| Event::GameOver { winner, scores: game.scores().into() });
        let played = Played::new(game, [moved].into_iter().chain(over));
        Ok(Played { occasion: remarks::occasion(event, seat, game.scores()), ..played })
    }

    fn question(&self) -> String {
        "Hold or roll again? (h/r)".into()
    }

    fn prompt(&self) -> Prompt {
        Prompt { mixed: true, ..Prompt::new(self.moves(), self.fields()) }
    }

    fn scene(&self, seats: &Seats, steps: &[Step]) -> Scene {
        super::scene::of(self, seats, steps)
    }

    fn fields(&self) -> Value {
        let View { rules, seat, score, opponent_score, turn_total, .. } = self.view();
        json!({
            "seat": seat, "scores": self.scores(), "score": score, "opponent_score": opponent_score,
            "turn_total": turn_total, "goal": rules.goal(), "sides": rules.sides(),
        })
    }
}

impl Advise for Game {
    fn advisable(&self) -> Result<()> {
        need_two_seats(self.view().rules, "exact odds need")
    }

    fn advice(&self, seats: &Seats, solutions: &Solutions) -> Result<Advice> {
        let view = self.view();
        if seats.count() == 2 {
            return best_moves(reply(view.seat, self, seats, solutions)?.solution(), view);
        }
        // Of equal leaders, the first to play next.
        let mut in_order = (view.seat + 1..).map(|seat| seat % seats.count());
        let leader = in_order.find(|&seat| self.scores()[seat] == view.opponent_score).unwrap_or(0);
        let rules = view.rules.with_seats(2)?;
        let duel = Game::at(rules, &[view.score, view.opponent_score], 0, view.turn_total)?;
        let reply = Reply::to(&assumed(seats, leader), 1, rules, solutions)?;
        let caveat = Some("This is an estimate: it counts only you and the leading opponent.");
        let wording = Wording { caveat, ..Wording::default() };
        Ok(Advice { estimate: true, wording, ..best_moves(reply.solution(), duel.view())? })
    }

    fn outlook(&self, seat: usize, seats: &Seats, solutions: &Solutions) -> Result<f64> {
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

    fn describe(&self) -> String {
        let View { score, opponent_score, turn_total, .. } = self.view();
        format!("At {score} to {opponent_score}, with {turn_total} this turn")
    }
}

/// How advice takes `seat` to play: by a stock strategy if it has one, or else perfectly.
fn assumed(seats: &Seats, seat: usize) -> Entrant {
    Entrant::Stock(seats.players[seat].stock().unwrap_or(Stock::OPTIMAL))
}

/// Best play for `seat`, of two.
fn reply(seat: usize, game: &Game, seats: &Seats, solutions: &Solutions) -> Result<Reply> {
    let other = 1 - seat;
    Reply::to(&assumed(seats, other), other, game.view().rules, solutions)
}

pub fn best_moves(solution: &Solution, view: View) -> Result<Advice> {
    let value = solution.value(view)?;
    if view.turn_total == 0 {
        return Ok(Advice::forced(value));
    }
    Ok(Advice::new(value, Some(solution.best(view)?), solution.moves(view)?))
}
