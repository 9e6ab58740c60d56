//! What the people at the keyboard enter, with hints, help and the tutor along the way.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;

use super::thrown;
use crate::contract::{Move, Refusal};
use crate::sitting::driver::{Audience, Sitting};
use crate::sitting::event::{Act, End, Entry, Event, Need};
use crate::text::phrases::{dice, join};
use crate::ui::look::Look;

/// An audience that can answer.
pub trait Keyboard: Audience {
    /// Called again and again while a bot is slow. An error ends the wait.
    fn wait_for_bot(&mut self) -> Result<()> {
        Ok(())
    }

    /// What is being shown. A program that reads JSON counts as a pipe.
    fn look(&self) -> Look;

    /// The answer to the prompt that was just told.
    fn answer(&mut self, sitting: &Sitting) -> Result<ControlFlow<End, String>>;
}

/// An answer in lower case, with single spaces.
pub fn normal(answer: &str) -> String {
    join(answer.split_whitespace(), " ").to_lowercase()
}

pub fn quits(answer: &str) -> bool {
    matches!(normal(answer).as_str(), "q" | "quit")
}

/// How people are treated.
#[derive(Clone, Copy)]
pub struct Person {
    pub tutor: bool,
}

impl Person {
    /// Asks until an answer gives the sitting what it needs.
    pub fn ask(
        self,
        sitting: &Sitting,
        keyboard: &mut dyn Keyboard,
    ) -> Result<ControlFlow<End, Entry>> {
        let mut question = Question { sitting, keyboard, tutor: self.tutor, warned: None };
        loop {
            question.keyboard.tell(sitting, Event::Prompt)?;
            match question.keyboard.answer(sitting)?.map_continue(|answer| normal(&answer)) {
                Break(end) => return Ok(Break(end)),
                Continue(answer) if quits(&answer) => return Ok(Break(End::Quit)),
                Continue(answer) if answer.is_empty() => {}
                Continue(answer) => {
                    if let Some(entry) = question.consider(&answer)? {
                        return Ok(Continue(entry));
                    }
                }
            }
        }
    }
}

/// One thing that is needed, however often it is asked for.
struct Question<'a> {
    sitting: &'a Sitting<'a>,
    keyboard: &'a mut dyn Keyboard,
    tutor: bool,
    /// The move that the tutor last warned about.
    warned: Option<Move>,
}

impl Question<'_> {
    /// What `answer` enters. Any other answer gets its reply, and gives `None`.
    fn consider(&mut self, answer: &str) -> Result<Option<Entry>> {
        let sitting = self.sitting;
        let need = sitting.need();
        match (answer, need) {
            ("u" | "undo", _) if sitting.can_undo() => Ok(Some(Act::Undo.into())),
            ("y" | "yes", Need::Again) => Ok(Some(Act::Again.into())),
            ("n" | "no", Need::Again) => Ok(Some(Act::Decline.into())),
            // In the line dialogue, as in the brief, any word but yes ends the sitting.
            (_, Need::Again) if !self.keyboard.look().board => Ok(Some(Act::Decline.into())),
            ("u" | "undo", Need::Again) => self.refuse("A finished game cannot be taken back."),
            ("u" | "undo", _) => self.refuse("There is nothing to take back."),
            ("help" | "?" | "rules", _) => self.reply(Event::Help),
            (_, Need::Again) => self.refuse("Please enter y to play again, n to stop, or review."),
            ("hint", Need::Move(_)) => self.reply(Event::Hint(&sitting.advice()?)),
            ("hint", _) => self.refuse("There is no choice to make until the dice are in."),
            _ => match (sitting.position().show(answer), need) {
                (Some(shown), _) => self.reply(Event::Shown(&*shown)),
                (None, Need::Move(_)) => self.consider_move(answer),
                (None, _) => self.consider_faces(Act::Throw, answer),
            },
        }
    }

    fn consider_move(&mut self, answer: &str) -> Result<Option<Entry>> {
        let table = self.sitting.table;
        let entry = match self.sitting.position().read(answer) {
            Ok(chosen) => Some(Act::Play(chosen).into()),
            Err(Refusal::Because(reason)) => self.refuse(&reason)?,
            Err(Refusal::Unknown) => {
                match (self.only_throwing_move()?, thrown::numbers(answer, table.rules.sides())) {
                    (Some(act), Some(_)) => self.consider_faces(act, answer)?,
                    _ => self.refuse(&format!(
                        "Please enter {}; or hint, help or quit.",
                        table.rules.accepts()
                    ))?,
                }
            }
        };
        match &entry {
            // Dice that have been typed are already on the table, so a warning would come too late.
            Some(Entry { act: Act::Play(played), typed })
                if typed.is_empty() && self.warns(played)? =>
            {
                Ok(None)
            }
            _ => Ok(entry),
        }
    }

    /// With real dice, where just one move throws any, typing them in means that move.
    fn only_throwing_move(&self) -> Result<Option<Act>> {
        let mut throwing = Vec::new();
        for act in self.sitting.position().moves().into_iter().map(Act::Play) {
            if self.sitting.throw(&act)?.count() > 0 {
                throwing.push(act);
            }
        }
        Ok(throwing.pop().filter(|_| throwing.is_empty()))
    }

    fn consider_faces(&mut self, act: Act, answer: &str) -> Result<Option<Entry>> {
        let sides = self.sitting.table.rules.sides();
        let throw = self.sitting.throw(&act)?;
        let Some(typed) = thrown::numbers(answer, sides) else {
            let dice = dice(throw.count());
            return self.refuse(&format!(
                "Please enter {dice}, from 1 to {sides}; or undo, help or quit."
            ));
        };
        match thrown::faces(typed, &throw, sides) {
            Ok(typed) => Ok(Some(Entry { act, typed })),
            Err(reason) => self.refuse(&reason),
        }
    }

    /// Lets the tutor speak, once for each move, and says whether it did.
    fn warns(&mut self, played: &Move) -> Result<bool> {
        if !self.tutor || self.warned.as_ref() == Some(played) {
            return Ok(false);
        }
        let scale = &self.sitting.table.about().scale;
        let advice = self.sitting.advice()?;
        let cost = advice.cost(played, scale);
        let costly = scale.is_costly(cost, advice.value, self.keyboard.look());
        let Some(best) = advice.best.as_ref().filter(|_| costly) else { return Ok(false) };
        self.reply(Event::Costly { played, best, cost })?;
        self.warned = Some(played.clone());
        Ok(true)
    }

    fn refuse(&mut self, reason: &str) -> Result<Option<Entry>> {
        self.reply(Event::Refused(reason))
    }

    fn reply(&mut self, event: Event) -> Result<Option<Entry>> {
        self.keyboard.tell(self.sitting, event).map(|()| None)
    }
}
