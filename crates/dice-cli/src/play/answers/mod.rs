//! Asks people for their answers during a game, and deals with hints, help and the tutor.

mod pad;
mod read;
mod thrown;

use anyhow::Result;

use super::front::{Attempt, Frontend};
use crate::contract::{Move, Rematch, Verdict};
use crate::plumbing::phrases::normal;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Event, Help, Interruption, SittingAction, SittingInput};
use read::TypedAnswer;

const SOLVING: &str = "Working out the odds...";

/// Asks the people at the keyboard for their moves, and remembers what spans several answers.
pub struct Keyboard {
    tutor: bool,
    /// The move that the tutor last warned of, at this question.
    warned_of: Option<Move>,
    /// A hint or a warning that waits to be shown until the record has noted it. The record notes
    /// only the first help with a choice, and the first move that the tutor stopped.
    unsaid: Option<Event>,
    /// The second input of a line that held two, such as `fix Ann fours 12`.
    queued: Option<SittingInput>,
}

impl Keyboard {
    pub fn new(tutor: bool) -> Self {
        Self { tutor, warned_of: None, unsaid: None, queued: None }
    }

    /// Asks until an answer gives an input for the [`Sitting`], or play stops.
    pub fn ask(
        &mut self,
        sitting: &Sitting,
        front: &mut dyn Frontend,
    ) -> Result<SittingInput, Interruption> {
        if let Some(input) = self.queued.take() {
            return Ok(input);
        }
        // A game that follows a course assignment takes any word but yes as no, in the line
        // dialogue. Real dice are no part of an assignment, and there a typo must not end play.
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
                TypedAnswer::Blank => continue,
                TypedAnswer::Stop(end) => return Err(Interruption::Ended(end)),
                TypedAnswer::Refused(reason) => Event::Refused(reason),
                TypedAnswer::Help => Event::Help,
                TypedAnswer::Review => Event::Review,
                TypedAnswer::Show(shown) => Event::Shown(shown),
                TypedAnswer::Hint => {
                    front.busy(SOLVING)?;
                    let hint = Event::Hint(sitting.advice()?);
                    if !sitting.help_at(sitting.position()).was_given {
                        self.unsaid = Some(hint);
                        return Ok(SittingAction::Helped(Help::Hint).into());
                    }
                    hint
                }
                TypedAnswer::Enter(input) if self.tutor => {
                    front.busy(SOLVING)?;
                    let Some(verdict) = objection(sitting, &input, self.warned_of.as_ref())? else {
                        return Ok(input);
                    };
                    self.warned_of = Some(verdict.played.clone());
                    let action = SittingAction::Helped(Help::Warning(Some(verdict.played.clone())));
                    let line = input.box_after.as_ref().map(|_| normal(&typed));
                    let warning = Event::Costly { verdict, line };
                    if sitting.help_at(&*sitting.position_after(&input.typed)?).stopped.is_none() {
                        self.unsaid = Some(warning);
                        return Ok(SittingInput { action, typed: input.typed, box_after: None });
                    }
                    warning
                }
                TypedAnswer::Enter(input) => return Ok(input),
                TypedAnswer::FixWithTurn(fix, turn) => {
                    self.queued = Some(turn);
                    return Ok(fix);
                }
            });
        }
    }
}

/// The tutor's verdict on `input`, if the move is costly or risky. The move that was just
/// `warned_of` passes, since repeating it confirms it.
fn objection(
    sitting: &Sitting,
    input: &SittingInput,
    warned_of: Option<&Move>,
) -> Result<Option<Verdict>> {
    // It is too late for a warning in a fix, or once the dice of a move have been typed.
    let played = match (&input.action, &input.box_after) {
        _ if sitting.fixing().is_some() => return Ok(None),
        (_, Some(filled)) => filled,
        (SittingAction::Play(played), None) if input.typed.is_empty() => played,
        _ => return Ok(None),
    };
    if warned_of == Some(played) {
        return Ok(None);
    }
    let advice =
        sitting.position_after(&input.typed)?.advice(&sitting.table.seats, sitting.solutions)?;
    let scale = &sitting.table.about().scale;
    let verdict = Verdict::of(played, &advice, scale);
    Ok((verdict.is_costly() || verdict.is_risky(scale)).then_some(verdict))
}
