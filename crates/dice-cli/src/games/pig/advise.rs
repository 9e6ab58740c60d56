//! What a position of Pig is worth, with the best reply to the others' strategies.

use std::sync::Arc;

use anyhow::Result;
use game_pig::solver::{ReplyToTwo, Solution, Solver};
use game_pig::{Action, Game, Optimal, Rules, Scripted, View};

use super::compete::short_of_certain;
use super::strategies::Plan;
use crate::contract::habits::Habit;
use crate::contract::{
    Advice, Advise, BuiltinStrategy, CHANCE, SeatResult, Seats, Solutions, Strategies,
};
use crate::plumbing::phrases::{join, listed, percent};

impl Advise for Game {
    fn unsolvable(&self) -> Option<String> {
        let (goal, most) = (self.rules().goal(), ReplyToTwo::MAX_GOAL);
        match self.rules().seats() {
            2 => None,
            3 => (goal > most).then(|| format!("a goal of at most {most} for 3 seats, not {goal}")),
            seats => Some(format!("2 or 3 seats, not {seats}")),
        }
    }

    fn is_slow_to_solve(&self) -> bool {
        self.rules().seats() > 2
    }

    fn values(&self, seats: &Seats, solutions: &Solutions) -> Result<Advice> {
        let seat = self.seat();
        let reply = match Outlook::of(seat, self.rules(), seats, solutions)?.reply {
            SolvedReply::ToOne(reply) => return best_moves(reply.solution(), self.view()),
            SolvedReply::ToTwo(reply) => reply,
        };
        let mut advice =
            advice(reply.value(self, seat)?, reply.best(self)?, reply.moves(self, seat)?);
        advice.wording.caveat = Some(assumptions(seat, seats));
        Ok(advice)
    }

    fn reason(&self, action: Action, seats: &Seats, solutions: &Solutions) -> Result<String> {
        let View { rules, seat, score, turn_total, .. } = self.view();
        let outlook = Outlook::of(seat, rules, seats, solutions)?;
        if action == Action::Hold {
            return Ok(format!("best play {}; banks {turn_total}", outlook.when_it_holds(self)?));
        }
        let mut busted = *self;
        busted.play(action, &mut Scripted::new([1]))?;
        let after_one = outlook.chance(&busted)?;
        let sides = f64::from(rules.sides());
        let otherwise = (sides * outlook.after(self, action)? - after_one) / (sides - 1.0);
        let always_wins = score + turn_total + 2 >= rules.goal();
        let otherwise = percent(if always_wins { 1.0 } else { short_of_certain(otherwise) }, 1);
        let after_one = percent(short_of_certain(after_one), 1);
        Ok(format!("risks {turn_total}: {after_one} after a 1, else {otherwise}"))
    }

    const COST_DEPENDS_ON_OPPONENT: bool = true;

    fn habit(&self, played: Action, _: Action) -> Habit {
        let view = self.view();
        let goal = view.rules.goal();
        // What a turn must be worth before a roll risks more than it gains: 20, with six sides.
        let good_turn: u32 = (2..=view.rules.sides()).sum();
        let is_near = |points: u32| goal - points <= good_turn.min(goal / 4);
        match played {
            Action::Roll => Habit::new("rolls-too-long", "Rolls on too long"),
            _ if is_near(view.opponent_score) => {
                Habit::new("ignores-opponent", "Ignores that the opponent is about to win")
            }
            _ if is_near(view.score + view.turn_total) => {
                Habit::new("stops-short-of-goal", "Holds when the goal is within reach")
            }
            _ => Habit::new("holds-too-early", "Holds too early"),
        }
    }

    fn expected_result(&self, seat: usize, seats: &Seats, solutions: &Solutions) -> Result<f64> {
        match self.winner() {
            Some(winner) => Ok(f64::from(winner == seat)),
            None => Outlook::of(seat, self.rules(), seats, solutions)?.chance(self),
        }
    }

    fn gift(
        &self,
        action: Action,
        seat: usize,
        seats: &Seats,
        solutions: &Solutions,
    ) -> Result<f64> {
        let outlook = Outlook::of(seat, self.rules(), seats, solutions)?;
        Ok(CHANCE.gain(outlook.after(self, action)?, outlook.chance(self)?))
    }

    fn scoreline(&self, names: &[String]) -> String {
        join(names.iter().zip(self.scores()).map(|(name, score)| format!("{name} {score}")), ", ")
    }

    fn seat_result(&self, seat: usize, seats: &Seats) -> SeatResult {
        let winner = self.view();
        if self.winner() == Some(seat) {
            SeatResult::won(&seats.names[seat], winner.score - winner.opponent_score)
        } else {
            SeatResult::lost(&seats.names[seat])
        }
    }
}

/// The strategy that advice assumes for `seat`: its built-in one if it has one, or else `optimal`.
fn assumed(seats: &Seats, seat: usize) -> BuiltinStrategy {
    seats.players[seat].builtin().unwrap_or(BuiltinStrategy::OPTIMAL)
}

/// A sentence that says how a hint for `seat` assumes the two other seats will play.
fn assumptions(seat: usize, seats: &Seats) -> String {
    let name = |other: usize| &seats.names[other].within;
    let (known, unknown): (Vec<_>, Vec<_>) =
        seats.others(seat).partition(|&other| seats.players[other].builtin().is_some());
    let mut parts: Vec<_> = known
        .iter()
        .map(|&other| format!("{} to play {}", name(other), assumed(seats, other)))
        .collect();
    if !unknown.is_empty() {
        let names = listed(unknown.into_iter().map(name), "and");
        parts.push(format!("{names} to play as optimal would against their highest rival"));
    }
    format!("This takes {}.", parts.join(", and "))
}

