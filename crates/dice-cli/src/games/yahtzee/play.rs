//! A position of Yahtzee: its moves, and what they are worth.

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::{Action, Game};
use serde_json::{Value, json};

use super::strategies::{Ready, best_play};
use super::wire::Event;
use crate::contract::{
    Advice, Advise, Ending, Move, Next, Played, Position, Refusal, Seats, Solutions, Step, Stock,
    Throw,
};
use crate::text::phrases::count;
use crate::ui::scene::Scene;

/// There is no game before the first roll.
pub struct State(pub Option<Game>);

impl Position for State {
    fn next(&self) -> Next {
        match self.0 {
            None => Next::Throw(0),
            Some(game) if game.is_over() => Next::Over,
            Some(_) => Next::Choice(0),
        }
    }

    fn moves(&self) -> Vec<Move> {
        self.0.iter().flat_map(Game::actions).map(Move::of).collect()
    }

    fn read(&self, answer: &str) -> Result<Move, Refusal> {
        answer.parse::<Action>().map(Move::of).map_err(|_| Refusal::Unknown)
    }

    fn choose(&self, stock: Stock, _: &mut dyn Roller, _: &Solutions) -> Result<Move> {
        let game = self.0.ok_or(game_yahtzee::Error::NoTurns)?;
        Ok(Move::of(Ready::new(stock)?.choose(game.hand())))
    }

    fn throw(&self, chosen: Option<&Move>) -> Result<Throw> {
        let (Some(game), Some(chosen)) = (self.0, chosen) else { return Ok(Throw::of(5)) };
        let Action::Hold(face) = chosen.action()?;
        let places = game.hand().faces().map(|pips| (pips == face.get()).then_some(pips));
        Ok(Throw { hidden: 0, places: places.into() })
    }

    fn apply(&self, chosen: Option<&Move>, dice: &mut dyn Roller) -> Result<Played> {
        let mut held = [false; 5];
        let game = match (self.0, chosen.map(Move::action).transpose()?) {
            (Some(mut game), Some(action @ Action::Hold(face))) => {
                held = game.hand().faces().map(|pips| pips == face.get());
                game.play(action, dice)?;
                game
            }
            _ => Game::new(dice)?,
        };
        let turns = game.turns();
        let roll = Event::Roll { dice: game.hand().faces(), held, turns };
        let over = game.yahtzee().map(|face| Event::GameOver { face: face.get(), turns });
        Ok(Played::new(Self(Some(game)), [roll].into_iter().chain(over)))
    }

    fn question(&self) -> String {
        "Pick a number to hold (usually the number with the most dice):".into()
    }

    fn scene(&self, seats: &Seats, steps: &[Step]) -> Scene {
        super::scene::of(self.0, seats, steps)
    }

    fn fields(&self) -> Value {
        self.0.map_or(json!({}), |game| json!({"dice": game.hand().faces(), "turns": game.turns()}))
    }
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

    fn turns(&self) -> u32 {
        self.0.map_or(0, |game| game.turns())
    }
}

impl Advise for State {
    fn advice(&self, _: &Seats, solutions: &Solutions) -> Result<Advice> {
        self.best_moves(solutions)
    }

    fn outlook(&self, _: usize, _: &Seats, solutions: &Solutions) -> Result<f64> {
        let solution = best_play(solutions)?;
        Ok(f64::from(self.turns())
            + self.0.map_or(solution.start(), |game| solution.value(game.hand())))
    }

    fn ending(&self, _: usize, _: &Seats) -> Ending {
        Ending {
            won: true,
            contested: false,
            feat: Some(self.turns()),
            words: count(self.turns(), "turn"),
        }
    }

    fn describe(&self) -> String {
        self.0.map_or("At the start".into(), |game| format!("With {}", game.hand()))
    }
}
