//! The parts of the board. None knows a game.

pub mod buttons;
pub mod card;
pub mod dice;
pub mod menu;
pub mod panel;
pub mod race;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};

use super::input::ClickAreas;
use super::theme;
use crate::plumbing::look::Look;
use crate::plumbing::page::{self, wrap};

/// What the widgets draw on. Whatever does not fit is cut off.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub unicode: bool,
    pub color: bool,
    /// Whether there is room for frames.
    pub framed: bool,
    pub click_areas: ClickAreas,
    /// Where the next letter would be typed, if one can be.
    pub caret: Option<Position>,
    /// Whether the answer line holds any text.
    pub is_typing: bool,
    /// A place on the highlighted thing, for the terminal's cursor.
    pub lit: Option<Position>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, Look { unicode, color, .. }: Look) -> Self {
        let framed = area.width >= 60 && area.height >= 22;
        Self {
            buffer,
            unicode,
            color,
            framed,
            click_areas: ClickAreas::default(),
            caret: None,
            is_typing: false,
            lit: None,
        }
    }

    /// The left and right arrow keys, as the bar of keys names them.
    pub fn left_right(&self) -> &'static str {
        self.glyph("←→", "<>")
    }

    pub fn up_down(&self) -> &'static str {
        self.glyph("↑↓", "^v")
    }

    pub fn put<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        line.into().render(area, self.buffer);
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Puts a line in each row of `area`.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.put(row, line));
    }

    pub fn glyph(&self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.unicode { unicode } else { ascii }
    }

    pub fn border(&mut self, area: Rect, style: Style) {
        const ASCII: border::Set = border::Set {
            top_left: "+",
            top_right: "+",
            bottom_left: "+",
            bottom_right: "+",
            vertical_left: "|",
            vertical_right: "|",
            horizontal_top: "-",
            horizontal_bottom: "-",
        };
        let set = if self.unicode { border::ROUNDED } else { ASCII };
        Block::bordered().border_set(set).border_style(style).render(area, self.buffer);
    }

    /// Frames `area` if there is room for frames, and gives what is inside.
    pub fn frame(&mut self, area: Rect, title: &str, style: Style) -> Rect {
        if !self.framed || area.height < 3 {
            return area;
        }
        self.border(area, style);
        if !title.is_empty() {
            self.put(inset(area, 1, 0), Span::styled(format!(" {title} "), theme::TITLE));
        }
        inset(area, 2, 1)
    }
}

pub fn inset(area: Rect, across: u16, down: u16) -> Rect {
    area.inner(ratatui::layout::Margin::new(across, down))
}

/// Cuts some rows off the top of `area`, and gives them.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

/// Cuts some columns off the left of `area`, and gives them.
pub fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    area.x += taken.width;
    area.width -= taken.width;
    taken
}

/// The middle of `area`, in at most this size.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn width(text: &str) -> u16 {
    textwrap::core::display_width(text) as u16
}

pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> u16 {
    texts.into_iter().map(|text| width(text)).max().unwrap_or(0)
}

pub fn wrapped(lines: &[page::Line], width: u16) -> Vec<Line<'static>> {
    let styled = |tone, text| Line::from(Span::styled(text, theme::tone(tone)));
    let one = |line: &page::Line| match line {
        page::Line::Gap => vec![Line::default()],
        page::Line::Prose(tone, text) => {
            wrap(text, width.max(1).into()).into_iter().map(|part| styled(*tone, part)).collect()
        }
        page::Line::Row(tone, text) => vec![styled(*tone, text.clone())],
        page::Line::Spans(spans) => vec![
            spans
                .iter()
                .map(|(tone, text)| Span::styled(text.clone(), theme::tone(*tone)))
                .collect(),
        ],
    };
    lines.iter().flat_map(one).collect()
}
