//! A game that is scored on a card, where each turn ends by filling a box.
//!
//! With real dice, such a game can be kept as on a paper pad: a turn can be entered in one line, and
//! an earlier one can be fixed. Any other game takes the defaults.

use anyhow::{Result, bail};

use super::play::Play;
use super::tell::{Step, WrittenPoints};
use crate::plumbing::refusal::Refusal;

/// How a turn goes on the card, when its box is typed with points.
pub enum PointsReading {
    /// The turn's own dice go in the box.
    OwnDice,
    /// These faces complete the dice that were kept, and all five go in the box.
    LastThrow(Vec<u32>),
    /// The points stand in place of any dice.
    Points(WrittenPoints),
}

/// The box in `answer`, if that asks for a 0 there: `scratch yahtzee`, or a dash as on paper.
pub fn scratched_box(answer: &str) -> Option<&str> {
    let verbs = ["scratch ", "cross out ", "cross off ", "strike out ", "strike ", "zero "];
    let after_verb = verbs.iter().find_map(|verb| answer.strip_prefix(verb));
    let name = after_verb.or_else(|| answer.strip_suffix(" -"))?;
    let name =
        ["the ", "in ", "out "].iter().fold(name, |name, word| name.trim_start_matches(word));
    Some(name.trim_end_matches(" 0"))
}

pub trait Pad: Play {
    /// The move that fills the box which `text` names, whether or not the box is open.
    fn read_box(&self, _text: &str) -> Result<Self::Action, Refusal> {
        Err(Refusal::Unknown)
    }

    /// The dice that could be scored now, in rising order.
    fn dice(&self) -> Vec<u32> {
        Vec::new()
    }

    /// What a move would put in its box. `None` if it fills none, or cannot be made.
    fn points(&self, _: Self::Action) -> Option<u32> {
        None
    }

    /// Ends the turn by writing in the box that `action` fills, with no dice.
    fn write(&mut self, _: Self::Action, _: WrittenPoints) -> Result<Self::Event> {
        bail!("this game has no boxes")
    }

    /// What points that are typed for a box mean, given the dice that have been typed in this turn.
    /// `pending` is a keep that waits for its throw.
    fn read_points(
        &self,
        _: Self::Action,
        written: WrittenPoints,
        _pending: Option<Self::Action>,
    ) -> Result<PointsReading, Refusal> {
        Ok(PointsReading::Points(written))
    }

    /// The same in a fix, given the step that filled the turn's box.
    fn reread_points(
        _filled: &Step<Self>,
        _: Self::Action,
        written: WrittenPoints,
    ) -> PointsReading {
        PointsReading::Points(written)
    }

    /// Whether the step that filled a box earned [`WrittenPoints::BONUS`].
    fn was_extra(_filled: &Step<Self>) -> bool {
        false
    }

    /// This position, with its next throw as the turn's last. `None` if the game has no card.
    fn before_last_throw(&self) -> Option<Self> {
        None
    }

    /// Passes over the turns of `seat` from now on, unless its card is full.
    fn leave(&mut self, _seat: usize) -> Result<()> {
        bail!("nobody can leave this game")
    }

    /// The seats that have left with boxes still open.
    fn leavers(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Tells of the box that a fix has filled in an earlier `step`, with the total as it is now.
    fn fixed(&self, _step: &Step<Self>) -> Option<Self::Event> {
        None
    }
}
