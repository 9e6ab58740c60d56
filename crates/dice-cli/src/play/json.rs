//! A sitting's events as JSON. `docs/json.md` lists them.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use super::lesson::{JudgedAnswer, LessonScore};
use super::words;
use crate::contract::{Advice, Move, Position, Verdict};
use crate::sitting::driver::Sitting;
use crate::sitting::event::{EndReason, Event, InputNeeded, SittingAction};
use crate::sitting::table::TableSetup;

/// An event as `--json` prints it. A game's own events have their forms beside that game.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum JsonEvent<'a> {
    Start {
        game: &'static str,
        #[serde(flatten)]
        setup: Value,
    },
    Prompt {
        choices: Vec<Move>,
        #[serde(flatten)]
        view: Option<Value>,
    },
    AskDice {
        seat: usize,
        count: usize,
        sides: u32,
    },
    Remark {
        seat: usize,
        text: &'a str,
    },
    Undo,
    Left {
        seat: usize,
    },
    Fix {
        seat: usize,
        #[serde(rename = "box")]
        filled: &'a Move,
    },
    Error {
        message: &'a str,
    },
    Help {
        text: String,
    },
    Hint(&'a Advice),
    Tutor {
        played: &'a Move,
        best: &'a Move,
        cost: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        chance_cost: Option<f64>,
    },
    Goodbye {
        seed: Option<u64>,
    },
    Judged {
        #[serde(flatten)]
        verdict: &'a Verdict,
        right: bool,
        habit: Option<&'static str>,
    },
    Trained(LessonScore),
}

/// The object for `event`, if it has one.
pub fn of(sitting: &Sitting, event: &Event) -> Result<Option<Value>> {
    let table = sitting.table;
    let wire = match event {
        Event::Start => return Ok(Some(start(table))),
        Event::Prompt => match sitting.need() {
            InputNeeded::Again => JsonEvent::Prompt {
                choices: vec![Move::of(SittingAction::Again), Move::of(SittingAction::Decline)],
                view: None,
            },
            InputNeeded::Faces(seat) => JsonEvent::AskDice {
                seat,
                count: sitting.throw(&SittingAction::Throw)?.count(),
                sides: table.rules.sides,
            },
            _ => return Ok(Some(prompt(sitting.position()))),
        },
        Event::Undone(_) => JsonEvent::Undo,
        Event::Left(seat) => JsonEvent::Left { seat: *seat },
        Event::Fixing { seat, filled, .. } => JsonEvent::Fix { seat: *seat, filled },
        Event::Refused(message) => JsonEvent::Error { message },
        Event::Review => {
            JsonEvent::Error { message: "For a review as JSON, run dice review --json." }
        }
        Event::Help => JsonEvent::Help { text: words::help(table) },
        Event::Hint(advice) => JsonEvent::Hint(advice),
        &Event::Costly {
            verdict: Verdict { ref played, ref best, cost, chance_cost, .. }, ..
        } => JsonEvent::Tutor { played, best, cost, chance_cost },
        Event::Game(event) | Event::Fixed(event) | Event::Shown(event) => return event.json(),
        Event::Remark { seat, text } => JsonEvent::Remark { seat: *seat, text },
        Event::Goodbye(end) if *end != EndReason::Failed => {
            JsonEvent::Goodbye { seed: sitting.public_seed() }
        }
        _ => return Ok(None),
    };
    Ok(Some(json!(wire)))
}

pub fn start(table: &TableSetup) -> Value {
    json!(JsonEvent::Start { game: table.about().name, setup: table.setup() })
}

pub fn prompt(position: &dyn Position) -> Value {
    json!(JsonEvent::Prompt { choices: position.moves(), view: Some(position.fields()) })
}

pub fn error(message: &str) -> Value {
    json!(JsonEvent::Error { message })
}

pub fn judged(JudgedAnswer { answer, habit, .. }: &JudgedAnswer) -> Value {
    let habit = habit.map(|habit| habit.kind);
    json!(JsonEvent::Judged { verdict: answer, right: answer.is_best(), habit })
}

pub fn trained(score: LessonScore) -> Value {
    json!(JsonEvent::Trained(score))
}
