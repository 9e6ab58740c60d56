//! A costly position of a finished game, put as a question: find a better move.

use std::rc::Rc;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::playing::{Playing, Response};
use crate::console::look::Tone;
use crate::console::page::Line;
use crate::console::phrases::normal;
use crate::console::refusal::Refusal;
use crate::contract::{Move, Position};
use crate::play::board::input::{Command, Effect, Press, Target};
use crate::play::board::picture::Showing;
use crate::play::board::widgets::Canvas;
use crate::play::board::widgets::buttons::Key;

pub struct Puzzle {
    pub playing: Playing,
    pub position: Rc<dyn Position>,
    /// What is said to each legal move.
    pub replies: Vec<(Move, Reply)>,
}

pub enum Reply {
    /// It is among the best.
    Found(Line),
    TryAgain(Line),
}

/// What a press has led to.
pub enum Progress {
    Trying,
    /// A best move was found, and this is said of it.
    Solved(Line),
    GivenUp,
    Left,
}

impl Puzzle {
    /// What can be had here, beside an answer.
    pub const KEYS: [Key; 2] =
        [Key::command("Tab", "show", Command::Hint), Key::command("Esc", "back", Command::Close)];

    pub fn update(&mut self, press: Press) -> Progress {
        match press {
            Press::Key(key) if key.code == KeyCode::Esc && !self.playing.is_typing() => {
                return Progress::Left;
            }
            Press::Click(Some(Target::Command(Command::Close))) => return Progress::Left,
            _ => {}
        }
        let Effect::Answer(answer) = self.playing.update(press) else { return Progress::Trying };
        let answer = normal(&answer);
        let notice = match (answer.as_str(), self.position.read_marked(&answer)) {
            ("hint" | "show", _) => return Progress::GivenUp,
            ("q" | "quit", _) => return Progress::Left,
            (_, Ok(chosen)) => match self.replies.iter().find(|(legal, _)| *legal == chosen) {
                Some((_, Reply::Found(praise))) => return Progress::Solved(praise.clone()),
                Some((_, Reply::TryAgain(reply))) => reply.clone(),
                None => Line::Prose(Tone::Bad, "That move cannot be made here.".into()),
            },
            (_, Err(Refusal::Because(reason))) => Line::Prose(Tone::Bad, reason),
            (_, Err(Refusal::Unknown)) => Line::Prose(
                Tone::Plain,
                "Make a move as you would in the game. Tab shows the best.".into(),
            ),
        };
        self.playing.take_response(Response { notice: vec![notice], ..Response::default() });
        Progress::Trying
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<Key> {
        self.playing.draw(canvas, area, Showing { ready: true, ..Showing::default() })
    }
}
