//! Moves from the people at the keyboard, with hints, help and the tutor along the way.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;

use crate::contract::{Move, Refusal};
use crate::sitting::driver::{Audience, Sitting};
use crate::sitting::event::{Act, End, Event, Need};

/// An audience that can answer.
pub trait Keyboard: Audience {
    /// The answer to the prompt that was just told, in lower case with single spaces.
    fn answer(&mut self, sitting: &Sitting) -> Result<ControlFlow<End, String>>;
}

/// How people are treated.
#[derive(Clone, Copy)]
pub struct Person {
    pub tutor: bool,
}

pub fn quits(answer: &str) -> bool {
    matches!(answer, "q" | "quit")
}

impl Person {
    /// Asks until an answer gives the sitting what it needs.
    pub fn ask(
        self,
        sitting: &Sitting,
        keyboard: &mut dyn Keyboard,
    ) -> Result<ControlFlow<End, Act>> {
        let mut warned = None;
        loop {
            keyboard.tell(sitting, Event::Prompt)?;
            let answer = match keyboard.answer(sitting)? {
                Continue(answer) => answer,
                Break(end) => return Ok(Break(end)),
            };
            let act = match (answer.as_str(), sitting.need()) {
                ("", _) => None,
                (word, _) if quits(word) => return Ok(Break(End::Quit)),
                ("y" | "yes", Need::Again) => Some(Act::Again),
                (_, Need::Again) => Some(Act::Decline),
                (word, _) => self.consider(word, &mut warned, sitting, keyboard)?.map(Act::Play),
            };
            if let Some(act) = act {
                return Ok(Continue(act));
            }
        }
    }

    /// The move that `word` makes. Any other word gets its reply, and gives `None`.
    fn consider(
        self,
        word: &str,
        warned: &mut Option<Move>,
        sitting: &Sitting,
        keyboard: &mut dyn Keyboard,
    ) -> Result<Option<Move>> {
        let mut reply = |event: Event| keyboard.tell(sitting, event);
        match (word, sitting.position.read(word)) {
            (_, Ok(played)) if self.tutor && warned.as_ref() != Some(&played) => {
                let scale = &sitting.table.about().scale;
                let advice = sitting.advice()?;
                let cost = advice.cost(&played, scale);
                let Some(best) = advice.best.as_ref().filter(|_| scale.is_costly(cost)) else {
                    return Ok(Some(played));
                };
                reply(Event::Costly { played: &played, best, cost })?;
                *warned = Some(played);
            }
            (_, Ok(played)) => return Ok(Some(played)),
            ("help" | "?" | "rules", _) => reply(Event::Help)?,
            ("hint", _) => match sitting.position.advisable() {
                Ok(()) => reply(Event::Hint(&sitting.advice()?))?,
                Err(cause) => reply(Event::Refused(&format!("There is no hint: {cause}.")))?,
            },
            (_, Err(Refusal::Because(reason))) => reply(Event::Refused(&reason))?,
            (_, Err(Refusal::Unknown)) => {
                if let Some(shown) = sitting.position.show(word) {
                    return reply(Event::Shown(&*shown)).map(|()| None);
                }
                let accepts = sitting.table.rules.accepts();
                reply(Event::Refused(&format!("Please enter {accepts}; or hint, help or quit.")))?
            }
        }
        Ok(None)
    }
}