/// One seat's chances, when it makes the best reply to the others.
struct Outlook {
    seat: usize,
    reply: SolvedReply,
}

/// The solved best reply to one opponent, or to two.
enum SolvedReply {
    ToOne(BestReply),
    ToTwo(Arc<ReplyToTwo>),
}

impl Outlook {
    fn of(seat: usize, rules: Rules, seats: &Seats, solutions: &Solutions) -> Result<Self> {
        let duel = Game::new(rules.with_seats(2)?);
        let after = |places: usize| assumed(seats, (seat + places) % seats.count());
        let plan = |places: usize| duel.builtin(after(places), solutions);
        let reply = if seats.count() == 2 {
            SolvedReply::ToOne(BestReply::to(
                plan(1)?,
                after(1).to_string(),
                1 - seat,
                rules,
                solutions,
            )?)
        } else {
            let (next, last) = (plan(1)?, plan(2)?);
            let solve =
                |show: &dyn Fn(f64)| Ok(ReplyToTwo::with_progress(rules, next, last, show)?);
            SolvedReply::ToTwo(solutions.get((rules, after(1), after(2)), solve)?)
        };
        Ok(Self { seat, reply })
    }

    /// This seat's chance of winning `game`, whoever is to move. The game must not be over.
    fn chance(&self, game: &Game) -> Result<f64> {
        Ok(match &self.reply {
            SolvedReply::ToOne(reply) => self.of_two(game, reply.solution().value(game.view())?),
            SolvedReply::ToTwo(reply) => reply.value(game, self.seat)?,
        })
    }

    /// This seat's chance of winning once the mover has chosen `action`, and before the die falls.
    fn after(&self, game: &Game, action: Action) -> Result<f64> {
        let of_action = |moves: Vec<(Action, f64)>| {
            let found = moves.into_iter().find(|&(legal, _)| legal == action);
            found.map(|(_, chance)| chance).ok_or(game_pig::Error::MustRoll)
        };
        Ok(match &self.reply {
            SolvedReply::ToOne(reply) => {
                self.of_two(game, of_action(reply.solution().moves(game.view())?)?)
            }
            SolvedReply::ToTwo(reply) => of_action(reply.moves(game, self.seat)?)?,
        })
    }

    /// The turn totals at which best play holds, from the scores of `game`: "holds from 21".
    fn when_it_holds(&self, game: &Game) -> Result<String> {
        let View { rules, seat, score, .. } = game.view();
        let highest = rules.goal() - score - 1;
        let mut totals = Vec::new();
        for total in 2..=highest {
            // A two-sided die makes no odd total.
            let Ok(game) = Game::at(rules, game.scores(), seat, total) else { continue };
            let best = match &self.reply {
                SolvedReply::ToOne(reply) => reply.solution().best(game.view())?,
                SolvedReply::ToTwo(reply) => reply.best(&game)?,
            };
            totals.push((total, best));
        }
        let runs = totals.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 == Action::Hold);
        let in_words = |run: &[(u32, Action)]| match run {
            [(first, _), ..] if run.last() == totals.last() => format!("from {first}"),
            [(first, _), .., (last, _)] => format!("at {first} to {last}"),
            _ => format!("at {}", run[0].0),
        };
        Ok(match listed(runs.map(in_words), "and") {
            when if when.is_empty() => "rolls on to the goal".into(),
            when => format!("holds {when}"),
        })
    }

    /// This seat's chance in a game of two seats, given the chance of the seat to move.
    fn of_two(&self, game: &Game, for_mover: f64) -> f64 {
        if game.seat() == self.seat { for_mover } else { 1.0 - for_mover }
    }
}

pub fn best_moves(solution: &Solution, view: View) -> Result<Advice> {
    Ok(advice(solution.value(view)?, solution.best(view)?, solution.moves(view)?))
}

fn advice(value: f64, best: Action, moves: Vec<(Action, f64)>) -> Advice {
    let value = short_of_certain(value);
    if moves.len() == 1 {
        return Advice::forced(value);
    }
    let moves = moves.into_iter().map(|(action, value)| (action, short_of_certain(value)));
    Advice::new(value, Some(best), moves.collect())
}

/// Best play against one opponent.
pub enum BestReply {
    /// The reply to `optimal`, which is `optimal` itself.
    Perfect(Optimal),
    /// A reply that was solved for some other opponent.
    Fitted(Arc<Solution>),
}

impl BestReply {
    /// The best reply to an opponent who plays `plan` in `seat`. The solution is cached under the
    /// opponent's `name`.
    pub fn to(
        plan: Plan,
        name: String,
        seat: usize,
        rules: Rules,
        solutions: &Solutions,
    ) -> Result<Self> {
        match plan {
            Plan::Optimal(optimal) => Ok(Self::Perfect(optimal)),
            plan => {
                let solve = |progress: &dyn Fn(f64)| {
                    Ok(Solver::new(rules).seat(seat, plan).solve_with_progress(progress)?)
                };
                solutions.get((rules, seat, name), solve).map(Self::Fitted)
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
