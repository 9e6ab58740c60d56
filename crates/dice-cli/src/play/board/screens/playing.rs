//! A question to a person in a game: a move, their real dice, or whether to play again.

use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Rect;

use crate::contract::Move;
use crate::contract::scene::{Row, ScoreSheet};
use crate::play::board::answer_line::AnswerLine;
use crate::play::board::controls::{Controls, Selection};
use crate::play::board::guard::Addressee;
use crate::play::board::input::{BoardCommand, BoardEffect, ClickTarget, Press};
use crate::play::board::picture::{FrameState, Picture};
use crate::play::board::widgets::Canvas;
use crate::play::board::widgets::buttons::KeyHint;
use crate::play::board::widgets::panel::MoveTable;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Line;

/// The screen that asks a person for a move, their real dice, or whether to play again.
pub struct QuestionScreen {
    picture: Picture,
    controls: Controls,
    prompt: AnswerLine,
    /// The keys for commands such as hint and undo, to be listed along the bottom.
    commands: Vec<KeyHint>,
    /// What was said with the question.
    notice: Vec<Line>,
    /// The reply to the last answer. It stays until the selection changes.
    reply: Vec<Line>,
    coach: Option<MoveTable>,
    /// The move that the player has selected, which a hint rates beside the best.
    pub own_move: Option<Move>,
    /// The mover's chance of winning, once it is known.
    pub chance: Option<f64>,
}

/// What is said to an answer that made no move.
#[derive(Default)]
pub struct Response {
    pub notice: Vec<Line>,
    pub coach: Option<MoveTable>,
    /// The answer that Enter is to give next: a hint's best move, or one that the tutor warned of.
    pub proposal: Option<String>,
}

impl QuestionScreen {
    pub fn new(
        picture: Picture,
        controls: Controls,
        question: &str,
        commands: Vec<KeyHint>,
        notice: Vec<Line>,
    ) -> Self {
        let prompt = AnswerLine::new(question);
        // Dice that were kept for the last roll are still the player's choice.
        let own_move = controls.move_of(&controls.pick).filter(|_| controls.pick.has_marks());
        Self {
            picture,
            controls,
            prompt,
            commands,
            notice,
            reply: Vec::new(),
            coach: None,
            own_move,
            chance: None,
        }
    }

    pub fn asked(&self) -> Addressee {
        self.picture.mover.map_or(Addressee::Anyone, Addressee::Seat)
    }

    pub fn is_typing(&self) -> bool {
        !self.prompt.is_blank()
    }

    pub fn take_response(&mut self, Response { notice, coach, proposal }: Response) {
        // After the help, say, there is nothing new, and a warning must stay.
        if notice.is_empty() && coach.is_none() {
            return;
        }
        self.reply = notice;
        self.notice.clear();
        self.coach = coach.or(self.coach.take());
        if let Some(answer) = proposal {
            self.propose(&answer);
        }
    }

    /// Selects the move that `answer` names, or else puts `answer` in the answer line.
    fn propose(&mut self, answer: &str) {
        self.prompt.clear();
        match self.controls.pick_of(answer) {
            Some(pick) => self.controls.pick = pick,
            None => self.prompt.insert(answer),
        }
    }

    /// The selection to show. Typed text comes before the cursor, since Enter would send the text.
    fn pick(&self) -> Selection {
        self.controls.pick_with(self.prompt.typed())
    }

    pub fn update(&mut self, press: Press) -> BoardEffect {
        let before = self.controls.pick.clone();
        let effect = self.act(press);
        // Text that is still being typed may yet become another word.
        if self.controls.pick != before {
            self.reply.clear();
            self.own_move = self.controls.move_of(&self.controls.pick);
        } else if effect == BoardCommand::Hint.effect() && !self.prompt.is_blank() {
            self.own_move = self.controls.move_of(&self.pick()).or(self.own_move.take());
        }
        effect
    }

    fn act(&mut self, press: Press) -> BoardEffect {
        match press {
            Press::Key(key) => return self.press(key),
            Press::Paste(text) => self.prompt.insert(&text),
            Press::Click(Some(ClickTarget::Command(command))) => return command.effect(),
            Press::Click(Some(ClickTarget::Suggestion(row))) => {
                if let Some(suggestion) = self.coach.as_ref().and_then(|coach| coach.rows.get(row))
                {
                    self.propose(&suggestion.answer.clone());
                }
            }
            Press::Click(Some(ClickTarget::OutOfTurn)) => {
                self.reply = vec![Line::Prose(Tone::Bad, self.picture.out_of_turn.clone())];
            }
            Press::Click(Some(target)) => return self.take(target),
            Press::Click(None) | Press::Wheel(_) => {}
        }
        BoardEffect::Nothing
    }

