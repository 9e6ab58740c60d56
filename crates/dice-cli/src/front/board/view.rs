//! All that is on the board, and how it shares out the window.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use textwrap::core::display_width;

use super::controls::{Controls, Target};
use super::paint::{Lines, Painter, TALL_DICE, style};
use crate::text::phrases::escape;
use crate::ui::look::{Look, Tone};
use crate::ui::page::{self, GLUE, wrap};
use crate::ui::scene::Scene;

/// The board grows no wider, so that a glance takes it in.
const WIDEST: u16 = 100;
/// The dice shrink before the log gets fewer lines than this.
const LEAST_LOG: usize = 3;

#[derive(Default)]
pub struct View {
    pub title: String,
    pub scene: Scene,
    pub mover: Option<usize>,
    pub controls: Controls,
    /// The latest lines of the game.
    pub log: Vec<page::Line>,
    /// The reply to the last answer. One too long for the log's place fills the window.
    pub notice: Vec<page::Line>,
    /// While it does, the first line that is shown.
    pub scroll: Option<usize>,
    pub status: Status,
}

pub enum Status {
    Asking {
        question: String,
        /// The words that can be typed, apart from answers.
        words: &'static str,
        hints: bool,
    },
    /// Nothing is asked, for this reason.
    Busy(&'static str),
}

impl Default for Status {
    fn default() -> Self {
        Self::Busy("")
    }
}

impl View {
    pub fn render(&mut self, frame: &mut Frame, look: Look) {
        let area = Rect { width: frame.area().width.min(WIDEST), ..frame.area() };
        let look = Look { width: usize::from(area.width).max(1), ..look };
        let height = usize::from(area.height);
        let is_asking = matches!(self.status, Status::Asking { .. });
        let focus = self.controls.focus.filter(|_| is_asking && self.controls.typed.is_empty());
        let painter = Painter { look, scene: &self.scene, mover: self.mover, focus };

        let question = self.question(look.width);
        let buttons = if is_asking { painter.buttons() } else { Vec::new() };
        let below_question = [buttons, self.keys(look)].concat();
        let mut top = painter.sheet();
        // What is above the log must not jump about as questions come and go.
        let reserved = LEAST_LOG + if look.width < 72 { 5 } else { 3 };
        if !self.scene.dice.is_empty() || self.mover.is_some() {
            let picking = is_asking && self.scene.keep.is_some();
            let (marked, mark) =
                if picking { (&self.controls.keeping, "keep") } else { (&self.scene.held, "held") };
            let tall = top.len() + TALL_DICE + reserved <= height;
            top.extend(painter.dice(tall, marked, mark));
        }
        if top.len() + reserved < height {
            top.insert(0, Line::from(self.title.clone()).bold());
        }

        let room = height.saturating_sub(top.len() + question.len() + below_question.len());
        let notice = wrapped(&self.notice, look.width);
        if notice.len() > room {
            return self.render_notice(frame, area, notice);
        }
        self.scroll = None;
        let mut middle =
            [vec![Line::default(); room], wrapped(&self.log, look.width), notice].concat();
        middle.drain(..middle.len() - room);
        let cursor_column = question.last().map_or(0, Line::width);
        let mut lines = [top, middle, question, below_question.clone()].concat();
        // In a window that is too small, the question matters most.
        lines.drain(..lines.len().saturating_sub(height));
        if is_asking {
            let row = lines.len().saturating_sub(below_question.len() + 1);
            frame.set_cursor_position((cursor_column as u16, row as u16));
        }
        frame.render_widget(Paragraph::new(lines), area);
    }

    fn render_notice(&mut self, frame: &mut Frame, area: Rect, mut lines: Lines) {
        let room = usize::from(area.height).saturating_sub(1);
        let hidden = lines.len().saturating_sub(room);
        let first = self.scroll.unwrap_or(0).min(hidden);
        self.scroll = Some(first);
        lines.drain(..first);
        lines.resize(room, Line::default());
        lines.push(
            Line::from(if hidden > 0 { "Arrows: more   Enter: back" } else { "Enter: back" }).dim(),
        );
        frame.render_widget(Paragraph::new(lines), area);
    }

    /// The question, with the end of what has been typed.
    fn question(&self, width: usize) -> Lines {
        let Status::Asking { question, .. } = &self.status else { return Vec::new() };
        let mut lines = wrap(question.trim_start(), width);
        let mut typed = escape(&self.controls.typed);
        while !typed.is_empty() && display_width(&typed) >= width {
            typed.remove(0);
        }
        match lines.last_mut() {
            Some(last) if display_width(last) + display_width(&typed) + 2 <= width => {
                *last += &format!(" {typed}")
            }
            _ => lines.push(typed),
        }
        lines.into_iter().map(|line| Line::styled(line, style(Tone::Strong))).collect()
    }

    fn keys(&self, look: Look) -> Lines {
        let text = match &self.status {
            Status::Busy(reason) => (*reason).into(),
            Status::Asking { words, hints, .. } => {
                let arrows = if look.unicode { "←↑↓→ move" } else { "Arrows move" };
                let mut keys = match self.controls.focus {
                    Some(Target::Die(_)) => vec![arrows, "Space keep", "Enter roll"],
                    Some(Target::Row { .. }) => vec![arrows, "Enter score"],
                    Some(Target::Button(_)) => vec![arrows, "Enter pick"],
                    None => Vec::new(),
                };
                keys.extend(hints.then_some("Tab hint"));
                let words = format!("Type {words}");
                keys.push(&words);
                keys.iter().map(|key| key.replace(' ', GLUE)).collect::<Vec<_>>().join("   ")
            }
        };
        wrap(&text, look.width).into_iter().map(|line| Line::from(line).dim()).collect()
    }
}

fn wrapped(lines: &[page::Line], width: usize) -> Lines {
    let styled = |tone, text| Line::styled(text, style(tone));
    let one = |line: &page::Line| match line {
        page::Line::Gap => vec![Line::default()],
        page::Line::Prose(tone, text) => {
            wrap(text, width).into_iter().map(|part| styled(*tone, part)).collect()
        }
        page::Line::Row(tone, text) => vec![styled(*tone, text.clone())],
    };
    lines.iter().flat_map(one).collect()
}
