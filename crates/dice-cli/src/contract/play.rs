//! A moment in a game, and the moves that lead on from it.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::Result;
use dice_core::Roller;
use serde::Serialize;

use crate::plumbing::phrases::grouped;
use crate::plumbing::refusal::Refusal;
use anyhow::anyhow;

pub trait Play: Copy + Send + Sync + 'static {
    /// A move. Its name is how JSON, records and bots know it.
    type Action: Copy + Send + Sync + Display + FromStr;
    /// Something that happened, as JSON has it.
    type Event: Serialize;
    /// Whether a bot may answer with its chance of making the second of two moves.
    const TAKES_CHANCES: bool = false;

    fn next(&self) -> NextStep;

    /// The legal moves, where there is a choice.
    fn moves(&self) -> impl Iterator<Item = Self::Action>;

    /// The legal move that a person means by `answer`, which is in lower case.
    fn read(&self, answer: &str) -> Result<Self::Action, Refusal>;

    /// The same on the board. That marks the dice as they are typed, so it leaves no room for doubt.
    fn read_marked(&self, answer: &str) -> Result<Self::Action, Refusal> {
        self.read(answer)
    }

    /// The dice that a move throws, or with `None` the forced throw.
    fn throw(&self, action: Option<Self::Action>) -> Throw;

    /// Makes a move, or with `None` the forced throw.
    fn apply(
        &mut self,
        action: Option<Self::Action>,
        dice: &mut impl Roller,
    ) -> Result<Self::Event>;

    /// What is announced before a forced throw.
    fn turn_opening(&self) -> Option<Self::Event> {
        None
    }

    /// False for an event that is told only in words.
    fn is_in_json(_: &Self::Event) -> bool {
        true
    }

    /// The result, once the game is over.
    fn game_over(&self) -> Option<Self::Event>;

    /// What a word of the game's own shows, such as `card`.
    fn show(&self, _word: &str) -> Option<Self::Event> {
        None
    }

    /// All that the seat to move may know, as a JSON object.
    fn fields(&self) -> impl Serialize;

    /// Whether dice have fallen in secret, or are about to.
    fn has_secret(&self) -> bool {
        false
    }
}

/// What a game needs next.
#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    /// A roll that the rules force on this seat.
    Throw(usize),
    /// A move from this seat.
    Choice(usize),
    Over,
}

impl NextStep {
    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Throw(seat) | Self::Choice(seat) => Some(seat),
            Self::Over => None,
        }
    }
}

/// The dice of one move. The default is none.
#[derive(Default)]
pub struct Throw {
    /// How many fall first, in secret, for the computer.
    pub hidden: usize,
    /// The seat's own dice: the face of each that stays, and `None` for each that is thrown.
    pub places: Vec<Option<u32>>,
}

impl Throw {
    pub fn of(count: usize) -> Self {
        Self { hidden: 0, places: vec![None; count] }
    }

    /// Five dice, of which those `held` stay.
    pub fn keeping(faces: [u32; 5], held: [bool; 5]) -> Self {
        let places = faces.into_iter().zip(held).map(|(face, held)| held.then_some(face));
        Self { hidden: 0, places: places.collect() }
    }

    /// How many the seat throws.
    pub fn count(&self) -> usize {
        self.places.iter().filter(|place| place.is_none()).count()
    }
}

/// Stops a game between computers that may never end. A sitting counts the dice thrown since a person
/// last entered anything, and a simulated game counts its moves and forced throws.
pub const ROLL_LIMIT: u32 = 100_000;

/// The error for a game that has reached [`ROLL_LIMIT`].
pub fn endless() -> anyhow::Error {
    let limit = grouped(ROLL_LIMIT);
    anyhow!(
        "a game reached the limit of {limit} rolls: these strategies almost never score, so it may never end"
    )
}
