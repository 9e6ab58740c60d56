//! Works out what a typed line means. Nothing here prints, or changes the [`Sitting`].

use anyhow::Result;
use dice_core::console::is_yes;

use super::{pad, thrown};
use crate::contract::GameEvent;
use crate::plumbing::phrases::{dice, normal};
use crate::plumbing::refusal::Refusal;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{EndReason, InputNeeded, SittingAction, SittingInput};

/// What a line that a person typed turned out to mean.
pub enum TypedAnswer {
    Blank,
    Stop(EndReason),
    Help,
    Hint,
    Review,
    /// What to show for a command that belongs to one game, such as `card`.
    Show(Box<dyn GameEvent>),
    /// An input for the [`Sitting`]: a move, dice, a whole turn, an undo, a fix, or a yes or no.
    Enter(SittingInput),
    /// A request to correct an earlier turn, and the corrected turn: `fix Ann fours 12`.
    FixWithTurn(SittingInput, SittingInput),
    /// An answer that cannot be taken, with the sentence that says why.
    Refused(String),
}

impl From<SittingAction> for TypedAnswer {
    fn from(action: SittingAction) -> Self {
        Self::Enter(action.into())
    }
}

fn refused(reason: impl Into<String>) -> TypedAnswer {
    TypedAnswer::Refused(reason.into())
}

/// Works out what `typed` means at the present question. With `is_asked_once`, "play again" takes
/// any word but yes as no.
pub fn answer(sitting: &Sitting, typed: &str, is_asked_once: bool) -> Result<TypedAnswer> {
    match pad::fix(sitting, typed) {
        Ok((fix, Some(turn))) => return Ok(TypedAnswer::FixWithTurn(fix, turn)),
        Ok((fix, None)) => return Ok(TypedAnswer::Enter(fix)),
        Err(Refusal::Because(reason)) => return Ok(refused(reason)),
        Err(Refusal::Unknown) => {}
    }
    if let Some(answer) = recognised(pad::leave(sitting, typed)) {
        return Ok(answer);
    }
    let line = &*normal(typed);
    let need = sitting.need();
    Ok(match (line, need) {
        ("", _) => TypedAnswer::Blank,
        ("q" | "quit" | "done" | "n" | "no", InputNeeded::Nothing) => {
            TypedAnswer::Stop(EndReason::Finished)
        }
        ("q" | "quit", _) => TypedAnswer::Stop(EndReason::Quit),
        ("u" | "undo", _) if sitting.why_no_undo().is_none() => SittingAction::Undo.into(),
        (_, InputNeeded::Again) if is_yes(line) => SittingAction::Again.into(),
        (_, InputNeeded::Again) if is_asked_once => SittingAction::Decline.into(),
        ("again", InputNeeded::Again) => SittingAction::Again.into(),
        ("n" | "no" | "stop" | "done", InputNeeded::Again) => SittingAction::Decline.into(),
        ("u" | "undo", _) => refused(sitting.why_no_undo().unwrap_or_default()),
        ("help" | "?" | "rules", _) => TypedAnswer::Help,
        ("review", InputNeeded::Again | InputNeeded::Nothing) => TypedAnswer::Review,
        ("hint", InputNeeded::Move(_)) => match sitting.position().advisable() {
            Ok(()) => TypedAnswer::Hint,
            Err(cause) => refused(format!("There is no hint: {cause}.")),
        },
        ("hint", InputNeeded::Faces(_)) => {
            refused("There is no choice to make until the dice are in.")
        }
        _ => match (sitting.position().show(line), need) {
            (Some(shown), _) => TypedAnswer::Show(shown),
            (None, InputNeeded::Move(_)) => for_a_move(sitting, line)?,
            (None, InputNeeded::Faces(_) | InputNeeded::Throw) => for_a_throw(sitting, line)?,
            (None, InputNeeded::Again)
                if sitting.table.about().has_card && sitting.table.style.real_dice =>
            {
                refused(
                    "Please enter y to play again or n to stop; or card, review, undo, or fix and a box.",
                )
            }
            (None, InputNeeded::Again) if sitting.reviewed_seat().is_none() => {
                refused("Please enter y to play again, or n to stop.")
            }
            (None, InputNeeded::Again) => {
                refused("Please enter y to play again, n to stop, or review.")
            }
            (None, InputNeeded::Nothing) => refused("Please enter review or done."),
        },
    })
}

