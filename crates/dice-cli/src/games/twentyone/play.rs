//! A position of twenty-one, and its moves.

use anyhow::Result;
use dice_core::Roller;
use game_twentyone::{Action, Game, View, words};
use serde::Serialize;

use super::wire::{self, Event, Setup};
use crate::contract::{NextStep, Play, ScorePad, Throw};
use crate::plumbing::refusal::Refusal;

#[derive(Clone, Copy)]
pub struct State {
    pub setup: Setup,
    pub game: Game,
}

impl State {
    /// The position that the player sees as `view`, with their own total standing in for the
    /// computer's hidden one. It is only for advice and prompts, which never read that total.
    pub fn at(setup: Setup, view: View) -> Result<Self> {
        Ok(Self { setup, game: Game::at(setup.rules(), view, view.total())? })
    }
}

impl ScorePad for State {}

impl Play for State {
    type Action = Action;
    type Event = Event;

    fn next(&self) -> NextStep {
        if self.game.is_over() { NextStep::Over } else { NextStep::Choice(0) }
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        self.game.actions()
    }

    fn read(&self, answer: &str) -> Result<Action, Refusal> {
        words::read_answer(answer).ok_or(Refusal::Unknown)
    }

    fn throw(&self, action: Option<Action>) -> Throw {
        match action {
            Some(Action::Stand) => Throw::default(),
            _ => Throw { hidden: 2, ..Throw::of(2) },
        }
    }

    fn apply(&mut self, action: Option<Action>, dice: &mut impl Roller) -> Result<Event> {
        Ok(match self.game.play(action.unwrap_or(Action::Roll), dice)? {
            game_twentyone::Event::Rolled { faces, total } => Event::Roll { dice: faces, total },
            game_twentyone::Event::Stood => Event::Stand { total: self.game.view().total() },
        })
    }

    fn game_over(&self) -> Option<Event> {
        let end = self.game.outcome()?;
        Some(Event::GameOver { player: end.player, computer: end.computer, winner: end.winner })
    }

    fn fields(&self) -> impl Serialize {
        wire::prompt_fields(self.game.view(), self.setup)
    }

    fn has_secret(&self) -> bool {
        !self.game.is_over()
    }
}
