//! Entering a whole turn in one line, in place of what was known of it.
//!
//! That is how real dice are written as points, how `12346 ss` ends a turn, and how an earlier box
//! is fixed. In each case some steps are replaced, and any later ones are played again on the
//! result.

use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use dice_core::Scripted;

use crate::contract::{AnyStep, Move, MoveResult, NextStep, Position, StepHelp, StepKind};

/// A turn of a game with a card.
#[derive(Clone)]
pub struct Turn {
    pub seat: usize,
    /// The turn's indices in the game's list of steps.
    pub steps: Range<usize>,
}

/// The steps of the turn that is under way: none, if it has still to begin.
pub fn under_way(steps: &[AnyStep], position: &dyn Position) -> Range<usize> {
    match position.next() {
        NextStep::Choice(_) => start_of_last(steps)..steps.len(),
        _ => steps.len()..steps.len(),
    }
}

/// The turn in which `seat` made the move that fills a box, if it has made it.
pub fn that_filled(steps: &[AnyStep], seat: usize, filled: &Move) -> Option<Turn> {
    let is_it = |step: &AnyStep| step.seat() == Some(seat) && step.chosen.as_ref() == Some(filled);
    let end = steps.iter().position(is_it)? + 1;
    Some(Turn { seat, steps: start_of_last(&steps[..end])..end })
}

fn start_of_last(steps: &[AnyStep]) -> usize {
    steps.iter().rposition(opens_turn).unwrap_or(0)
}

fn opens_turn(step: &AnyStep) -> bool {
    matches!(step.before.next(), NextStep::Throw(_))
}

/// The round that the last of `steps` belongs to, from 1.
pub fn round(steps: &[AnyStep]) -> usize {
    let seat = steps.last().and_then(AnyStep::seat);
    steps.iter().filter(|step| opens_turn(step) && step.seat() == seat).count()
}

/// A replacement for a game's steps from some point on, with the position that it has reached so
/// far.
pub struct StepRewrite {
    pub steps: Vec<AnyStep>,
    pub position: Rc<dyn Position>,
}

impl StepRewrite {
    pub fn from(position: Rc<dyn Position>) -> Self {
        Self { steps: Vec::new(), position }
    }

    pub fn push(
        &mut self,
        chosen: Option<&Move>,
        faces: &[u32],
        kind: StepKind,
    ) -> Result<MoveResult> {
        let played = match (kind, chosen) {
            (StepKind::Points(written), Some(chosen)) => self.position.write(chosen, written)?,
            (StepKind::LastThrow, _) => {
                let position =
                    self.position.before_last_throw().context("this game has no boxes")?;
                position.apply(chosen, &mut Scripted::new(faces.to_vec()))?
            }
            _ => self.position.apply(chosen, &mut Scripted::new(faces.to_vec()))?,
        };
        let before = std::mem::replace(&mut self.position, played.after.clone());
        self.steps.push(AnyStep {
            before,
            chosen: chosen.cloned(),
            faces: faces.into(),
            kind,
            help: StepHelp::default(),
        });
        Ok(played)
    }

    /// Removes the players who have left by the position `later`. Leaving is not a step, so
    /// repeating the steps would miss it.
    pub fn follow_leavers(&mut self, later: &dyn Position) -> Result<()> {
        self.position = self.position.without(&later.leavers())?;
        Ok(())
    }

    /// Plays a later step again. It fails if the step is no longer legal, or would no longer score
    /// the same.
    pub fn repeat(&mut self, step: &AnyStep) -> Result<()> {
        self.follow_leavers(&*step.before)?;
        self.push(step.chosen.as_ref(), &step.faces, step.kind)?;
        self.steps.last_mut().into_iter().for_each(|again| again.help = step.help.clone());
        let points = self.steps.last().and_then(AnyStep::points);
        ensure!(
            points == step.points(),
            "its dice would no longer score {}",
            step.points().unwrap_or(0)
        );
        Ok(())
    }
}
