//! Reading a line that a person has typed. Nothing here prints, or changes the sitting.

use anyhow::Result;
use dice_core::console::is_yes;

use super::{pad, thrown};
use crate::console::phrases::{dice, normal};
use crate::console::refusal::Refusal;
use crate::contract::GameEvent;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, End, Entry, Need};

pub enum Answer {
    Blank,
    Stop(End),
    Help,
    Hint,
    Review,
    /// What a word of the game's own shows, such as `card`.
    Show(Box<dyn GameEvent>),
    /// Something for the driver: a move, dice, a whole turn, an undo, a fix, or a yes or no.
    Enter(Entry),
    /// A fix, and the turn that answers it: `fix Ann fours 12`.
    FixWithTurn(Entry, Entry),
    /// With the sentence that says why.
    Refused(String),
}

impl From<Act> for Answer {
    fn from(act: Act) -> Self {
        Self::Enter(act.into())
    }
}

fn refused(reason: impl Into<String>) -> Answer {
    Answer::Refused(reason.into())
}

/// `is_asked_once` says that "play again" takes any other word than yes for a no.
pub fn answer(sitting: &Sitting, typed: &str, is_asked_once: bool) -> Result<Answer> {
    match pad::fix(sitting, typed) {
        Ok((fix, Some(turn))) => return Ok(Answer::FixWithTurn(fix, turn)),
        Ok((fix, None)) => return Ok(Answer::Enter(fix)),
        Err(Refusal::Because(reason)) => return Ok(refused(reason)),
        Err(Refusal::Unknown) => {}
    }
    if let Some(answer) = recognised(pad::leave(sitting, typed)) {
        return Ok(answer);
    }
    let line = &*normal(typed);
    let need = sitting.need();
    Ok(match (line, need) {
        ("", _) => Answer::Blank,
        ("q" | "quit" | "done" | "n" | "no", Need::Nothing) => Answer::Stop(End::Finished),
        ("q" | "quit", _) => Answer::Stop(End::Quit),
        ("u" | "undo", _) if sitting.bars_undo().is_none() => Act::Undo.into(),
        (_, Need::Again) if is_yes(line) => Act::Again.into(),
        (_, Need::Again) if is_asked_once => Act::Decline.into(),
        ("again", Need::Again) => Act::Again.into(),
        ("n" | "no" | "stop" | "done", Need::Again) => Act::Decline.into(),
        ("u" | "undo", _) => refused(sitting.bars_undo().unwrap_or_default()),
        ("help" | "?" | "rules", _) => Answer::Help,
        ("review", Need::Again | Need::Nothing) => Answer::Review,
        ("hint", Need::Move(_)) => match sitting.position().advisable() {
            Ok(()) => Answer::Hint,
            Err(cause) => refused(format!("There is no hint: {cause}.")),
        },
        ("hint", Need::Faces(_)) => refused("There is no choice to make until the dice are in."),
        _ => match (sitting.position().show(line), need) {
            (Some(shown), _) => Answer::Show(shown),
            (None, Need::Move(_)) => for_a_move(sitting, line)?,
            (None, Need::Faces(_) | Need::Throw) => for_a_throw(sitting, line)?,
            (None, Need::Again)
                if sitting.table.about().has_card && sitting.table.style.real_dice =>
            {
                refused(
                    "Please enter y to play again or n to stop; or card, review, undo, or fix and a box.",
                )
            }
            (None, Need::Again) if sitting.reviewed_seat().is_none() => {
                refused("Please enter y to play again, or n to stop.")
            }
            (None, Need::Again) => refused("Please enter y to play again, n to stop, or review."),
            (None, Need::Nothing) => refused("Please enter review or done."),
        },
    })
}

/// What a reader made of a line. `None` if the line is not of its form.
fn recognised(read: Result<Entry, Refusal>) -> Option<Answer> {
    match read {
        Ok(entry) => Some(Answer::Enter(entry)),
        Err(Refusal::Because(reason)) => Some(Answer::Refused(reason)),
        Err(Refusal::Unknown) => None,
    }
}

/// Where a move is wanted: the move, a whole turn on the pad, or the dice of the one move that throws.
fn for_a_move(sitting: &Sitting, line: &str) -> Result<Answer> {
    let position = sitting.position();
    let as_move = position.read(line).map(|chosen| Act::Play(chosen).into());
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
        Some((act, numbers)) => faces(sitting, act, numbers),
        None => {
            Ok(refused(format!("Please enter {}; or hint, help or quit.", table.about().accepts)))
        }
    }
}

/// With real dice, where just one move throws any, typing them in means that move.
fn only_throwing_move(sitting: &Sitting) -> Result<Option<Act>> {
    let mut throwing = Vec::new();
    for act in sitting.position().moves().into_iter().map(Act::Play) {
        if sitting.throw(&act)?.count() > 0 {
            throwing.push(act);
        }
    }
    Ok(throwing.pop().filter(|_| throwing.is_empty()))
}

/// Where real dice are wanted: a whole turn on the pad, or their faces.
fn for_a_throw(sitting: &Sitting, line: &str) -> Result<Answer> {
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
        let dice = dice(sitting.throw(&Act::Throw)?.count());
        return Ok(refused(format!(
            "Please enter {dice}, from 1 to {sides}; or undo, help or quit."
        )));
    };
    faces(sitting, Act::Throw, numbers)
}

fn faces(sitting: &Sitting, act: Act, numbers: Vec<u32>) -> Result<Answer> {
    Ok(match thrown::faces(numbers, &sitting.throw(&act)?, sitting.table.rules.sides) {
        Ok(typed) => Answer::Enter(Entry { act, typed, box_after: None }),
        Err(reason) => refused(reason),
    })
}
