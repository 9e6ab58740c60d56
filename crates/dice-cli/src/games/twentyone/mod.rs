//! Dice 21.

mod odds;
mod simulate;
mod wire;
mod words;

use std::cell::OnceCell;

use anyhow::Result;
use dice_core::Roller;
use game_twentyone::solver::Solution;
use game_twentyone::{Action, Game};
use serde_json::{Value, json};

use crate::game::{About, Next, Play, Remarks};
use wire::{Event, Setup};

pub struct TwentyOne {
    setup: Setup,
    solution: OnceCell<Solution>,
}

impl Play for TwentyOne {
    const ABOUT: About = words::ABOUT;
    const REMATCH: bool = false;

    type Setup = Setup;
    type State = Game;
    type Action = Action;
    type Event = Event;

    fn new(setup: Setup) -> Result<Self> {
        Ok(Self { setup, solution: OnceCell::new() })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn opening(&self) -> Game {
        Game::new(self.setup.rules())
    }

    fn next(&self, game: &Game) -> Next {
        if game.outcome().is_some() { Next::Over } else { Next::Human(0) }
    }

    fn play(
        &self,
        game: &mut Game,
        action: Option<Action>,
        dice: &mut dyn Roller,
        _: &mut Remarks,
    ) -> Result<Vec<Event>> {
        let event = match game.play(action.unwrap_or(Action::Roll), dice)? {
            game_twentyone::Event::Rolled { faces, total } => Event::Roll { dice: faces, total },
            game_twentyone::Event::Stood => Event::Stand { total: game.view().total() },
        };
        let over = game.outcome().map(|end| Event::GameOver {
            player: end.player,
            computer: end.computer,
            winner: end.winner,
        });
        Ok([event].into_iter().chain(over).collect())
    }

    fn view(&self, game: &Game) -> Value {
        let view = game.view();
        json!({"rounds": view.rounds(), "total": view.total(), "roll_before_asking": self.setup.roll_before_asking})
    }

    fn has_secret(&self, game: &Game) -> bool {
        game.outcome().is_none()
    }
}
