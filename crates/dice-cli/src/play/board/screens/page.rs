//! A page of text that covers the board, such as the help.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{self, Span};

use crate::play::board::input::{BoardCommand, BoardEffect, Press};
use crate::play::board::theme;
use crate::play::board::widgets::buttons::KeyHint;
use crate::play::board::widgets::{Canvas, centred, wrapped};
use crate::plumbing::page::Line;

pub struct TextPage {
    title: String,
    lines: Vec<Line>,
    /// The first line that is shown.
    top: usize,
}

impl TextPage {
    pub fn new(title: &str, lines: Vec<Line>) -> Self {
        Self { title: title.into(), lines, top: 0 }
    }

    /// Scrolls or closes the page. Only Enter, Esc or a click closes it. If a letter did, the Enter
    /// of `q Enter` would fall on the screen below.
    pub fn update(&mut self, press: Press, overflow: usize) -> BoardEffect {
        self.scroll(&press, overflow);
        match press {
            Press::Key(key) if matches!(key.code, KeyCode::Enter | KeyCode::Esc) => {
                BoardEffect::Done
            }
            Press::Click(_) => BoardEffect::Done,
            _ => BoardEffect::Nothing,
        }
    }

    /// Scrolls if that is what `press` is for, and says whether it was.
    pub fn scroll(&mut self, press: &Press, overflow: usize) -> bool {
        let lines = match press {
            Press::Wheel(lines) => *lines,
            Press::Key(key) => match key.code {
                KeyCode::Up => -1,
                KeyCode::Down => 1,
                KeyCode::PageUp => -10,
                KeyCode::PageDown | KeyCode::Char(' ') => 10,
                KeyCode::Home => isize::MIN,
                KeyCode::End => isize::MAX,
                _ => return false,
            },
            _ => return false,
        };
        self.top = self.top.min(overflow).saturating_add_signed(lines).min(overflow);
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<KeyHint> {
        let edges = if canvas.framed { 2 } else { 0 };
        let lines = wrapped(&self.lines, area.width.saturating_sub(2 * edges));
        let area = centred(area, area.width, lines.len() as u16 + edges);
        let inner = canvas.frame(area, &self.title, theme::FAINT);
        let overflow = lines.len().saturating_sub(inner.height.into());
        canvas.click_areas.overflow = overflow;
        canvas.lines(inner, lines.into_iter().skip(self.top.min(overflow)));
        if let Some(last_row) = area.rows().next_back().filter(|_| self.top < overflow) {
            let more = canvas.glyph(" ↓ more ", " v more ");
            let more = Span::styled(more, theme::solid(theme::GREY));
            canvas.put(last_row, text::Line::from(more).right_aligned());
        }
        vec![
            KeyHint::new(canvas.up_down(), "scroll"),
            KeyHint::command("Enter", "back", BoardCommand::Close),
        ]
    }
}
