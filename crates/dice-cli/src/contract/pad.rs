//! Games that are scored on a card, where each turn ends by filling a box.
//!
//! With real dice, such a game can be kept as on a paper score pad: a turn can be entered in one
//! line, and an earlier one can be corrected (a *fix*). Any other game takes the defaults.

use anyhow::{Result, bail};

use super::play::Play;
use super::tell::{Step, WrittenPoints};
use crate::plumbing::refusal::Refusal;

/// What it means for a turn's dice when a person types a box and its points.
pub enum PointsReading {
    /// The dice already typed in this turn go in the box.
    OwnDice,
    /// These faces complete the dice that were kept, and all five go in the box.
    LastThrow(Vec<u32>),
    /// Only the points are written, and no dice are recorded.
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

/// Keeping a scorecard as on a paper score pad: writing points without dice, correcting an earlier
/// turn, and leaving the game. A game without a card takes the defaults.
pub trait ScorePad: Play {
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

    /// Works out what the points typed for a box mean, given the dice typed so far in this turn.
    /// `pending` is a move that keeps dice, if its throw has still to be typed.
    fn read_points(
        &self,
        _: Self::Action,
        written: WrittenPoints,
        _pending: Option<Self::Action>,
    ) -> Result<PointsReading, Refusal> {
        Ok(PointsReading::Points(written))
    }

    /// Works out what typed points mean when an earlier turn is being corrected. `filled` is the
    /// step that filled that turn's box.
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

    /// The event that reports a corrected box, with the current total. `step` is the one that fills
    /// the box.
    fn fixed(&self, _step: &Step<Self>) -> Option<Self::Event> {
        None
    }
}
