//! Buttons, and the bar of keys.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::{Canvas, centred, inset, take_columns, take_rows, width};
use crate::contract::scene::Button;
use crate::play::board::input::{BoardCommand, ClickTarget};
use crate::play::board::theme;

pub struct Buttons<'a> {
    pub buttons: &'a [Button],
    pub focus: Option<usize>,
    /// Whether Enter would press the button in focus.
    pub ready: bool,
    pub colour: Color,
}

impl Buttons<'_> {
    /// Draws the buttons side by side if they fit, or else on several rows.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let all: Vec<usize> = (0..self.buttons.len()).collect();
        let length = |row: &[usize], margin: u16| {
            let each = row.iter().map(|&index| width(&self.buttons[index].label) + margin);
            each.sum::<u16>().saturating_sub(1)
        };
        let fits = |in_a_row: &usize| all.chunks(*in_a_row).all(|row| length(row, 5) <= area.width);
        let evenly = (1..=area.height.into()).map(|rows| all.len().div_ceil(rows).max(1));
        let in_a_row = evenly.clone().find(fits).or(evenly.min()).unwrap_or(1);
        let rows = all.len().div_ceil(in_a_row) as u16;
        let height = if rows == 1 && area.height >= 3 { 3 } else { 1 };
        let margin = [7, 5]
            .into_iter()
            .find(|&margin| all.chunks(in_a_row).all(|row| length(row, margin) <= area.width))
            .unwrap_or(3);
        let mut area = centred(area, area.width, rows * height);
        for row in all.chunks(in_a_row) {
            let mut room = centred(take_rows(&mut area, height), length(row, margin), height);
            for &index in row {
                let place = take_columns(&mut room, width(&self.buttons[index].label) + margin - 1);
                take_columns(&mut room, 1);
                self.draw_one(canvas, place, index);
                canvas.click_areas.targets.push((place, ClickTarget::Button(index)));
            }
        }
    }

    fn draw_one(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let label = self.buttons[index].label.as_str();
        let focused = self.focus == Some(index);
        let lit = focused && self.ready;
        let edge = if focused { theme::ink(self.colour) } else { theme::FAINT };
        let face = match (lit, focused) {
            (true, _) => theme::solid(self.colour),
            (_, true) => edge.bold(),
            _ => theme::PLAIN,
        };
        if lit {
            canvas.lit = Some(centred(area, width(label), 1).as_position());
        }
        let across = usize::from(area.width.saturating_sub(2));
        if area.height < 3 {
            let edge = if lit { face } else { edge };
            let label = Span::styled(format!("{label:^across$}"), face);
            return canvas.put(area, vec![Span::styled("[", edge), label, Span::styled("]", edge)]);
        }
        if lit && canvas.unicode {
            let rows = [["▗", "▄", "▖"], ["▐", " ", "▌"], ["▝", "▀", "▘"]];
            let row = |[left, middle, right]: [&str; 3]| {
                Line::styled(format!("{left}{}{right}", middle.repeat(across)), edge)
            };
            canvas.lines(area, rows.map(row));
        } else {
            canvas.border(area, edge);
        }
        canvas.put(inset(area, 1, 1), Line::styled(label, face).centered());
    }
}

/// A key and what it does. One with a `command` can be clicked.
#[derive(Clone, Copy)]
pub struct KeyHint {
    pub name: &'static str,
    pub does: &'static str,
    pub command: Option<BoardCommand>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    /// A letter that is typed, and then sent with Enter.
    Typed,
    /// Arrow keys, which are the first to be left out where there is no room.
    Arrows,
}

impl KeyHint {
    pub const fn new(name: &'static str, does: &'static str) -> Self {
        Self { name, does, command: None, kind: Kind::Plain }
    }

    pub const fn arrows(name: &'static str, does: &'static str) -> Self {
        Self { kind: Kind::Arrows, ..Self::new(name, does) }
    }

    pub const fn command(name: &'static str, does: &'static str, command: BoardCommand) -> Self {
        Self { command: Some(command), ..Self::new(name, does) }
    }

    pub const fn typed(letter: &'static str, does: &'static str, command: BoardCommand) -> Self {
        Self { kind: Kind::Typed, ..Self::command(letter, does, command) }
    }
}

/// One layout of the bar of keys. A tighter one is tried when the keys do not fit.
#[derive(Clone, Copy)]
struct KeyBarStyle {
    /// The text after a letter that must be sent with Enter, as in `q↵`.
    enter: &'static str,
    gap: u16,
    has_arrows: bool,
}

impl KeyBarStyle {
    fn name(self, key: &KeyHint) -> String {
        format!("{}{}", key.name, if key.kind == Kind::Typed { self.enter } else { "" })
    }

    /// Where each key goes. One that does not fit gets a smaller place than it needs.
    fn places(self, keys: &[KeyHint], mut area: Rect) -> Vec<(KeyHint, Rect)> {
        let mut row = take_rows(&mut area, 1);
        let place = |key: &KeyHint| {
            if self.size(key) > row.width && area.height > 0 {
                row = take_rows(&mut area, 1);
            }
            (*key, take_columns(&mut row, self.size(key) + self.gap))
        };
        keys.iter().filter(|key| self.has_arrows || key.kind != Kind::Arrows).map(place).collect()
    }

    fn size(self, key: &KeyHint) -> u16 {
        width(&self.name(key)) + 1 + width(key.does)
    }
}

pub fn draw_keys(canvas: &mut Canvas, area: Rect, keys: &[KeyHint]) {
    let roomy = KeyBarStyle { enter: " Enter", gap: 3, has_arrows: true };
    let tight = KeyBarStyle { enter: canvas.glyph("↵", " Enter"), gap: 2, ..roomy };
    let fits = |writing: &KeyBarStyle| {
        writing.places(keys, area).iter().all(|(key, place)| writing.size(key) <= place.width)
    };
    let writing = [roomy, KeyBarStyle { gap: 2, ..roomy }, tight].into_iter().find(fits);
    let writing = writing.unwrap_or(KeyBarStyle { has_arrows: false, ..tight });
    for (key, place) in writing.places(keys, area) {
        let does = Span::styled(format!(" {}", key.does), theme::FAINT);
        canvas.put(place, vec![Span::styled(writing.name(&key), theme::STRONG), does]);
        canvas
            .click_areas
            .targets
            .extend(key.command.map(|command| (place, ClickTarget::Command(command))));
    }
}
