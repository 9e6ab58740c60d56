//! A position of any game. The traits that make up [`State`] say what each method is for.

use std::any::Any;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use dice_core::Roller;
use dice_core::console::Occasion;
use serde_json::{Value, json};

use super::Erased;
use crate::contract::habits::Habit;
use crate::contract::scene::Scene;
use crate::contract::{
    self, Advice, BuiltinStrategy, ChanceJob, Move, NextStep, PointsReading, SeatResult, Seats,
    Solutions, State, StepKind, Throw, WrittenPoints,
};
use crate::plumbing::page::Page;
use crate::plumbing::refusal::Refusal;

/// A position of any game: a [`State`] with its types hidden. A position never changes, so the
/// driver can keep the earlier ones.
pub trait Position: Any {
    fn next(&self) -> NextStep;
    fn moves(&self) -> Vec<Move>;
    fn read(&self, answer: &str) -> Result<Move, Refusal>;
    fn read_marked(&self, answer: &str) -> Result<Move, Refusal>;
    fn throw(&self, chosen: Option<&Move>) -> Result<Throw>;
    fn apply(&self, chosen: Option<&Move>, dice: &mut dyn Roller) -> Result<MoveResult>;
    fn read_box(&self, text: &str) -> Result<Move, Refusal>;
    fn points(&self, chosen: &Move) -> Option<u32>;
    fn write(&self, chosen: &Move, written: WrittenPoints) -> Result<MoveResult>;
    fn read_points(
        &self,
        chosen: &Move,
        written: WrittenPoints,
        pending: Option<&Move>,
    ) -> Result<PointsReading, Refusal>;
    fn reread_points(
        &self,
        filled: &AnyStep,
        chosen: &Move,
        written: WrittenPoints,
    ) -> Result<PointsReading>;
    fn was_extra(&self, filled: &AnyStep) -> Result<bool>;
    fn before_last_throw(&self) -> Option<Rc<dyn Position>>;
    fn fixed(&self, step: &AnyStep) -> Result<Option<Box<dyn GameEvent>>>;
    fn game_over(&self) -> Option<Box<dyn GameEvent>>;
    fn turn_opening(&self) -> Option<Box<dyn GameEvent>>;
    fn show(&self, word: &str) -> Option<Box<dyn GameEvent>>;
    fn fields(&self) -> Value;
    fn has_secret(&self) -> bool;
    fn welcome(&self) -> String;
    fn question(&self) -> String;
    fn describe(&self) -> String;
    fn describe_in_review(&self) -> String;
    fn describe_fully(&self) -> String;
    fn dice(&self) -> Vec<u32>;
    fn leavers(&self) -> Vec<usize>;
    /// This position after the players in `seats` have left. Any who had left already are skipped.
    fn without(&self, seats: &[usize]) -> Result<Rc<dyn Position>>;
    fn is_endgame(&self) -> bool;
    fn cost_depends_on_opponent(&self) -> bool;
    fn habit(&self, played: &Move, best: &Move) -> Result<Habit>;
    fn short(&self, chosen: &Move) -> String;
    fn scene(&self, seats: &Seats, steps: &[AnyStep]) -> Result<Scene>;
    fn unsolvable(&self) -> Option<String>;
    fn is_slow_to_solve(&self) -> bool;
    fn values(&self, seats: &Seats, solutions: &Solutions) -> Result<Advice>;
    fn endgame_values(&self, seats: &Seats, solutions: &Solutions) -> Result<Option<Advice>>;
    fn endgame_chance(&self, solutions: &Solutions) -> Result<Option<ChanceJob>>;
    fn reason(&self, chosen: &Move, seats: &Seats, solutions: &Solutions) -> Result<String>;
    fn expected_result(&self, seat: usize, seats: &Seats, solutions: &Solutions) -> Result<f64>;
    fn gift(&self, chosen: &Move, seat: usize, seats: &Seats, solutions: &Solutions)
    -> Result<f64>;
    fn scoreline(&self, names: &[String]) -> String;
    fn seat_result(&self, seat: usize, seats: &Seats) -> SeatResult;
    fn takes_chances(&self) -> bool;
    fn cannot_seat(&self, who: BuiltinStrategy) -> Option<String>;
    /// The move of a built-in strategy.
    fn choose(
        &self,
        who: BuiltinStrategy,
        coin: &mut dyn Roller,
        solutions: &Solutions,
    ) -> Result<Move>;
}

impl dyn Position {
    /// All that a hint shows: each move's value, and in an endgame its chance of winning too.
    pub fn advice(&self, seats: &Seats, solutions: &Solutions) -> Result<Advice> {
        let winning = self.endgame_values(seats, solutions)?.map(Box::new);
        Ok(Advice { winning, ..self.values(seats, solutions)? })
    }

    /// Fails, with the reason, if the solver cannot take this table.
    pub fn advisable(&self) -> Result<()> {
        self.unsolvable().map_or(Ok(()), |lack| bail!("exact odds need {lack}"))
    }
}

