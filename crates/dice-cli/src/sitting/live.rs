//! Moves from the people at the keyboard, with hints, help and the tutor along the way.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;

use super::answers::{Answers, quits};
use super::driver::{End, Event, Question, Sink, Sitting, Source};
use crate::game::{Again, Choice, Game, Move, Next};

pub struct Live<'a> {
    pub answers: &'a mut Answers,
    pub tutor: bool,
}

impl<G: Game> Source<G> for Live<'_> {
    fn next(
        &mut self,
        sitting: &mut Sitting<G>,
        sink: Sink<G>,
    ) -> Result<ControlFlow<End, Move<G::Action>>> {
        let question = match sitting.next() {
            Next::Throw => return Ok(Continue(Move::Throw)),
            Next::Computer => return Ok(Continue(Move::Play(sitting.computer(None)?))),
            Next::Human(_) => Question::Move,
            Next::Over => Question::Again,
        };
        let mut warned = None;
        loop {
            sink(sitting, &Event::Prompt(question))?;
            let answer = self.answers.read(|echo| sink(sitting, &Event::Echo(echo)))?;
            let Some(answer) = answer else { return Ok(Break(End::Input)) };
            let chosen = match question {
                _ if quits(&answer) => return Ok(Break(End::Quit)),
                _ if answer.is_empty() => None,
                Question::Again => Some(Move::Again(Again::parse(&answer).unwrap_or(Again::No))),
                Question::Move => {
                    self.consider(&answer, &mut warned, sitting, sink)?.map(Move::Play)
                }
            };
            if let Some(chosen) = chosen {
                self.answers.moved();
                return Ok(Continue(chosen));
            }
        }
    }
}

impl Live<'_> {
    /// The move that `word` makes. Any other word gets its reply, and gives `None`.
    fn consider<G: Game>(
        &self,
        word: &str,
        warned: &mut Option<G::Action>,
        sitting: &Sitting<G>,
        sink: Sink<G>,
    ) -> Result<Option<G::Action>> {
        let Sitting { game, state, .. } = sitting;
        match (G::Action::parse(word), word) {
            (Some(played), _) if self.tutor && *warned != Some(played) => {
                let advice = game.advice(state)?;
                let cost = advice.cost(played, G::UNIT);
                let Some(best) = advice.best.filter(|_| G::UNIT.costly(cost)) else {
                    return Ok(Some(played));
                };
                *warned = Some(played);
                sink(sitting, &Event::Costly { played, best, cost })?;
            }
            (Some(played), _) => return Ok(Some(played)),
            (_, "help" | "?" | "rules") => sink(sitting, &Event::Help)?,
            (_, "hint") => match game.advisable() {
                Ok(()) => sink(sitting, &Event::Hint(&game.advice(state)?))?,
                Err(cause) => {
                    sink(sitting, &Event::Refused(&format!("There is no hint: {cause}.")))?
                }
            },
            _ => sink(
                sitting,
                &Event::Refused(&format!("Please enter {}; or hint, help or quit.", G::ACCEPTS)),
            )?,
        }
        Ok(None)
    }
}
