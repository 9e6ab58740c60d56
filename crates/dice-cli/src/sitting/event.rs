//! What goes into a sitting, and what comes out.

use std::fmt;

use serde_json::{Value, json};

use crate::contract::{Advice, Happening, Move, Seats};
use crate::ui::look::Tone;
use crate::ui::page::Page;

/// What a sitting needs next.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// Only to be told to make a forced throw.
    Throw,
    /// The faces that the person in this seat has thrown.
    Faces(usize),
    /// A move from this seat.
    Move(usize),
    /// The answer to "play again?".
    Again,
    Nothing,
}

/// One step of a sitting.
#[derive(Clone, PartialEq)]
pub enum Act {
    Throw,
    Play(Move),
    Undo,
    Again,
    Decline,
}

/// Its name in a record.
impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Throw => "throw",
            Self::Play(chosen) => chosen.name(),
            Self::Undo => "undo",
            Self::Again => "yes",
            Self::Decline => "no",
        })
    }
}

/// An act, with the faces that a person threw for it.
pub struct Entry {
    pub act: Act,
    pub typed: Vec<u32>,
}

impl From<Act> for Entry {
    fn from(act: Act) -> Self {
        Self { act, typed: Vec::new() }
    }
}

/// Why play stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Finished,
    Quit,
    /// The answers or the record ran out.
    Input,
}

/// Everything that happens in a sitting, in order.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    Start,
    /// What follows is being played now, not read from a record.
    Live,
    /// A seat is asked for what the sitting needs.
    Prompt,
    /// A record's answer to that.
    Echo(&'a str),
    Refused(&'a str),
    Help,
    /// What a person asked to see.
    Shown(&'a dyn Happening),
    Hint(&'a Advice),
    /// The tutor's warning about a move.
    Costly {
        played: &'a Move,
        best: &'a Move,
        cost: f64,
    },
    /// An act and all its faces, hidden ones too: for the record, never for the screen.
    Entered(&'a Act, &'a [u32]),
    Game(&'a dyn Happening),
    Over,
    /// The sitting has stepped back, perhaps into a game that was over.
    Undone {
        reopened: bool,
    },
    Goodbye(End),
}

/// Something that a computer says.
pub struct Remark {
    pub seat: usize,
    pub text: &'static str,
}

impl Happening for Remark {
    fn json(&self) -> Option<Value> {
        Some(json!({"event": "remark", "seat": self.seat, "text": self.text}))
    }

    fn narrate(&self, seats: &Seats, page: &mut Page) {
        page.say(
            Tone::Aside,
            format!("{} says, \"{}\"", seats.names[self.seat].subject, self.text),
        );
    }
}
