//! A question, and the line on which its answer is typed.

use dice_core::text::escape;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::input::{BoardCommand, BoardEffect};
use super::theme;
use super::widgets::buttons::KeyHint;
use super::widgets::{Canvas, take_columns, width};
use crate::plumbing::page::wrap;

/// The most letters in a typed answer: enough for eight names.
const LONGEST: usize = 400;

/// A question, and the editable line on which its answer is typed.
#[derive(Default)]
pub struct AnswerLine {
    question: String,
    line: Input,
}

impl AnswerLine {
    /// The keys that matter once something has been typed.
    pub const KEYS: [KeyHint; 2] = [KeyHint::new("Enter", "send"), KeyHint::new("Esc", "clear")];

    pub fn new(question: &str) -> Self {
        Self { question: question.trim().replace('\n', " "), line: Input::default() }
    }

    /// A copy that keeps what has been typed, but asks another question.
    pub fn asking(&self, question: &str) -> Self {
        Self { line: self.line.clone(), ..Self::new(question) }
    }

    pub fn typed(&self) -> &str {
        self.line.value()
    }

    pub fn is_blank(&self) -> bool {
        self.typed().is_empty()
    }

    pub fn clear(&mut self) {
        self.line.reset();
    }

    /// Takes a key that the screen has no other use for.
    pub fn press(&mut self, key: KeyEvent) -> BoardEffect {
        match key.code {
            KeyCode::Enter if !self.is_blank() => {
                return BoardEffect::Answer(self.line.value_and_reset());
            }
            KeyCode::Char('d') if key.modifiers == KeyModifiers::CONTROL && self.is_blank() => {
                return BoardCommand::Quit.effect();
            }
            KeyCode::Char(' ') if self.is_blank() => {}
            KeyCode::Esc => self.clear(),
            _ => match to_input_request(&Event::Key(key)) {
                Some(InputRequest::InsertChar(letter)) => self.insert(&letter.to_string()),
                Some(request) => drop(self.line.handle(request)),
                None => {}
            },
        }
        BoardEffect::Nothing
    }

    /// Adds text to the line. A line end in it is only a space.
    pub fn insert(&mut self, text: &str) {
        let room = LONGEST.saturating_sub(self.typed().chars().count());
        let spaced: String =
            text.chars().take(room).map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        for letter in escape(&spaced).chars() {
            self.line.handle(InputRequest::InsertChar(letter));
        }
    }

    fn lines(&self, room: u16) -> Vec<String> {
        let mut lines = wrap(&self.question, room.max(1).into());
        // There must be room to type.
        if lines.last().is_some_and(|last| width(last) + 8 > room) {
            lines.push(">".into());
        }
        lines
    }

    pub fn height(&self, width: u16) -> u16 {
        self.lines(width).len() as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lines = self.lines(area.width);
        let (Some(mut row), Some(last)) = (area.rows().next_back(), lines.last()) else { return };
        take_columns(&mut row, width(last) + 1);
        canvas.lines(area, lines.into_iter().map(|line| Line::styled(line, theme::STRONG)));
        let scroll = self.line.visual_scroll(row.width.saturating_sub(1).into());
        let mut passed = 0;
        let in_view = self.typed().chars().skip_while(|letter| {
            passed += usize::from(width(&letter.to_string()));
            passed <= scroll
        });
        canvas.put(row, in_view.collect::<String>());
        let column = self.line.visual_cursor().saturating_sub(scroll) as u16;
        canvas.caret = Some(Position::new(row.x + column, row.y));
        canvas.is_typing = !self.is_blank();
    }
}
