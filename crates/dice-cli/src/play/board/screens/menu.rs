//! A question outside a game, with rows to choose from.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::play::board::answer_line::AnswerLine;
use crate::play::board::input::{BoardCommand, BoardEffect, ClickTarget, Press};
use crate::play::board::theme;
use crate::play::board::widgets::buttons::KeyHint;
use crate::play::board::widgets::{Canvas, centred, inset, menu, take_rows, wrapped};
use crate::play::front::{Item, QuitTarget};
use crate::plumbing::page::Line;

#[derive(Default)]
pub struct Menu {
    /// The rows. There may be none, where the answer must be typed.
    items: Vec<Item>,
    lit: usize,
    prompt: AnswerLine,
    leave: QuitTarget,
    notice: Vec<Line>,
}

impl Menu {
    pub fn new(question: &str, items: Vec<Item>, leave: QuitTarget, notice: Vec<Line>) -> Self {
        Self { items, lit: 0, prompt: AnswerLine::new(question), leave, notice }
    }

    pub fn update(&mut self, press: Press) -> BoardEffect {
        let count = self.items.len().max(1);
        match press {
            Press::Click(Some(ClickTarget::Button(row))) => return self.pick(row),
            Press::Click(Some(ClickTarget::Command(command))) => return command.effect(),
            Press::Click(_) => {}
            Press::Wheel(rows) => self.lit = self.lit.saturating_add_signed(rows).min(count - 1),
            Press::Paste(text) => self.prompt.insert(&text),
            Press::Key(key) if !self.prompt.is_blank() => return self.prompt.press(key),
            Press::Key(key) => match key.code {
                KeyCode::Enter => return self.pick(self.lit),
                KeyCode::Esc if self.leave == QuitTarget::Back => {
                    return BoardCommand::Quit.effect();
                }
                KeyCode::Down | KeyCode::Right => self.lit = (self.lit + 1) % count,
                KeyCode::Up | KeyCode::Left => self.lit = (self.lit + count - 1) % count,
                _ => return self.prompt.press(key),
            },
        }
        BoardEffect::Nothing
    }

    fn pick(&self, row: usize) -> BoardEffect {
        self.items
            .get(row)
            .map_or(BoardEffect::Nothing, |item| BoardEffect::Answer(item.key.clone()))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<KeyHint> {
        let edges = if canvas.framed { 2 } else { 0 };
        let across = area.width.min(84);
        let notice = wrapped(&self.notice, across.saturating_sub(edges));
        let inside = across.saturating_sub(2 * edges);
        let asked = self.prompt.height(inside);
        let list = asked + 1 + menu::height(&self.items, inside) + edges;
        let under = notice.len().max(2) as u16;
        let banner = if list + under + menu::BANNER <= area.height { menu::BANNER } else { 0 };
        let mut area = centred(area, across, banner + list + under);
        if banner > 0 {
            menu::draw_banner(canvas, take_rows(&mut area, banner));
        }
        let mut inner = canvas.frame(take_rows(&mut area, list), "dice", theme::FAINT);
        self.prompt.draw(canvas, take_rows(&mut inner, asked));
        take_rows(&mut inner, 1);
        menu::draw(canvas, inner, &self.items, self.prompt.is_blank().then_some(self.lit));
        canvas.lines(inset(area, edges / 2, 0), notice);
        self.keys(canvas)
    }

    fn keys(&self, canvas: &Canvas) -> Vec<KeyHint> {
        if !self.prompt.is_blank() {
            return AnswerLine::KEYS.into();
        }
        let mut keys = Vec::new();
        if !self.items.is_empty() {
            keys.extend([KeyHint::new(canvas.up_down(), "move"), KeyHint::new("Enter", "pick")]);
        }
        keys.push(match self.leave {
            QuitTarget::Quit => KeyHint::typed("q", "quit", BoardCommand::Quit),
            QuitTarget::Back => KeyHint::command("Esc", "back", BoardCommand::Quit),
        });
        keys
    }
}
