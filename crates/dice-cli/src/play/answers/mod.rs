//! What the people at the keyboard enter, with hints, help and the tutor along the way.

mod pad;
mod thrown;

use anyhow::Result;
use dice_core::console::is_yes;

use super::front::{Attempt, Front};
use crate::console::phrases::{dice, normal};
use crate::console::refusal::Refusal;
use crate::contract::{JudgedCost, Move, Position, Rematch, Verdict};
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, End, Entry, Event, Need, Stop};

/// The one loop for answers. It asks until one gives the sitting what it needs, or stops it.
pub fn ask(sitting: &Sitting, front: &mut dyn Front, tutor: bool) -> Result<Entry, Stop> {
    let mut asking = Asking { sitting, front, tutor, warned: None };
    let mut attempt = Attempt::First;
    loop {
        asking.front.tell(sitting, &Event::Prompt)?;
        let answer = asking.front.answer(sitting, attempt)?;
        attempt = Attempt::Again;
        if let Some(end) = leaving(&normal(&answer), sitting.need()) {
            return Err(Stop::Ended(end));
        }
        if let Some(entry) = asking.consider(&answer)? {
            return Ok(entry);
        }
    }
}

/// How `answer` ends the sitting, if it does.
fn leaving(answer: &str, need: Need) -> Option<End> {
    match (answer, need) {
        ("q" | "quit" | "done" | "n" | "no", Need::Nothing) => Some(End::Finished),
        ("q" | "quit", _) => Some(End::Quit),
        _ => None,
    }
}

/// One thing that is needed, however often it is asked for.
struct Asking<'a> {
    sitting: &'a Sitting<'a>,
    front: &'a mut dyn Front,
    tutor: bool,
    /// The move that the tutor last warned about.
    warned: Option<Move>,
}