/// Turns a parser's result into an answer. `None` if the parser did not recognise the line.
fn recognised(read: Result<SittingInput, Refusal>) -> Option<TypedAnswer> {
    match read {
        Ok(input) => Some(TypedAnswer::Enter(input)),
        Err(Refusal::Because(reason)) => Some(TypedAnswer::Refused(reason)),
        Err(Refusal::Unknown) => None,
    }
}

/// Reads `line` where a move is wanted. With real dice it may also be a whole turn, or the dice of
/// the only move that throws any.
fn for_a_move(sitting: &Sitting, line: &str) -> Result<TypedAnswer> {
    let position = sitting.position();
    let as_move = position.read(line).map(|chosen| SittingAction::Play(chosen).into());
    // "3 of a kind" starts like dice, but it is a box alone, and so a move.
    let may_be_turn = as_move.is_err() && position.read_box(line).is_err();
    if may_be_turn
        && sitting.takes_whole_turn()
        && let Some(answer) = recognised(pad::turn(sitting, line))
    {
        return Ok(answer);
    }
    if let Some(answer) = recognised(as_move) {
        return Ok(answer);
    }
    let table = sitting.table;
    match only_throwing_move(sitting)?.zip(thrown::numbers(line, table.rules.sides)) {
        Some((action, numbers)) => faces(sitting, action, numbers),
        None => {
            Ok(refused(format!("Please enter {}; or hint, help or quit.", table.about().accepts)))
        }
    }
}

/// The only legal move that throws dice, if there is just one. Typing real dice means that move.
fn only_throwing_move(sitting: &Sitting) -> Result<Option<SittingAction>> {
    let mut throwing = Vec::new();
    for action in sitting.position().moves().into_iter().map(SittingAction::Play) {
        if sitting.throw(&action)?.count() > 0 {
            throwing.push(action);
        }
    }
    Ok(throwing.pop().filter(|_| throwing.is_empty()))
}

/// Reads `line` where real dice are wanted: their faces, or a whole turn such as `sixes 18`.
fn for_a_throw(sitting: &Sitting, line: &str) -> Result<TypedAnswer> {
    if sitting.takes_whole_turn() {
        if let Some(reason) = pad::box_alone(sitting, line) {
            return Ok(refused(reason));
        }
        if let Some(answer) = recognised(pad::turn(sitting, line)) {
            return Ok(answer);
        }
        if sitting.fixing().is_some() {
            return Ok(refused(
                "Please enter a box and its points, as in fours 12, or five dice and a box; or undo to leave it as it is.",
            ));
        }
        if line.contains(char::is_alphabetic) {
            return Ok(refused(
                "Please enter the dice, or a box and its points, as in sixes 18; or undo, help or quit.",
            ));
        }
    }
    let sides = sitting.table.rules.sides;
    let Some(numbers) = thrown::numbers(line, sides) else {
        let dice = dice(sitting.throw(&SittingAction::Throw)?.count());
        return Ok(refused(format!(
            "Please enter {dice}, from 1 to {sides}; or undo, help or quit."
        )));
    };
    faces(sitting, SittingAction::Throw, numbers)
}

fn faces(sitting: &Sitting, action: SittingAction, numbers: Vec<u32>) -> Result<TypedAnswer> {
    Ok(match thrown::faces(numbers, &sitting.throw(&action)?, sitting.table.rules.sides) {
        Ok(typed) => TypedAnswer::Enter(SittingInput { action, typed, box_after: None }),
        Err(reason) => refused(reason),
    })
}