/// One move or forced throw in the history of any game, with the position in which it was made.
#[derive(Clone)]
pub struct AnyStep {
    pub before: Rc<dyn Position>,
    /// The move that was made. `None` for a forced throw.
    pub chosen: Option<Move>,
    /// All the faces that fell, hidden ones too.
    pub faces: Vec<u32>,
    pub kind: StepKind,
    pub help: StepHelp,
}

/// The help that a player had before choosing one move.
#[derive(Clone, Default)]
pub struct StepHelp {
    /// Whether there was a hint or a warning.
    pub was_given: bool,
    /// The first move that the tutor stopped. It is what the player would have done alone.
    pub stopped: Option<Move>,
}

impl AnyStep {
    pub fn seat(&self) -> Option<usize> {
        self.before.next().seat()
    }

    /// The points that this step put in a box, if it filled one.
    pub fn points(&self) -> Option<u32> {
        match self.kind {
            StepKind::Points(written) => Some(written.points),
            _ => self.before.points(self.chosen.as_ref()?),
        }
    }
}

/// What a move led to: the new position, the events, and any occasion for a remark.
pub struct MoveResult {
    pub after: Rc<dyn Position>,
    pub events: Vec<Box<dyn GameEvent>>,
    pub occasion: Option<&'static Occasion>,
}

impl<S: State> Position for Erased<S> {
    fn next(&self) -> NextStep {
        self.0.next()
    }

    fn moves(&self) -> Vec<Move> {
        self.0.moves().map(Move::of).collect()
    }

    fn read(&self, answer: &str) -> Result<Move, Refusal> {
        self.0.read(answer).map(Move::of)
    }

    fn throw(&self, chosen: Option<&Move>) -> Result<Throw> {
        Ok(self.0.throw(chosen.map(Move::action).transpose()?))
    }

    fn apply(&self, chosen: Option<&Move>, mut dice: &mut dyn Roller) -> Result<MoveResult> {
        let mut state = self.0;
        let event = state.apply(chosen.map(Move::action).transpose()?, &mut dice)?;
        Ok(move_result(state, event))
    }

    fn read_box(&self, text: &str) -> Result<Move, Refusal> {
        self.0.read_box(text).map(Move::of)
    }

    fn points(&self, chosen: &Move) -> Option<u32> {
        self.0.points(chosen.action().ok()?)
    }

    fn write(&self, chosen: &Move, written: WrittenPoints) -> Result<MoveResult> {
        let mut state = self.0;
        let event = state.write(chosen.action()?, written)?;
        Ok(move_result(state, event))
    }

    fn read_points(
        &self,
        chosen: &Move,
        written: WrittenPoints,
        pending: Option<&Move>,
    ) -> Result<PointsReading, Refusal> {
        self.0.read_points(chosen.action()?, written, pending.map(Move::action).transpose()?)
    }

    fn reread_points(
        &self,
        filled: &AnyStep,
        chosen: &Move,
        written: WrittenPoints,
    ) -> Result<PointsReading> {
        Ok(S::reread_points(&typed(filled)?, chosen.action()?, written))
    }

    fn was_extra(&self, filled: &AnyStep) -> Result<bool> {
        Ok(S::was_extra(&typed(filled)?))
    }

    fn read_marked(&self, answer: &str) -> Result<Move, Refusal> {
        self.0.read_marked(answer).map(Move::of)
    }

    fn short(&self, chosen: &Move) -> String {
        chosen.action().map_or(chosen.to_string(), |action| self.0.short(action))
    }

    fn fixed(&self, step: &AnyStep) -> Result<Option<Box<dyn GameEvent>>> {
        Ok(self.0.fixed(&typed(step)?).map(|event| boxed_event(self.0, event)))
    }

    fn game_over(&self) -> Option<Box<dyn GameEvent>> {
        Some(Box::new(Erased(EventWithState {
            event: self.0.game_over()?,
            state: self.0,
            ends_game: true,
        })))
    }

    fn before_last_throw(&self) -> Option<Rc<dyn Position>> {
        Some(Rc::new(Self(self.0.before_last_throw()?)))
    }

    fn turn_opening(&self) -> Option<Box<dyn GameEvent>> {
        self.0.turn_opening().map(|event| boxed_event(self.0, event))
    }

    fn show(&self, word: &str) -> Option<Box<dyn GameEvent>> {
        self.0.show(word).map(|event| boxed_event(self.0, event))
    }

    fn fields(&self) -> Value {
        json!(self.0.fields())
    }

    fn has_secret(&self) -> bool {
        self.0.has_secret()
    }

    fn welcome(&self) -> String {
        self.0.welcome()
    }

    fn question(&self) -> String {
        self.0.question()
    }

    fn describe_in_review(&self) -> String {
        self.0.describe_in_review()
    }

    fn describe_fully(&self) -> String {
        self.0.describe_fully()
    }

    fn dice(&self) -> Vec<u32> {
        self.0.dice()
    }

    fn leavers(&self) -> Vec<usize> {
        self.0.leavers()
    }

