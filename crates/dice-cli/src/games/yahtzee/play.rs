//! A position of Yahtzee, and its moves.

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::{Action, Game, words};
use serde::Serialize;

use super::wire::{self, Event};
use crate::contract::{NextStep, Play, ScorePad, Throw};
use crate::plumbing::refusal::Refusal;

/// A position of five of a kind. It holds `None` before the first roll, since a [`Game`] always has
/// dice.
#[derive(Clone, Copy)]
pub struct State(pub Option<Game>);

impl State {
    pub fn turns(&self) -> u32 {
        self.0.map_or(0, |game| game.turns())
    }
}

/// Which dice `action` leaves in their places.
pub fn held(game: Game, Action::Hold(face): Action) -> [bool; 5] {
    game.hand().faces().map(|pips| pips == face.get())
}

impl ScorePad for State {}

impl Play for State {
    type Action = Action;
    type Event = Event;

    fn next(&self) -> NextStep {
        match self.0 {
            None => NextStep::Throw(0),
            Some(game) if game.is_over() => NextStep::Over,
            Some(_) => NextStep::Choice(0),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        self.0.iter().flat_map(Game::actions)
    }

    fn read(&self, answer: &str) -> Result<Action, Refusal> {
        words::read_answer(answer).ok_or(Refusal::Unknown)
    }

    fn throw(&self, action: Option<Action>) -> Throw {
        match self.0.zip(action) {
            Some((game, action)) => Throw::keeping(game.hand().faces(), held(game, action)),
            None => Throw::of(5),
        }
    }

    fn apply(&mut self, action: Option<Action>, dice: &mut impl Roller) -> Result<Event> {
        let (game, held) = match self.0.zip(action) {
            Some((mut game, action)) => {
                let held = held(game, action);
                game.play(action, dice)?;
                (game, held)
            }
            None => (Game::new(dice)?, [false; 5]),
        };
        self.0 = Some(game);
        Ok(Event::Roll { dice: game.hand().faces(), held, turns: game.turns() })
    }

    fn game_over(&self) -> Option<Event> {
        Some(Event::GameOver { face: self.0?.yahtzee()?.get(), turns: self.turns() })
    }

    fn fields(&self) -> impl Serialize {
        wire::prompt_fields(self.0)
    }
}
