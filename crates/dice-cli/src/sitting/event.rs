//! What goes into a sitting, and what comes out.

use std::fmt;
use std::path::PathBuf;

use crate::contract::{Advice, GameEvent, Move, Verdict, WrittenPoints};

/// The input that a sitting (a game and its rematches) is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum InputNeeded {
    /// A forced throw of the program's own dice. Nobody is asked: the caller enters
    /// [`SittingAction::Throw`].
    Throw,
    /// The faces that the person in this seat has thrown; or on a card, their whole turn.
    Faces(usize),
    /// A move from this seat.
    Move(usize),
    /// The answer to "play again?".
    Again,
    Nothing,
}

/// Something that can be done in a sitting: a throw, a move, a correction, an undo, or an answer to
/// "play again?".
#[derive(Clone, PartialEq)]
pub enum SittingAction {
    Throw,
    /// Makes a move. While an earlier turn is being corrected, it puts that turn's dice in the
    /// move's box.
    Play(Move),
    /// A whole turn of real dice, given as the move that fills its box and the points there.
    Write(Move, WrittenPoints),
    /// Starts to correct the turn in which this seat filled this box.
    Fix(usize, Move),
    /// The person in this seat leaves the table, for the rest of the sitting.
    Leave(usize),
    /// Notes that the person who is asked has had this help with their next choice. It makes no
    /// move.
    Helped(Help),
    Undo,
    Again,
    Decline,
}

/// Help with one choice: a hint that was asked for, or a warning from the tutor.
#[derive(Clone, PartialEq)]
pub enum Help {
    Hint,
    /// The tutor has stopped this move. A record before version 6 does not say which.
    Warning(Option<Move>),
}

/// Writes the action's name, as a record has it.
impl fmt::Display for SittingAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Throw => "throw",
            Self::Play(chosen) | Self::Write(chosen, _) => chosen.name(),
            Self::Fix(..) => "fix",
            Self::Leave(_) => "leave",
            Self::Helped(Help::Hint) => "hint",
            Self::Helped(Help::Warning(_)) => "warning",
            Self::Undo => "undo",
            Self::Again => "yes",
            Self::Decline => "no",
        })
    }
}

/// An action, with the faces that a person threw for it. For a warning, those are the faces that
/// were typed with the box that the tutor stopped.
pub struct SittingInput {
    pub action: SittingAction,
    pub typed: Vec<u32>,
    /// The box that was typed on one line with the faces, as in `12346 ss`. The faces are then the
    /// last dice of the turn.
    pub box_after: Option<Move>,
}

impl From<SittingAction> for SittingInput {
    fn from(action: SittingAction) -> Self {
        Self { action, typed: Vec::new(), box_after: None }
    }
}

/// What a person entered, kept so that an undo can say what it took back.
#[derive(Clone)]
pub enum UndoLabel {
    Threw { seat: usize, faces: Vec<u32> },
    Played { seat: usize, chosen: Move },
    Filled { seat: usize, filled: Move, points: u32 },
    Fixed { seat: usize, filled: Move },
    Left { seat: usize },
}

/// Why play stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum EndReason {
    Finished,
    Quit,
    /// The answers or the record ran out.
    InputEnded,
    Failed,
}

/// Why no answer or move came: play has ended, or something has failed.
pub enum Interruption {
    /// Nothing is wrong: somebody quit, for example.
    Ended(EndReason),
    Failed(anyhow::Error),
}

impl Interruption {
    /// The reason for an ordinary end, or else the error.
    pub fn into_end(self) -> anyhow::Result<EndReason> {
        match self {
            Self::Ended(end) => Ok(end),
            Self::Failed(error) => Err(error),
        }
    }
}

impl From<anyhow::Error> for Interruption {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<std::io::Error> for Interruption {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(error.into())
    }
}

/// Something for the players of a sitting to see. Each user interface shows it in its own way.
pub enum Event {
    Start,
    /// The events after this one are played live, not replayed. The path is their record, if they
    /// are saved.
    Live(Option<PathBuf>),
    /// A seat is asked for what the sitting needs.
    Prompt,
    /// In a replay, the recorded answer to a prompt.
    Echo(String),
    Refused(String),
    Help,
    /// What a person asked to see.
    Shown(Box<dyn GameEvent>),
    Hint(Advice),
    /// The tutor's warning about a move.
    Costly {
        verdict: Verdict,
        /// The whole answer, if it held dice as well.
        line: Option<String>,
    },
    /// A person has asked for a review of the game that is over.
    Review,
    Game(Box<dyn GameEvent>),
    /// Something that a computer says.
    Remark {
        seat: usize,
        text: &'static str,
    },
    /// A correction begins: the turn in which `seat` filled this box is to be entered again.
    Fixing {
        seat: usize,
        filled: Move,
        /// What the box has held until now.
        points: WrittenPoints,
    },
    /// A correction is done. The event reports the box that was filled.
    Fixed(Box<dyn GameEvent>),
    /// The person in this seat has left the table.
    Left(usize),
    Undone(UndoLabel),
    /// In a replay, a game is over for good: no later line undoes or corrects it.
    GameFinal,
    /// Nobody wants another game.
    Declined,
    Goodbye(EndReason),
}
