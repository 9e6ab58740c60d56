//! What the people at the keyboard enter, with hints, help and the tutor along the way.

mod pad;
mod read;
mod thrown;

use anyhow::Result;

use super::front::{Attempt, Front};
use crate::console::phrases::normal;
use crate::contract::{Move, Rematch, Verdict};
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, Entry, Event, Help, Stop};
use read::Answer;

const SOLVING: &str = "Working out the odds...";

/// The people at the keyboard.
pub struct Keyboard {
    tutor: bool,
    /// The move that the tutor last warned of, at this question.
    warned_of: Option<Move>,
    /// A hint or a warning, which is shown only once the record has noted it. The record needs only
    /// the first help with a choice, and the first move that was stopped.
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
            reply = Some(match read::answer(sitting, &typed, is_asked_once)? {
                Answer::Blank => continue,
                Answer::Stop(end) => return Err(Stop::Ended(end)),
                Answer::Refused(reason) => Event::Refused(reason),
                Answer::Help => Event::Help,
                Answer::Review => Event::Review,
                Answer::Show(shown) => Event::Shown(shown),
                Answer::Hint => {
                    front.busy(SOLVING)?;
                    let hint = Event::Hint(sitting.advice()?);
                    if !sitting.help_at(sitting.position()).was_given {
                        self.unsaid = Some(hint);
                        return Ok(Act::Helped(Help::Hint).into());
                    }
                    hint
                }
                Answer::Enter(entry) if self.tutor => {
                    front.busy(SOLVING)?;
                    let Some(verdict) = objection(sitting, &entry, self.warned_of.as_ref())? else {
                        return Ok(entry);
                    };
                    self.warned_of = Some(verdict.played.clone());
                    let act = Act::Helped(Help::Warning(Some(verdict.played.clone())));
                    let line = entry.box_after.as_ref().map(|_| normal(&typed));
                    let warning = Event::Costly { verdict, line };
                    if sitting.help_at(&*sitting.position_after(&entry.typed)?).stopped.is_none() {
                        self.unsaid = Some(warning);
                        return Ok(Entry { act, typed: entry.typed, box_after: None });
                    }
                    warning
                }
                Answer::Enter(entry) => return Ok(entry),
                Answer::FixWithTurn(fix, turn) => {
                    self.queued = Some(turn);
                    return Ok(fix);
                }
            });
        }
    }
}

/// What the tutor has against `entry`, if anything. It lets a move pass that it has just warned of.
fn objection(
    sitting: &Sitting,
    entry: &Entry,
    warned_of: Option<&Move>,
) -> Result<Option<Verdict>> {
    // It is too late for a warning in a fix, or once the dice of a move have been typed.
    let played = match (&entry.act, &entry.box_after) {
        _ if sitting.fixing().is_some() => return Ok(None),
        (_, Some(filled)) => filled,
        (Act::Play(played), None) if entry.typed.is_empty() => played,
        _ => return Ok(None),
    };
    if warned_of == Some(played) {
        return Ok(None);
    }
    let advice =
        sitting.position_after(&entry.typed)?.advice(&sitting.table.seats, sitting.solutions)?;
    let scale = &sitting.table.about().scale;
    let verdict = Verdict::of(played, &advice, scale);
    Ok((verdict.is_costly() || verdict.is_risky(scale)).then_some(verdict))
}
