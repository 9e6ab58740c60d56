//! What a person can do to the board, and what can come of it.

use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Position, Rect};

/// One thing that a person does, as the terminal reports it.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Key(KeyEvent),
    Click(Position),
    /// A turn of the wheel, in lines. Positive is down.
    Wheel(isize),
    Paste(String),
}

/// A gesture as a screen gets it, where a click has become the thing that was clicked.
pub enum Press {
    Key(KeyEvent),
    Click(Option<ClickTarget>),
    Wheel(isize),
    Paste(String),
}

/// Something that can be clicked. A `Button`, a `Die` or a `Row` can also be highlighted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClickTarget {
    /// A button, or a row of a menu.
    Button(usize),
    Die(usize),
    /// A box of the card.
    Row {
        half: usize,
        row: usize,
    },
    /// One seat's points in a box that is filled.
    Filled {
        half: usize,
        row: usize,
        seat: usize,
    },
    /// A cell in the column of a seat whose turn it is not, unless it can be corrected.
    OutOfTurn,
    /// A row in a table of moves, such as a hint.
    Suggestion(usize),
    /// A key that is listed in the bar along the bottom.
    Command(BoardCommand),
}

/// What can be asked for, beside a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardCommand {
    Hint,
    Undo,
    /// Gives up correcting a box, and leaves it as it was.
    Cancel,
    Help,
    Quit,
    /// Turns to the next page. The board deals with this, `Previous` and `Close` by itself.
    Next,
    Previous,
    Close,
}

impl BoardCommand {
    /// The typed answer that this command stands for, if there is one.
    pub fn effect(self) -> BoardEffect {
        BoardEffect::Answer(String::from(match self {
            Self::Hint => "hint",
            Self::Undo | Self::Cancel => "undo",
            Self::Help => "help",
            Self::Quit => "quit",
            Self::Next | Self::Previous | Self::Close => return BoardEffect::Nothing,
        }))
    }
}

/// What an input leads to, beyond the board.
#[derive(Debug, PartialEq)]
pub enum BoardEffect {
    Nothing,
    /// The question is answered, in the words that could have been typed.
    Answer(String),
    /// A page has been closed, or a pause is over.
    Done,
}

/// Where the last frame drew each thing that can be clicked.
#[derive(Clone, Default)]
pub struct ClickAreas {
    /// Each clickable area, in the order of drawing, so a later one lies over an earlier.
    pub targets: Vec<(Rect, ClickTarget)>,
    /// How many lines of a page did not fit.
    pub overflow: usize,
}

impl ClickAreas {
    pub fn at(&self, place: Position) -> Option<(Rect, ClickTarget)> {
        self.targets.iter().rev().find(|(area, _)| area.contains(place)).copied()
    }

    /// Whether two places lie on one thing that can be clicked, or are the same place.
    pub fn is_same_thing(&self, one: Position, other: Position) -> bool {
        one == other || self.at(one).is_some_and(|spot| Some(spot) == self.at(other))
    }
}
