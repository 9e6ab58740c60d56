//! A costly position of a finished game, put as a question: find a better move.

use std::rc::Rc;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::playing::{QuestionScreen, Response};
use crate::contract::{Move, Position};
use crate::play::board::input::{BoardCommand, BoardEffect, ClickTarget, Press};
use crate::play::board::picture::FrameState;
use crate::play::board::widgets::Canvas;
use crate::play::board::widgets::buttons::KeyHint;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Line;
use crate::plumbing::phrases::normal;
use crate::plumbing::refusal::Refusal;

/// A screen of a review that asks for a better move than a costly one that was played.
pub struct Puzzle {
    pub playing: QuestionScreen,
    pub position: Rc<dyn Position>,
    /// What is said to each legal move.
    pub replies: Vec<(Move, PuzzleFeedback)>,
}

/// The reply to a move that is tried in a [`Puzzle`].
pub enum PuzzleFeedback {
    /// The move is among the best.
    Found(Line),
    TryAgain(Line),
}

/// How a [`Puzzle`] stands after a press.
pub enum PuzzleStatus {
    Trying,
    /// A best move was found, and this is said of it.
    Solved(Line),
    GivenUp,
    Left,
}

impl Puzzle {
    /// The keys for a puzzle's commands, to be listed along the bottom.
    pub const KEYS: [KeyHint; 2] = [
        KeyHint::command("Tab", "show", BoardCommand::Hint),
        KeyHint::command("Esc", "back", BoardCommand::Close),
    ];

    pub fn update(&mut self, press: Press) -> PuzzleStatus {
        match press {
            Press::Key(key) if key.code == KeyCode::Esc && !self.playing.is_typing() => {
                return PuzzleStatus::Left;
            }
            Press::Click(Some(ClickTarget::Command(BoardCommand::Close))) => {
                return PuzzleStatus::Left;
            }
            _ => {}
        }
        let BoardEffect::Answer(answer) = self.playing.update(press) else {
            return PuzzleStatus::Trying;
        };
        let answer = normal(&answer);
        let notice = match (answer.as_str(), self.position.read_marked(&answer)) {
            ("hint" | "show", _) => return PuzzleStatus::GivenUp,
            ("q" | "quit", _) => return PuzzleStatus::Left,
            (_, Ok(chosen)) => match self.replies.iter().find(|(legal, _)| *legal == chosen) {
                Some((_, PuzzleFeedback::Found(praise))) => {
                    return PuzzleStatus::Solved(praise.clone());
                }
                Some((_, PuzzleFeedback::TryAgain(reply))) => reply.clone(),
                None => Line::Prose(Tone::Bad, "That move cannot be made here.".into()),
            },
            (_, Err(Refusal::Because(reason))) => Line::Prose(Tone::Bad, reason),
            (_, Err(Refusal::Unknown)) => Line::Prose(
                Tone::Plain,
                "Make a move as you would in the game. Tab shows the best.".into(),
            ),
        };
        self.playing.take_response(Response { notice: vec![notice], ..Response::default() });
        PuzzleStatus::Trying
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<KeyHint> {
        self.playing.draw(canvas, area, FrameState { ready: true, ..FrameState::default() })
    }
}