    fn press(&mut self, key: KeyEvent) -> BoardEffect {
        match key.code {
            KeyCode::Tab if self.controls.wants_move() => BoardCommand::Hint.effect(),
            KeyCode::Enter if self.controls.asks_to_roll(self.prompt.typed()) => {
                self.take(ClickTarget::Button(0))
            }
            _ if !self.prompt.is_blank() => match self.prompt.press(key) {
                BoardEffect::Answer(typed) => self.send(typed),
                effect => effect,
            },
            KeyCode::Esc
                if self.commands.iter().any(|key| key.command == Some(BoardCommand::Cancel)) =>
            {
                BoardCommand::Cancel.effect()
            }
            KeyCode::Esc if self.controls.pick.writing.is_some() => {
                self.controls.stop_writing();
                BoardEffect::Nothing
            }
            KeyCode::Enter => self.pick().lit().map_or(BoardEffect::Nothing, |lit| self.take(lit)),
            KeyCode::Char('?') => BoardCommand::Help.effect(),
            KeyCode::Char(' ') => match self.pick().cursor {
                Some(die @ ClickTarget::Die(_)) => self.take(die),
                _ => BoardEffect::Nothing,
            },
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down => {
                self.controls.move_cursor(key.code);
                BoardEffect::Nothing
            }
            _ => self.prompt.press(key),
        }
    }

    /// Acts on what was typed, as the board has shown it.
    fn send(&mut self, typed: String) -> BoardEffect {
        if let Some(target) = self.controls.box_to_write(&typed) {
            return self.take(target);
        }
        // Once a box has been selected, a number of one or two digits is its points.
        let points = typed.split('+').next().unwrap_or_default().trim().parse();
        BoardEffect::Answer(match (self.controls.box_being_written(), points) {
            (Some(row), Ok(0..100_u32)) => format!("{} {typed}", row.answer),
            _ => self.controls.move_named(&typed).map_or(typed, |chosen| chosen.to_string()),
        })
    }

    fn take(&mut self, target: ClickTarget) -> BoardEffect {
        // Dice that were marked by typing are on show, so a click goes on from them.
        self.controls.pick.marks = self.pick().marks;
        self.prompt.clear();
        self.controls.take(target).map_or(BoardEffect::Nothing, BoardEffect::Answer)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, showing: FrameState) -> Vec<KeyHint> {
        let pick = self.pick();
        let keys = [self.moving_keys(canvas, &pick, showing.ready), self.commands.clone()].concat();
        let for_points = |row: &Row| {
            let name = self.picture.mover.filter(|_| self.picture.names.len() > 1);
            let whose = name.map(|seat| format!(" for {}", self.picture.names[seat]));
            self.prompt.asking(&format!(
                "Points in {}{}:",
                row.label.long,
                whose.unwrap_or_default()
            ))
        };
        let for_points = self.controls.box_being_written().map(for_points);
        let showing = FrameState {
            buttons: self.controls.buttons(&pick),
            pick,
            prompt: for_points.as_ref().or(Some(&self.prompt)),
            coach: self.coach.as_ref(),
            notice: if self.reply.is_empty() { &self.notice } else { &self.reply },
            chance: self.chance,
            ..showing
        };
        self.picture.draw(canvas, area, &showing);
        keys
    }

    /// The keys that move the cursor, and what Enter would do.
    fn moving_keys(&self, canvas: &Canvas, pick: &Selection, ready: bool) -> Vec<KeyHint> {
        let across = |does| KeyHint::arrows(canvas.left_right(), does);
        let boxes = KeyHint::arrows(canvas.up_down(), "box");
        let enter = |does| KeyHint::new("Enter", if ready { does } else { "ready" });
        match pick.cursor {
            _ if !self.prompt.is_blank() => AnswerLine::KEYS.into(),
            Some(ClickTarget::Die(die)) => {
                let is_kept =
                    pick.marks.as_ref().is_some_and(|marks| marks.get(die) == Some(&true));
                let marks = if is_kept { "free" } else { "keep" };
                let lit = if pick.lit() == pick.cursor { marks } else { "roll" };
                vec![across("die"), KeyHint::new("Space", marks), boxes, enter(lit)]
            }
            Some(ClickTarget::Button(_)) if self.picture.scene.keep.is_some() => {
                vec![across("die"), boxes, enter("roll")]
            }
            Some(ClickTarget::Row { .. }) => {
                let does = if self.controls.wants_move() { "score" } else { "pick" };
                vec![boxes, across("side"), enter(does)]
            }
            Some(_) if pick.writing.is_some() => vec![across("points"), boxes, enter("score")],
            Some(_) => vec![across("move"), enter("pick")],
            None if matches!(self.picture.scene.sheet, ScoreSheet::Card(_)) => vec![boxes],
            None if self.controls.wants_move() => vec![across("move")],
            None => Vec::new(),
        }
    }
}
