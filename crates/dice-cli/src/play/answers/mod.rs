//! What the people at the keyboard enter, with hints, help and the tutor along the way.

mod pad;
mod read;
mod thrown;

use anyhow::Result;

use super::front::{Attempt, Front};
use crate::console::phrases::normal;
use crate::contract::{JudgedCost, Move, Rematch, Verdict};
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, Entry, Event, Stop};
use read::Answer;

/// The one loop for answers. It asks until one gives the sitting what it needs, or stops it.
pub fn ask(sitting: &Sitting, front: &mut dyn Front, tutor: bool) -> Result<Entry, Stop> {
    // In the line dialogue of an assignment, any other word than yes means no.
    let is_asked_once = sitting.table.about().rematch == Rematch::AskedOnce && !front.look().board;
    let mut warned_of = None;
    let mut attempt = Attempt::First;
    loop {
        front.tell(sitting, &Event::Prompt)?;
        let typed = front.answer(sitting, attempt)?;
        attempt = Attempt::Again;
        let reply = match read::answer(sitting, &typed, is_asked_once)? {
            Answer::Blank => continue,
            Answer::Leave(end) => return Err(Stop::Ended(end)),
            Answer::Refused(reason) => Event::Refused(reason),
            Answer::Help => Event::Help,
            Answer::Review => Event::Review,
            Answer::Show(shown) => Event::Shown(shown),
            Answer::Hint => {
                front.tell(sitting, &Event::Solving)?;
                Event::Hint(sitting.advice()?)
            }
            Answer::Enter(entry) if !tutor => return Ok(entry),
            Answer::Enter(entry) => match objection(sitting, &entry, warned_of.as_ref())? {
                None => return Ok(entry),
                Some(verdict) => {
                    warned_of = Some(verdict.played.clone());
                    let line = entry.box_after.map(|_| normal(&typed));
                    Event::Costly { verdict, line }
                }
            },
        };
        front.tell(sitting, &reply)?;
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
