//! A moment in a game, and the moves that lead on from it.

use std::rc::Rc;

use anyhow::Result;
use dice_core::Roller;
use serde_json::Value;

use super::advice::Advise;
use super::moves::{Move, Refusal};
use super::remarks::Occasion;
use super::seats::Seats;
use super::solutions::Solutions;
use super::strategy::Stock;
use crate::bots::Prompt;
use crate::ui::page::Page;
use crate::ui::scene::Scene;

/// What a game needs next.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    /// A roll that the rules force on this seat.
    Throw(usize),
    /// A move from this seat.
    Choice(usize),
    Over,
}

impl Next {
    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Throw(seat) | Self::Choice(seat) => Some(seat),
            Self::Over => None,
        }
    }
}

/// A position never changes, so the driver can keep the earlier ones.
pub trait Position: Advise {
    fn next(&self) -> Next;

    /// The legal moves, where there is a choice.
    fn moves(&self) -> Vec<Move>;

    /// The legal move that a person means by `answer`, which is in lower case.
    fn read(&self, answer: &str) -> Result<Move, Refusal>;

    /// What a word of the game's own shows, such as `card`.
    fn show(&self, _word: &str) -> Option<Box<dyn Happening>> {
        None
    }

    /// The move that a stock strategy makes.
    fn choose(&self, stock: Stock, coin: &mut dyn Roller, solutions: &Solutions) -> Result<Move>;

    /// The dice that a move throws, or with `None` the forced throw.
    fn throw(&self, chosen: Option<&Move>) -> Result<Throw>;

    /// What is announced before a forced throw.
    fn turn_opening(&self) -> Option<Box<dyn Happening>> {
        None
    }

    /// Makes a move, or with `None` the forced throw.
    fn apply(&self, chosen: Option<&Move>, dice: &mut dyn Roller) -> Result<Played>;

    /// What a person is asked.
    fn question(&self) -> String;

    /// All that the seat to move may know, as a JSON object.
    fn fields(&self) -> Value;

    /// What a bot is asked.
    fn prompt(&self) -> Prompt {
        Prompt::new(self.moves(), self.fields())
    }

    /// What the board shows, after these steps of the game.
    fn scene(&self, seats: &Seats, steps: &[Step]) -> Scene;

    /// Whether the seed would give away something hidden.
    fn has_secret(&self) -> bool {
        false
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

    /// How many the seat throws.
    pub fn count(&self) -> usize {
        self.places.iter().filter(|place| place.is_none()).count()
    }
}

/// A position, and what was done in it.
pub struct Step {
    pub before: Rc<dyn Position>,
    /// `None` for a forced throw.
    pub chosen: Option<Move>,
    /// All the faces that fell, hidden ones too.
    pub faces: Vec<u32>,
}

/// What a move did.
pub struct Played {
    pub after: Rc<dyn Position>,
    pub events: Vec<Box<dyn Happening>>,
    /// What the computer may say about it.
    pub occasion: Option<&'static Occasion>,
}

impl Played {
    pub fn new<H: Happening + 'static>(
        after: impl Position + 'static,
        events: impl IntoIterator<Item = H>,
    ) -> Self {
        let events = events.into_iter().map(|event| Box::new(event) as _).collect();
        Self { after: Rc::new(after), events, occasion: None }
    }
}

/// Something that the players see.
pub trait Happening {
    /// Its part of the bot protocol, if it has one: an object with an `event` field.
    fn json(&self) -> Option<Value>;

    fn narrate(&self, seats: &Seats, page: &mut Page);
}
