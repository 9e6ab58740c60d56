//! A game that is scored on a card, where each turn ends by filling a box.
//!
//! With real dice, such a game can be kept as on a paper pad: a turn can be entered in one line, and
//! an earlier one can be fixed. Any other game takes the defaults.

use anyhow::{Result, bail};

use super::play::Play;
use super::tell::Step;
use crate::text::refusal::Refusal;

pub trait Pad: Play {
    /// The move that fills the box which `text` names, whether or not the box is open.
    fn read_box(&self, _text: &str) -> Result<Self::Action, Refusal> {
        Err(Refusal::Unknown)
    }

    /// What a move would put in its box. `None` if it fills none, or cannot be made.
    fn points(&self, _: Self::Action) -> Option<u32> {
        None
    }

    /// Ends the turn by writing `points` in the box that `action` fills, with no dice.
    fn write(&mut self, _: Self::Action, _points: u32) -> Result<Self::Event> {
        bail!("this game has no boxes")
    }

    /// This position, with its next throw as the turn's last. `None` if the game has no card.
    fn before_last_throw(&self) -> Option<Self> {
        None
    }

    /// Tells of the box that a fix has filled in an earlier `step`, with the total as it is now.
    fn fixed(&self, _step: &Step<Self>) -> Option<Self::Event> {
        None
    }
}