impl Asking<'_> {
    /// What `answer` enters. Any other answer gets its reply, and gives `None`.
    fn consider(&mut self, typed: &str) -> Result<Option<Entry>> {
        let sitting = self.sitting;
        let answer = &*normal(typed);
        let need = sitting.need();
        // In the line dialogue of an assignment, any other word than yes means no.
        let is_asked_once =
            sitting.table.about().rematch == Rematch::AskedOnce && !self.front.look().board;
        match pad::fix(sitting, typed) {
            Ok(entry) => return Ok(Some(entry)),
            Err(Refusal::Because(reason)) => return self.refuse(&reason),
            Err(Refusal::Unknown) => {}
        }
        match (answer, need) {
            ("", _) => Ok(None),
            ("u" | "undo", _) if sitting.bars_undo().is_none() => Ok(Some(Act::Undo.into())),
            (_, Need::Again) if is_yes(answer) => Ok(Some(Act::Again.into())),
            (_, Need::Again) if is_asked_once => Ok(Some(Act::Decline.into())),
            ("again", Need::Again) => Ok(Some(Act::Again.into())),
            ("n" | "no" | "stop" | "done", Need::Again) => Ok(Some(Act::Decline.into())),
            ("u" | "undo", _) => self.refuse(sitting.bars_undo().unwrap_or_default()),
            ("help" | "?" | "rules", _) => self.reply(Event::Help),
            ("review", Need::Again | Need::Nothing) => self.reply(Event::Review),
            (_, Need::Again | Need::Nothing) => match sitting.position().show(answer) {
                Some(shown) => self.reply(Event::Shown(shown)),
                None if need == Need::Nothing => self.refuse("Please enter review or done."),
                None if sitting.table.has_card() && sitting.table.style.real_dice => self.refuse(
                    "Please enter y to play again or n to stop; or card, review, undo, or fix and a box.",
                ),
                None => self.refuse("Please enter y to play again, n to stop, or review."),
            },
            ("hint", Need::Move(_)) => {
                self.reply(Event::Solving)?;
                self.reply(Event::Hint(sitting.advice()?))
            }
            ("hint", _) => self.refuse("There is no choice to make until the dice are in."),
            _ => match (sitting.position().show(answer), need) {
                (Some(shown), _) => self.reply(Event::Shown(shown)),
                (None, Need::Move(_)) if sitting.position().read(answer).is_ok() => {
                    self.consider_move(answer)
                }
                (None, _) if sitting.takes_whole_turn() => self.consider_turn(answer),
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
                match (self.only_throwing_move()?, thrown::numbers(answer, table.rules.sides)) {
                    (Some(act), Some(_)) => self.consider_faces(act, answer)?,
                    _ => self.refuse(&format!(
                        "Please enter {}; or hint, help or quit.",
                        table.about().accepts
                    ))?,
                }
            }
        };
        match &entry {
            // Dice that have been typed are already on the table, so a warning would come too late.
            Some(Entry { act: Act::Play(played), typed, .. })
                if typed.is_empty() && self.warns(self.sitting.position(), played, None)? =>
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

    /// On a card with real dice, an answer may be a whole turn: `sixes 18` or `12346 ss`.
    fn consider_turn(&mut self, answer: &str) -> Result<Option<Entry>> {
        let sitting = self.sitting;
        let entry = match (pad::turn(sitting, answer), sitting.need()) {
            (Ok(entry), _) => entry,
            // "3 of a kind" starts like dice, but its own refusal is the right one.
            (Err(_), Need::Move(_)) if sitting.position().read_box(answer).is_ok() => {
                return self.consider_move(answer);
            }
            (Err(Refusal::Unknown), Need::Move(_)) => return self.consider_move(answer),
            (Err(refusal), _) => {
                return match (pad::box_alone(sitting, answer), refusal) {
                    (Some(reason), _) | (_, Refusal::Because(reason)) => self.refuse(&reason),
                    _ if sitting.fixing().is_some() => self.refuse(
                        "Please enter a box and its points, as in fours 12, or five dice and a box; or undo to leave it as it is.",
                    ),
                    _ if answer.contains(char::is_alphabetic) => self.refuse(
                        "Please enter the dice, or a box and its points, as in sixes 18; or undo, help or quit.",
                    ),
                    _ => self.consider_faces(Act::Throw, answer),
                };
            }
        };
        // A fix only puts right what was played, so it is too late for a warning.
        if let Some(filled) = entry.box_after.as_ref().filter(|_| sitting.fixing().is_none())
            && self.warns(&*sitting.after_last_throw(&entry.typed)?, filled, Some(answer))?
        {
            return Ok(None);
        }
        Ok(Some(entry))
    }

    fn consider_faces(&mut self, act: Act, answer: &str) -> Result<Option<Entry>> {
        let sides = self.sitting.table.rules.sides;
        let throw = self.sitting.throw(&act)?;
        let Some(typed) = thrown::numbers(answer, sides) else {
            let dice = dice(throw.count());
            return self.refuse(&format!(
                "Please enter {dice}, from 1 to {sides}; or undo, help or quit."
            ));
        };
        match thrown::faces(typed, &throw, sides) {
            Ok(typed) => Ok(Some(Entry { act, typed, box_after: None })),
            Err(reason) => self.refuse(&reason),
        }
    }

    /// Lets the tutor speak, once for each move, and says whether it did.
    fn warns(
        &mut self,
        position: &dyn Position,
        played: &Move,
        line: Option<&str>,
    ) -> Result<bool> {
        if !self.tutor || self.warned.as_ref() == Some(played) {
            return Ok(false);
        }
        let advice = position.advice(&self.sitting.table.seats, self.sitting.solutions)?;
        let scale = &self.sitting.table.about().scale;
        let verdict = Verdict::of(played, &advice, scale);
        let JudgedCost { scale, cost } = verdict.judged(scale);
        let best = verdict.best_value;
        if !(scale.is_costly(cost) || scale.is_risky(cost, best)) {
            return Ok(false);
        }
        self.reply(Event::Costly { verdict, line: line.map(String::from) })?;
        self.warned = Some(played.clone());
        Ok(true)
    }

    fn refuse(&mut self, reason: &str) -> Result<Option<Entry>> {
        self.reply(Event::Refused(reason.into()))
    }

    fn reply(&mut self, event: Event) -> Result<Option<Entry>> {
        self.front.tell(self.sitting, &event).map(|()| None)
    }
}
