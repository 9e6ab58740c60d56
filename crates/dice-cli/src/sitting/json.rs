//! A sitting's events as JSON, one object a line. `docs/bots.md` lists them.

use anyhow::Result;
use serde_json::{Value, json};

use super::advice;
use super::driver::{Event, Question, Sitting};
use crate::game::{Again, Choice, Game};
use crate::ui::screen::Screen;

pub fn tell<G: Game>(screen: &mut Screen, sitting: &Sitting<G>, event: &Event<G>) -> Result<()> {
    let game = sitting.game;
    let object = match *event {
        Event::Start => {
            merged(json!({"event": "start", "game": G::ABOUT.name}), json!(game.setup()))
        }
        Event::Prompt(Question::Move) => merged(
            json!({"event": "prompt", "choices": G::Action::names()}),
            game.view(&sitting.state),
        ),
        Event::Prompt(Question::Again) => json!({"event": "prompt", "choices": Again::names()}),
        Event::Refused(message) => json!({"event": "error", "message": message}),
        Event::Help => json!({"event": "help", "text": advice::help(game)}),
        Event::Hint(advice) => merged(json!({"event": "hint"}), json!(advice)),
        Event::Costly { played, best, cost } => {
            json!({"event": "tutor", "played": played.name(), "best": best.name(), "cost": cost})
        }
        Event::Game(event) => return Ok(screen.json(event)?),
        Event::Goodbye(_) => json!({"event": "goodbye", "seed": sitting.public_seed()}),
        Event::Echo(_) | Event::Moved(..) | Event::Over => return Ok(()),
    };
    Ok(screen.json(&object)?)
}

/// The fields of two objects in one.
pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}
