//! A moment in a game, and the moves that lead on from it.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::Result;
use dice_core::Roller;
use serde::Serialize;

use crate::plumbing::phrases::grouped;
use crate::plumbing::refusal::Refusal;
use anyhow::anyhow;

/// A position of a game, with the rules for moving on from it.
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

    /// The legal move that `answer` means on the full-screen board. The board marks the dice as
    /// they are typed, so an answer that `read` finds ambiguous is clear there.
    fn read_marked(&self, answer: &str) -> Result<Self::Action, Refusal> {
        self.read(answer)
    }

    /// The dice that a move throws. `None` stands for a throw that the rules force.
    fn throw(&self, action: Option<Self::Action>) -> Throw;

    /// Makes a move. `None` stands for a throw that the rules force.
    fn apply(
        &mut self,
        action: Option<Self::Action>,
        dice: &mut impl Roller,
    ) -> Result<Self::Event>;

    /// The event to announce before a forced throw, such as whose turn begins.
    fn turn_opening(&self) -> Option<Self::Event> {
        None
    }

    /// Whether an event appears in JSON output, and not only in text.
    fn is_in_json(_: &Self::Event) -> bool {
        true
    }

    /// The result, once the game is over.
    fn game_over(&self) -> Option<Self::Event>;

    /// The event to show when a person types one of the game's own commands, such as `card`.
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
    /// How many dice are first thrown in secret, for the computer.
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

    /// How many dice the player throws, not counting hidden ones.
    pub fn count(&self) -> usize {
        self.places.iter().filter(|place| place.is_none()).count()
    }
}

/// The limit that stops a game between computers that may never end. A live or replayed game counts
/// the dice thrown since a person last entered anything. A simulated game counts its moves and
/// forced throws.
pub const ROLL_LIMIT: u32 = 100_000;

/// The error for a game that has reached [`ROLL_LIMIT`].
pub fn endless() -> anyhow::Error {
    let limit = grouped(ROLL_LIMIT);
    anyhow!(
        "a game reached the limit of {limit} rolls: these strategies almost never score, so it may never end"
    )
}