    fn without(&self, seats: &[usize]) -> Result<Rc<dyn Position>> {
        let mut state = self.0;
        let gone = state.leavers();
        seats.iter().filter(|seat| !gone.contains(seat)).try_for_each(|&seat| state.leave(seat))?;
        Ok(Rc::new(Self(state)))
    }

    fn is_endgame(&self) -> bool {
        self.0.is_endgame()
    }

    fn cost_depends_on_opponent(&self) -> bool {
        S::COST_DEPENDS_ON_OPPONENT
    }

    fn habit(&self, played: &Move, best: &Move) -> Result<Habit> {
        Ok(self.0.habit(played.action()?, best.action()?))
    }

    fn describe(&self) -> String {
        self.0.describe()
    }

    fn scene(&self, seats: &Seats, steps: &[AnyStep]) -> Result<Scene> {
        Ok(self.0.scene(seats, &steps.iter().map(typed).collect::<Result<Vec<_>>>()?))
    }

    fn unsolvable(&self) -> Option<String> {
        self.0.unsolvable()
    }

    fn values(&self, seats: &Seats, solutions: &Solutions) -> Result<Advice> {
        self.0.values(seats, solutions)
    }

    fn endgame_values(&self, seats: &Seats, solutions: &Solutions) -> Result<Option<Advice>> {
        self.0.endgame_values(seats, solutions)
    }

    fn endgame_chance(&self, solutions: &Solutions) -> Result<Option<ChanceJob>> {
        self.0.endgame_chance(solutions)
    }

    fn reason(&self, chosen: &Move, seats: &Seats, solutions: &Solutions) -> Result<String> {
        self.0.reason(chosen.action()?, seats, solutions)
    }

    fn expected_result(&self, seat: usize, seats: &Seats, solutions: &Solutions) -> Result<f64> {
        self.0.expected_result(seat, seats, solutions)
    }

    fn scoreline(&self, names: &[String]) -> String {
        self.0.scoreline(names)
    }

    fn seat_result(&self, seat: usize, seats: &Seats) -> SeatResult {
        self.0.seat_result(seat, seats)
    }

    fn is_slow_to_solve(&self) -> bool {
        self.0.is_slow_to_solve()
    }

    fn gift(
        &self,
        chosen: &Move,
        seat: usize,
        seats: &Seats,
        solutions: &Solutions,
    ) -> Result<f64> {
        self.0.gift(chosen.action()?, seat, seats, solutions)
    }

    fn cannot_seat(&self, who: BuiltinStrategy) -> Option<String> {
        self.0.cannot_seat(who)
    }

    fn takes_chances(&self) -> bool {
        S::TAKES_CHANCES
    }

    fn choose(
        &self,
        who: BuiltinStrategy,
        mut coin: &mut dyn Roller,
        solutions: &Solutions,
    ) -> Result<Move> {
        self.0.choose(&self.0.builtin(who, solutions)?, &mut coin).map(Move::of)
    }
}

/// What a move did, given its event and the position that it left.
fn move_result<S: State>(state: S, event: S::Event) -> MoveResult {
    let occasion = state.occasion(&event);
    let after = Rc::new(Erased(state));
    let events = [boxed_event(state, event)].into_iter().chain(after.game_over()).collect();
    MoveResult { after, events, occasion }
}

/// Converts a step back to its game's own types.
fn typed<S: State>(step: &AnyStep) -> Result<contract::Step<'_, S>> {
    let before = (&*step.before as &dyn Any).downcast_ref();
    let Erased(before) = before.context("a step belongs to another game")?;
    let action = step.chosen.as_ref().map(Move::action).transpose()?;
    Ok(contract::Step { before, action, faces: &step.faces, kind: step.kind })
}

/// Something that happened in a game, which can be shown as text or as JSON.
pub trait GameEvent {
    /// The event as JSON. `None` for an event that appears only in text.
    fn json(&self) -> Result<Option<Value>>;
    fn narrate(&self, seats: &Seats, page: &mut Page);
    fn moment(&self, seats: &Seats) -> Option<String>;
    /// Whether this event announces the game's result.
    fn ends_game(&self) -> bool;
}

/// An event, and the position that it left.
struct EventWithState<S: State> {
    event: S::Event,
    state: S,
    ends_game: bool,
}

fn boxed_event<S: State>(state: S, event: S::Event) -> Box<dyn GameEvent> {
    Box::new(Erased(EventWithState { event, state, ends_game: false }))
}

impl<S: State> GameEvent for Erased<EventWithState<S>> {
    fn json(&self) -> Result<Option<Value>> {
        let event = &self.0.event;
        Ok(S::is_in_json(event).then(|| serde_json::to_value(event)).transpose()?)
    }

    fn narrate(&self, seats: &Seats, page: &mut Page) {
        self.0.state.narrate(&self.0.event, seats, page);
    }

    fn moment(&self, seats: &Seats) -> Option<String> {
        self.0.state.moment(&self.0.event, seats)
    }

    fn ends_game(&self) -> bool {
        self.0.ends_game
    }
}
