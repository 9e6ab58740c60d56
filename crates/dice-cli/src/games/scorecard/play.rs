//! A position of the scorecard game, and its moves.

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::scorecard::{self, Action, Card, Category, Game, Keep};
use serde::Serialize;

use super::typed;
use super::wire::{self, Event};
use crate::contract::{NextStep, Play, Throw};
use crate::plumbing::refusal::Refusal;

/// A position of the scorecard game, with what the command line must remember of the turn's rolls.
#[derive(Clone, Copy)]
pub struct State {
    pub game: Game,
    /// Which dice were kept for the last roll.
    pub held: [bool; 5],
    /// Whether the next throw ends the turn's rolling, as when only its last dice are typed in.
    pub last_throw: bool,
}

impl From<Game> for State {
    fn from(game: Game) -> Self {
        Self { game, held: [false; 5], last_throw: false }
    }
}

impl State {
    /// The dice that were kept for the last roll, which the answer `r` keeps again.
    pub fn kept(&self) -> Keep {
        let faces = self.game.hand().into_iter().flat_map(|hand| hand.faces());
        let kept: Vec<u32> = faces.zip(self.held).filter(|die| die.1).map(|die| die.0).collect();
        Keep::new(&kept).unwrap_or(Keep::NONE)
    }

    /// Updates the state after the game's `event` for `seat`, and returns the event to report.
    pub fn follow(&mut self, seat: usize, event: scorecard::Event) -> Result<Event> {
        Ok(match event {
            scorecard::Event::Rolled { hand, held, rolls_left } => {
                self.held = held;
                let rolls_left = if self.last_throw { 0 } else { rolls_left };
                if std::mem::take(&mut self.last_throw) {
                    self.game = self.game.with_dice(hand, 0)?;
                }
                Event::Roll { seat, dice: hand.faces(), held, rolls_left }
            }
            scorecard::Event::Scored { category, points, bonus } => {
                self.held = [false; 5];
                let total = self.game.cards()[seat].total();
                Event::Score { seat, category, points, bonus, total }
            }
        })
    }
}

impl Play for State {
    type Action = Action;
    type Event = Event;

    fn next(&self) -> NextStep {
        match self.game.hand() {
            _ if self.game.is_over() => NextStep::Over,
            None => NextStep::Throw(self.game.seat()),
            Some(_) => NextStep::Choice(self.game.seat()),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        self.game.actions()
    }

    fn read(&self, answer: &str) -> Result<Action, Refusal> {
        let action = self.read_marked(answer)?;
        typed::one_or_all(answer, self.game.view()).map_or(Ok(action), Err)
    }

    fn read_marked(&self, answer: &str) -> Result<Action, Refusal> {
        let action = typed::action(answer, self.game.view(), self.kept())?;
        let objection = match action {
            Action::Keep(keep) => self.game.view().held(keep).err(),
            Action::Score(category) => self.game.view().score(category).err(),
            Action::Roll => Some(scorecard::Error::AlreadyRolled),
        };
        objection.map_or(Ok(action), |error| Err(typed::refusal(error)))
    }

    fn show(&self, word: &str) -> Option<Event> {
        let boxes = |card: &Card| {
            Category::ALL
                .iter()
                .map(|&category| (category.to_string(), card.points(category)))
                .collect()
        };
        let event = Event::Card { cards: self.game.cards().iter().map(boxes).collect() };
        matches!(word, "card" | "cards").then_some(event)
    }

    fn throw(&self, action: Option<Action>) -> Throw {
        match action.zip(self.game.hand()) {
            Some((Action::Keep(keep), hand)) => {
                Throw::keeping(hand.faces(), self.game.view().held(keep).unwrap_or_default())
            }
            Some(_) => Throw::default(),
            None => Throw::of(5),
        }
    }

    fn apply(&mut self, action: Option<Action>, dice: &mut impl Roller) -> Result<Event> {
        let seat = self.game.seat();
        let event = self.game.play(action.unwrap_or(Action::Roll), dice)?;
        self.follow(seat, event)
    }

    fn turn_opening(&self) -> Option<Event> {
        Some(Event::Turn)
    }

    fn is_in_json(event: &Event) -> bool {
        !matches!(event, Event::Turn)
    }

    fn game_over(&self) -> Option<Event> {
        let game = &self.game;
        game.is_over().then(|| Event::GameOver {
            scores: totals(game),
            winner: game.winner(),
            tied: tied(game),
        })
    }

    fn fields(&self) -> impl Serialize {
        wire::prompt_fields(&self.game)
    }
}

pub fn totals(game: &Game) -> Vec<u32> {
    game.cards().iter().map(Card::total).collect()
}

/// The seats that share the highest total, if several do.
pub fn tied(game: &Game) -> Vec<usize> {
    let totals = totals(game);
    let highest = game.contenders().map(|seat| totals[seat]).max();
    let leaders: Vec<_> = game.contenders().filter(|&seat| Some(totals[seat]) == highest).collect();
    if leaders.len() > 1 { leaders } else { Vec::new() }
}
