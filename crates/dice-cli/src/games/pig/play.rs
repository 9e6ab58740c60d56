//! A position of Pig, and its moves.

use anyhow::Result;
use dice_core::Roller;
use game_pig::Event::{Busted, Held, Rolled, Won};
use game_pig::{Action, Game, View, words};
use serde::Serialize;

use super::wire::{self, Event, MadeMove};
use crate::contract::{NextStep, Play, ScorePad, Throw};
use crate::plumbing::refusal::Refusal;

impl ScorePad for Game {}

impl Play for Game {
    type Action = Action;
    type Event = Event;
    const TAKES_CHANCES: bool = true;

    fn next(&self) -> NextStep {
        match self.view() {
            _ if self.is_over() => NextStep::Over,
            View { seat, turn_total: 0, .. } => NextStep::Throw(seat),
            View { seat, .. } => NextStep::Choice(seat),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        self.actions()
    }

    fn read(&self, answer: &str) -> Result<Action, Refusal> {
        words::read_answer(answer).ok_or(Refusal::Unknown)
    }

    fn throw(&self, action: Option<Action>) -> Throw {
        Throw::of(usize::from(action != Some(Action::Hold)))
    }

    // Inlining lets the compiler skip building the event, which a simulation does not use.
    #[inline(always)]
    fn apply(&mut self, action: Option<Action>, dice: &mut impl Roller) -> Result<Event> {
        let before = self.view();
        let View { seat, score, turn_total, .. } = before;
        let made = MadeMove { before, event: self.play(action.unwrap_or(Action::Roll), dice)? };
        Ok(match made.event {
            Rolled { face } | Won { face } => {
                Event::Roll { seat, face, score, turn_total: turn_total + face, lost: 0, made }
            }
            Busted { lost } => Event::Roll { seat, face: 1, score, turn_total: 0, lost, made },
            Held { banked } => Event::Hold { seat, score: score + banked, banked, made },
        })
    }

    fn turn_opening(&self) -> Option<Event> {
        Some(Event::Turn { seat: self.view().seat, scores: self.scores().into() })
    }

    fn game_over(&self) -> Option<Event> {
        Some(Event::GameOver { winner: self.winner()?, scores: self.scores().into() })
    }

    fn fields(&self) -> impl Serialize {
        wire::prompt_fields(self)
    }
}
