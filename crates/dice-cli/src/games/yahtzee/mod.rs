//! Five-of-a-kind Yahtzee.

mod odds;
mod simulate;
mod wire;
mod words;

use std::cell::LazyCell;

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::solver::Solution;
use game_yahtzee::{Action, Game};
use serde_json::{Value, json};

use crate::game::{About, Next, Play, Remarks};
use wire::{Event, Setup};

pub struct Yahtzee {
    setup: Setup,
    solution: LazyCell<Solution>,
}

impl Play for Yahtzee {
    const ABOUT: About = words::ABOUT;
    const REMATCH: bool = true;

    type Setup = Setup;
    /// There is no game before the first roll.
    type State = Option<Game>;
    type Action = Action;
    type Event = Event;

    fn new(setup: Setup) -> Result<Self> {
        Ok(Self { setup, solution: LazyCell::new(Solution::optimal) })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn opening(&self) -> Option<Game> {
        None
    }

    fn next(&self, state: &Option<Game>) -> Next {
        state.map_or(Next::Throw, |game| {
            if game.yahtzee().is_some() { Next::Over } else { Next::Human(0) }
        })
    }

    fn play(
        &self,
        state: &mut Option<Game>,
        action: Option<Action>,
        dice: &mut dyn Roller,
        _: &mut Remarks,
    ) -> Result<Vec<Event>> {
        let mut held = [false; 5];
        let game = match (state, action) {
            (Some(game), Some(action @ Action::Hold(face))) => {
                held = game.hand().faces().map(|pips| pips == face.get());
                game.play(action, dice)?;
                game
            }
            (state, _) => state.insert(Game::new(dice)?),
        };
        let turns = game.turns();
        let over = game.yahtzee().map(|face| Event::GameOver { face: face.get(), turns });
        Ok([Event::Roll { dice: game.hand().faces(), held, turns }]
            .into_iter()
            .chain(over)
            .collect())
    }

    fn view(&self, state: &Option<Game>) -> Value {
        state.map_or(json!({}), |game| json!({"dice": game.hand().faces(), "turns": game.turns()}))
    }
}
