//! The part of the driver that takes a whole turn of real dice in one line, fixes an earlier one,
//! and lets somebody leave.

use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};

use super::Sitting;
use super::help::PendingHelp;
use crate::contract::{
    AnyStep, Move, MoveResult, PointsReading, Position, StepKind, WrittenPoints,
};
use crate::plumbing::refusal::Refusal;
use crate::sitting::event::{Event, InputNeeded, SittingAction, SittingInput};
use crate::sitting::turns::{self, StepRewrite, Turn};

/// What entering a turn would do.
struct TurnChange {
    /// The first of the game's steps that is replaced.
    from: usize,
    rewrite: StepRewrite,
    /// The result of each new step of the turn itself, without those of later turns.
    played: Vec<MoveResult>,
}

impl Sitting<'_> {
    /// Whether whoever is asked may give a whole turn in one line.
    pub fn takes_whole_turn(&self) -> bool {
        let (InputNeeded::Faces(seat) | InputNeeded::Move(seat)) = self.need() else {
            return false;
        };
        self.table.about().has_card && self.throws_own(seat)
    }

    /// The earlier turn that is being corrected, if there is one.
    pub fn fixing(&self) -> Option<&Turn> {
        self.now.fixing.as_ref()
    }

    /// The step that filled the box which is being fixed.
    pub fn step_being_fixed(&self) -> Option<&AnyStep> {
        self.steps.get(self.fixing()?.steps.end - 1)
    }

    /// What the box that is being fixed holds now.
    pub fn points_being_fixed(&self) -> Result<WrittenPoints> {
        let step = self.step_being_fixed().context("that box has not been filled")?;
        let points = step.points().context("that turn filled no box")?;
        Ok(WrittenPoints { points, is_extra: self.position().was_extra(step)? })
    }

    /// The input that the points typed for a box stand for, given what is known of the turn's dice.
    pub fn input_for_points(
        &self,
        filled: Move,
        written: WrittenPoints,
    ) -> Result<SittingInput, Refusal> {
        let reading = match self.step_being_fixed() {
            Some(step) => self.position().reread_points(step, &filled, written)?,
            None => self.position().read_points(&filled, written, self.now.pending.as_ref())?,
        };
        Ok(match reading {
            PointsReading::OwnDice => SittingAction::Play(filled).into(),
            PointsReading::LastThrow(typed) => {
                SittingInput { action: SittingAction::Throw, typed, box_after: Some(filled) }
            }
            PointsReading::Points(written) => SittingAction::Write(filled, written).into(),
        })
    }

    pub fn can_fix(&self, seat: usize, filled: &Move) -> bool {
        let turn = turns::that_filled(&self.steps, seat, filled);
        let fills_box = turn.is_some_and(|turn| self.steps[turn.steps.end - 1].points().is_some());
        fills_box && self.throws_own(seat) && self.asks_person() && self.fixing().is_none()
    }

    /// Why `seat` cannot leave the table now, if it cannot.
    pub fn why_no_leave(&self, seat: usize) -> Option<&'static str> {
        let people = || self.table.seats.people();
        if !self.table.about().has_card || people().all(|person| person != seat) {
            Some("Only a person can leave, and only on the scorecard.")
        } else if self.now.leavers.contains(&seat) {
            Some("They have left already.")
        } else if people().count() == self.now.leavers.len() + 1 {
            Some("The last person cannot leave. To stop, enter quit.")
        } else if self.fixing().is_some() || !self.asks_person() {
            Some("Finish this fix first, or undo it.")
        } else {
            None
        }
    }

    pub(super) fn leave(&mut self, seat: usize) -> Result<Vec<Event>> {
        let was_their_turn = self.position().next().seat() == Some(seat);
        self.now.leavers.push(seat);
        self.now.position = self.position().without(&[seat])?;
        let mut events = vec![Event::Left(seat)];
        if was_their_turn {
            self.now.pending = None;
            self.now.help = PendingHelp::default();
            events.extend(self.position().game_over().map(Event::Game));
            events.extend(self.announce_real_throw());
        }
        Ok(events)
    }

    /// The steps of the turn that is being asked about: the one being fixed, or the one under way.
    fn turn_steps(&self) -> Range<usize> {
        match self.fixing() {
            Some(turn) => turn.steps.clone(),
            None => turns::under_way(&self.steps, self.position()),
        }
    }

    /// The position at the start of the turn that is being corrected, or else of the turn under
    /// way.
    pub fn turn_start(&self) -> Rc<dyn Position> {
        let first = self.steps.get(self.turn_steps().start);
        first.map_or(&self.now.position, |step| &step.before).clone()
    }

    /// Whether `action` replaces the turn's steps so far, where a whole turn may be entered. During
    /// a correction every action does. Otherwise all do but a throw whose faces were asked for.
    pub(super) fn starts_turn_again(&self, action: &SittingAction) -> bool {
        let adds_dice =
            *action == SittingAction::Throw && matches!(self.need(), InputNeeded::Faces(_));
        self.takes_whole_turn() && (self.fixing().is_some() || !adds_dice)
    }

    /// The position that the `typed` faces would lead to, as the turn's last throw.
    pub fn after_last_throw(&self, typed: &[u32]) -> Result<Rc<dyn Position>> {
        Ok(self.last_throw(typed)?.rewrite.position)
    }

    /// Checks, without changing anything, that `input` can be entered as a whole turn.
    pub fn check(&self, input: &SittingInput) -> Result<()> {
        self.plan(input).map(drop)
    }

    fn plan_at_turn_start(&self) -> Result<TurnChange> {
        let mut rewrite = StepRewrite::from(self.turn_start());
        if self.fixing().is_none() {
            rewrite.follow_leavers(self.position())?;
        }
        Ok(TurnChange { from: self.turn_steps().start, rewrite, played: Vec::new() })
    }

    /// Starts a change that keeps the turn's dice, and replaces only its box.
    fn plan_with_own_dice(&self) -> TurnChange {
        let (from, position) = match self.fixing().zip(self.step_being_fixed()) {
            Some((turn, step)) => (turn.steps.end - 1, step.before.clone()),
            None => (self.steps.len(), self.shared_position()),
        };
        TurnChange { from, rewrite: StepRewrite::from(position), played: Vec::new() }
    }

    fn last_throw(&self, typed: &[u32]) -> Result<TurnChange> {
        let (mut plan, keep) = if self.starts_turn_again(&SittingAction::Throw) {
            (self.plan_at_turn_start()?, None)
        } else {
            let rewrite = StepRewrite::from(self.shared_position());
            (
                TurnChange { from: self.steps.len(), rewrite, played: Vec::new() },
                self.now.pending.as_ref(),
            )
        };
        plan.played.push(plan.rewrite.push(keep, typed, StepKind::LastThrow)?);
        Ok(plan)
    }

    fn plan(&self, input: &SittingInput) -> Result<TurnChange> {
        ensure!(self.takes_whole_turn(), "a whole turn cannot be entered here");
        let (mut plan, filled, kind) = match (&input.action, &input.box_after) {
            (SittingAction::Write(filled, written), _) => {
                (self.plan_at_turn_start()?, filled, StepKind::Points(*written))
            }
            (SittingAction::Play(filled), _) => {
                (self.plan_with_own_dice(), filled, StepKind::Ordinary)
            }
            (SittingAction::Throw, Some(filled)) => {
                (self.last_throw(&input.typed)?, filled, StepKind::Ordinary)
            }
            _ => bail!("a whole turn ends in a box"),
        };
        plan.played.push(plan.rewrite.push(Some(filled), &[], kind)?);
        let mut help = match self.step_being_fixed() {
            Some(step) => PendingHelp::of_earlier(&*step.before, &step.help),
            None => self.now.help.clone(),
        };
        // Help carries over only to a choice with the same dice. Other dice make it another choice.
        for step in plan.rewrite.steps.iter_mut().filter(|step| step.chosen.is_some()) {
            step.help = help.take(&*step.before);
        }
        for later in self.turn_steps().end..self.steps.len() {
            plan.rewrite.repeat(&self.steps[later]).with_context(|| {
                let seat = self.steps[later].seat().unwrap_or(0);
                let owner = &self.table.seats.names[seat].owner_within;
                let round = turns::round(&self.steps[..=later]);
                format!("it would make {owner} turn in round {round} illegal")
            })?;
        }
        plan.rewrite.follow_leavers(self.position())?;
        Ok(plan)
    }

    pub(super) fn begin_fix(&mut self, seat: usize, filled: &Move) -> Result<Vec<Event>> {
        self.now.fixing = turns::that_filled(&self.steps, seat, filled);
        Ok(vec![Event::Fixing { seat, filled: filled.clone(), points: self.points_being_fixed()? }])
    }

    pub(super) fn enter_turn(&mut self, input: &SittingInput) -> Result<Vec<Event>> {
        let TurnChange { from, rewrite, mut played } = self.plan(input)?;
        let mover = self.position().next().seat().unwrap_or(0);
        let replaced = self.steps.splice(from.., rewrite.steps).collect();
        if let Some(undo) = self.undo_stack.last_mut() {
            undo.kept = from;
            undo.replaced = replaced;
        }
        self.now.position = rewrite.position;

        let mut events = Vec::new();
        if self.now.fixing.take().is_some() {
            // The box is reported with the current total, not the total as it was in that round.
            played.pop();
            let fixed = self.position().fixed(&self.steps[from + played.len()])?;
            let throw = played.into_iter().flat_map(|played| played.events);
            events.extend(throw.map(Event::Game));
            events.extend(fixed.map(Event::Fixed));
            events.extend(self.position().game_over().map(Event::Game));
        } else {
            self.now.pending = None;
            self.now.help = PendingHelp::default();
            for MoveResult { events: told, occasion, .. } in played {
                events.extend(told.into_iter().map(Event::Game));
                if let Some(occasion) = occasion {
                    events.extend(self.remark(occasion, mover));
                }
            }
        }
        events.extend(self.announce_real_throw());
        Ok(events)
    }
}
