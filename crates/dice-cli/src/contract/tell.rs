//! A position in words, and on the board.

use std::fmt;

use dice_core::console::Occasion;

use super::Seats;
use super::play::Play;
use super::scene::Scene;
use crate::plumbing::page::Page;

/// Putting a game's positions, moves and events into words.
pub trait Narrate: Play {
    /// The first line of a game that starts here.
    fn welcome(&self) -> String;

    /// What a person is asked.
    fn question(&self) -> String;

    /// The position in a few words, as the seat to move sees it.
    fn describe(&self) -> String;

    /// The position in a few words for a review, whose reader has played the game.
    fn describe_in_review(&self) -> String {
        self.describe()
    }

    /// The position in words, with all that bears on the move, for a reader who has not seen the
    /// game.
    fn describe_fully(&self) -> String {
        self.describe()
    }

    /// Describes on `page` an event that left the game in this position.
    fn narrate(&self, event: &Self::Event, seats: &Seats, page: &mut Page);

    /// The occasion for a remark by the computer, if the event that led to this position is one.
    fn occasion(&self, _: &Self::Event) -> Option<&'static Occasion> {
        None
    }

    /// A word or two for the board to highlight, if the event deserves it: "Yahtzee!".
    fn moment(&self, _: &Self::Event, _: &Seats) -> Option<String> {
        None
    }

    /// A move as the board names it: "Roll again".
    fn label(action: Self::Action) -> String;

    /// A move as the prompt suggests typing it.
    fn short(&self, action: Self::Action) -> String {
        action.to_string()
    }

    /// A move as a noun: "holding".
    fn gerund(action: Self::Action) -> String {
        format!("{action}ing")
    }
}

/// Laying out a position for the full-screen board.
pub trait Draw: Play {
    /// What the board shows in this position. `steps` are the moves and throws that led to it.
    fn scene(&self, seats: &Seats, steps: &[Step<Self>]) -> Scene;
}

/// One move or forced throw in a game's history, with the position in which it was made.
pub struct Step<'a, S: Play> {
    pub before: &'a S,
    /// The move that was made. `None` for a forced throw.
    pub action: Option<S::Action>,
    /// All the faces that fell, hidden ones too.
    pub faces: &'a [u32],
    pub kind: StepKind,
}

/// How a move or throw was entered. All but `Ordinary` are for real dice, in a game with a card.
#[derive(Clone, Copy, PartialEq)]
pub enum StepKind {
    /// A move or throw that was played in the usual way.
    Ordinary,
    /// A throw whose faces were typed as the turn's last, however many throws led to them.
    LastThrow,
    /// A whole turn, of which only the box and these points were given.
    Points(WrittenPoints),
}

/// The points written in a box when the dice are not given: `25`, or `25+100`.
#[derive(Clone, Copy, PartialEq)]
pub struct WrittenPoints {
    pub points: u32,
    /// Whether the points were made by an extra Yahtzee, which also earns the bonus.
    pub is_extra: bool,
}

impl WrittenPoints {
    /// What an extra Yahtzee earns.
    pub const BONUS: u32 = 100;

    pub fn plain(points: u32) -> Self {
        Self { points, is_extra: false }
    }

    pub fn extra(points: u32) -> Self {
        Self { points, is_extra: true }
    }
}

impl fmt::Display for WrittenPoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_extra {
            true => write!(f, "{}+{}", self.points, Self::BONUS),
            false => self.points.fmt(f),
        }
    }
}
