//! What goes into a sitting, and what comes out.

use std::fmt;
use std::path::PathBuf;

use crate::contract::{Advice, GameEvent, Move, Verdict, WrittenPoints};

/// What a sitting needs next.
#[derive(Clone, Copy, PartialEq)]
pub enum InputNeeded {
    /// A forced throw of dealt dice. Nobody is asked: the caller enters `SittingAction::Throw`.
    Throw,
    /// The faces that the person in this seat has thrown; or on a card, their whole turn.
    Faces(usize),
    /// A move from this seat.
    Move(usize),
    /// The answer to "play again?".
    Again,
    Nothing,
}

/// One step of a sitting.
#[derive(Clone, PartialEq)]
pub enum SittingAction {
    Throw,
    /// In a fix, it puts the turn's own dice in another box.
    Play(Move),
    /// A whole turn of real dice, given as the move that fills its box and the points there.
    Write(Move, WrittenPoints),
    /// Asks again for the turn in which this seat filled this box.
    Fix(usize, Move),
    /// The person in this seat leaves the table, for the rest of the sitting.
    Leave(usize),
    /// No move: the person who is asked has had this help with their next choice.
    Helped(Help),
    Undo,
    Again,
    Decline,
}

#[derive(Clone, PartialEq)]
pub enum Help {
    Hint,
    /// The tutor has stopped this move. A record before version 6 does not say which.
    Warning(Option<Move>),
}

/// Its name in a record.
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

/// An act, with the faces that a person threw for it. For a warning, those are the dice that were typed
/// with the box that it stopped.
pub struct SittingInput {
    pub action: SittingAction,
    pub typed: Vec<u32>,
    /// The box that was typed on one line with those faces, as in `12346 ss`. They are then the last
    /// dice of the turn.
    pub box_after: Option<Move>,
}

impl From<SittingAction> for SittingInput {
    fn from(action: SittingAction) -> Self {
        Self { action, typed: Vec::new(), box_after: None }
    }
}

/// What a person entered, as an undo names it.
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
    Input,
    Failed,
}

/// What comes in place of an answer or a move.
pub enum Interruption {
    /// Nothing is wrong: somebody quit, for example.
    Ended(EndReason),
    Failed(anyhow::Error),
}

impl Interruption {
    /// An ordinary end is no error.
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

/// Everything that the players of a sitting see, in order.
pub enum Event {
    Start,
    /// What follows is being played now, and saved in this record.
    Live(Option<PathBuf>),
    /// A seat is asked for what the sitting needs.
    Prompt,
    /// A record's answer to that.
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
    /// What follows is the turn that is being fixed, entered again.
    Fixing {
        seat: usize,
        filled: Move,
        /// What the box has held until now.
        points: WrittenPoints,
    },
    /// The box that it has filled.
    Fixed(Box<dyn GameEvent>),
    /// The person in this seat has left the table.
    Left(usize),
    Undone(UndoLabel),
    /// A record's game is over, and was not taken back.
    Settled,
    /// Nobody wants another game.
    Declined,
    Goodbye(EndReason),
}
