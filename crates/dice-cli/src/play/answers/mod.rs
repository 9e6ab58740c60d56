//! What the people at the keyboard enter, with hints, help and the tutor along the way.

mod pad;
mod read;
mod thrown;

use anyhow::Result;

use super::front::{Attempt, Front};
use crate::console::phrases::normal;
use crate::contract::{JudgedCost, Move, Rematch, Verdict};
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, Entry, Event, Help, Stop};
use read::Answer;

const SOLVING: &str = "Working out the odds...";

/// The people at the keyboard.
pub struct Keyboard {
    tutor: bool,
    /// The move that the tutor last warned of, at this question.
    warned_of: Option<Move>,
    /// A hint or a warning, which is shown only once the record has noted it.
    unsaid: Option<Event>,
    /// The second entry of a line that held two.
    queued: Option<Entry>,
}

impl Keyboard {
    pub fn new(tutor: bool) -> Self {
        Self { tutor, warned_of: None, unsaid: None, queued: None }
    }

    /// The one loop for answers. It asks until there is something to enter, or the sitting stops.
    pub fn ask(&mut self, sitting: &Sitting, front: &mut dyn Front) -> Result<Entry, Stop> {
        if let Some(entry) = self.queued.take() {
            return Ok(entry);
        }
        // In the line dialogue of an assignment, any other word than yes means no. Real dice are no part
        // of an assignment, and a slip of the finger must not end an evening.
        let is_asked_once = sitting.table.about().rematch == Rematch::AskedOnce
            && !front.look().board
            && !sitting.table.style.real_dice;
        let mut reply = self.unsaid.take();
        let mut attempt = if reply.is_some() { Attempt::Again } else { Attempt::First };
        if reply.is_none() {
            self.warned_of = None;
        }
        loop {
            reply.take().map_or(Ok(()), |reply| front.tell(sitting, &reply))?;
            front.tell(sitting, &Event::Prompt)?;
            let typed = front.answer(sitting, attempt)?;
            attempt = Attempt::Again;
            let (event, help) = match read::answer(sitting, &typed, is_asked_once)? {
                Answer::Blank => continue,
                Answer::Leave(end) => return Err(Stop::Ended(end)),
                Answer::Refused(reason) => (Event::Refused(reason), None),
                Answer::Help => (Event::Help, None),
                Answer::Review => (Event::Review, None),
                Answer::Show(shown) => (Event::Shown(shown), None),
                Answer::Hint => {
                    front.busy(SOLVING)?;
                    (Event::Hint(sitting.advice()?), Some(Help::Hint))
                }
                Answer::Enter(entry) if self.tutor => {
                    front.busy(SOLVING)?;
                    match self.warning(sitting, &entry, &typed)? {
                        Some(warning) => (warning, Some(Help::Warning)),
                        None => return Ok(entry),
                    }
                }
                Answer::Enter(entry) => return Ok(entry),
                Answer::FixWithTurn(fix, turn) => {
                    self.queued = Some(turn);
                    return Ok(fix);
                }
            };
            // The same help again needs no second note.
            if let Some(help) = help.filter(|&help| sitting.help() != Some(help)) {
                self.unsaid = Some(event);
                return Ok(Act::Helped(help).into());
            }
            reply = Some(event);
        }
    }

    fn warning(&mut self, sitting: &Sitting, entry: &Entry, typed: &str) -> Result<Option<Event>> {
        Ok(objection(sitting, entry, self.warned_of.as_ref())?.map(|verdict| {
            self.warned_of = Some(verdict.played.clone());
            Event::Costly { verdict, line: entry.box_after.as_ref().map(|_| normal(typed)) }
        }))
    }
}

/// What the tutor has against `entry`, if anything. It lets a move pass that it has just warned of.
fn objection(
    sitting: &Sitting,
    entry: &Entry,
    warned_of: Option<&Move>,
) -> Result<Option<Verdict>> {
    // It is too late for a warning in a fix, or once the dice of a move have been typed.
    let (position, played) = match (&entry.act, &entry.box_after) {
        _ if sitting.fixing().is_some() => return Ok(None),
        (_, Some(filled)) => (sitting.after_last_throw(&entry.typed)?, filled),
        (Act::Play(played), None) if entry.typed.is_empty() => (sitting.shared_position(), played),
        _ => return Ok(None),
    };
    if warned_of == Some(played) {
        return Ok(None);
    }
    let advice = position.advice(&sitting.table.seats, sitting.solutions)?;
    let scale = &sitting.table.about().scale;
    let verdict = Verdict::of(played, &advice, scale);
    let JudgedCost { scale, cost } = verdict.judged(scale);
    let is_worth_a_word = scale.is_costly(cost) || scale.is_risky(cost, verdict.best_value);
    Ok(is_worth_a_word.then_some(verdict))
}
