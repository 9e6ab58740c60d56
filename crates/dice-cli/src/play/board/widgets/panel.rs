//! The panel under the dice: the last turns, a table of moves, or the result.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, centred, take_columns, take_rows, widest, width, wrapped};
use crate::contract::scene::PastTurn;
use crate::play::board::input::ClickTarget;
use crate::play::board::{names, theme};
use crate::plumbing::look::Tone;
use crate::plumbing::page;
use crate::plumbing::phrases::join;

/// A table of a few moves with their figures and reasons, for a hint, a warning or a review.
pub struct MoveTable {
    pub title: String,
    pub columns: [&'static str; 2],
    pub rows: Vec<Suggestion>,
    /// What a reader needs to know to follow the table.
    pub note: Option<String>,
    /// The words of the reasons that need explaining, each with its sentence.
    pub glossary: &'static [(&'static str, &'static str)],
}

/// One move's row in a [`MoveTable`] table.
pub struct Suggestion {
    pub answer: String,
    pub label: String,
    pub reason: String,
    pub figures: [String; 2],
    pub is_best: bool,
    pub whose: RowOwner,
}

/// Whether a row of a [`MoveTable`] table is the player's own move, and in what way.
#[derive(Clone, Copy, PartialEq)]
pub enum RowOwner {
    Nobody,
    /// The player had selected this move when they asked for a hint.
    Picked,
    Played,
}

impl Suggestion {
    fn heading(&self) -> String {
        format!("{}{}", self.label, if self.whose == RowOwner::Picked { " (yours)" } else { "" })
    }

    /// As many whole parts of the reason as fit, since half a figure would mislead.
    fn reason_in(&self, room: u16) -> &str {
        let ends = self.reason.match_indices([',', ';']).map(|(at, _)| at);
        let parts = ends.chain([self.reason.len()]).map(|end| &self.reason[..end]);
        parts.take_while(|part| width(part) <= room).last().unwrap_or_default()
    }
}

impl MoveTable {
    /// The height that the table needs without a frame: its headings, and two moves.
    pub const LEAST_HEIGHT: u16 = 3;

    /// The note to go under the table: its own, or else the glossary for the `reasons` on show.
    pub fn note_for(&self, reasons: &[&str]) -> Vec<page::Line> {
        let is_shown = |word: &str| reasons.iter().any(|reason| reason.contains(word));
        let meanings = self.glossary.iter().filter(|(word, _)| is_shown(word));
        let note = self.note.clone().unwrap_or(join(meanings.map(|(_, meaning)| meaning), " "));
        (!note.is_empty()).then_some(page::Line::Prose(Tone::Aside, note)).into_iter().collect()
    }

    /// The first rows that fit, with their indices. The player's move is among them, if two fit.
    fn rows_in(&self, room: usize) -> Vec<(usize, &Suggestion)> {
        let mut rows: Vec<_> = self.rows.iter().enumerate().collect();
        while rows.len() > room {
            let spare =
                rows.iter().rposition(|(place, row)| *place > 0 && row.whose == RowOwner::Nobody);
            rows.remove(spare.unwrap_or(rows.len() - 1));
        }
        rows
    }
}

/// Draws the table of moves, and returns as much of the reasons as there was room for.
pub fn draw_coach<'a>(canvas: &mut Canvas, area: Rect, coach: &'a MoveTable) -> Vec<&'a str> {
    const FIGURE: u16 = 9;
    let mut inner = canvas.frame(area, &coach.title, theme::ink(theme::GREEN));
    let labels = coach.rows.iter().map(|row| width(&row.heading())).max().unwrap_or(0) + 4;
    let is_wide = inner.width >= labels + 2 * FIGURE + 24;
    let figures = |canvas: &mut Canvas, mut row: Rect, cells: [Span; 2]| {
        let before = row.width.saturating_sub(2 * FIGURE);
        take_columns(&mut row, before);
        for cell in cells {
            canvas.put(take_columns(&mut row, FIGURE), Line::from(cell).right_aligned());
        }
    };
    let titles =
        |pad| coach.columns.map(|title| Span::styled(format!("{pad}{title}{pad}"), theme::FAINT));
    if inner != area {
        figures(canvas, Rect { x: inner.x + 1, y: area.y, height: 1, ..inner }, titles(" "));
    } else if inner.height >= 2 {
        let heading = take_rows(&mut inner, 1);
        canvas.put(heading, Span::styled(coach.title.as_str(), theme::STRONG));
        figures(canvas, heading, titles(""));
    }
    // A narrow table has the best move's reason under it, unless that leaves too few moves.
    let room = if is_wide { inner.height } else { inner.height.saturating_sub(1).max(2) };
    let room = room.min(inner.height);
    let rows = coach.rows_in(room.into());
    let mut reasons = Vec::new();
    for &(index, suggestion) in &rows {
        let mut row = take_rows(&mut inner, 1);
        let (mark, style) = match (suggestion.is_best, suggestion.whose) {
            (true, _) => (canvas.glyph("▸", ">"), theme::BEST),
            (_, RowOwner::Played) => (canvas.glyph("✗", "x"), theme::COSTLY),
            _ => (" ", theme::PLAIN),
        };
        canvas.click_areas.targets.push((row, ClickTarget::Suggestion(index)));
        canvas.put(row, Span::styled(format!("{mark} {}", suggestion.heading()), style));
        figures(canvas, row, suggestion.figures.clone().map(|figure| Span::styled(figure, style)));
        if is_wide {
            take_columns(&mut row, labels);
            let room = row.width.saturating_sub(FIGURE + width(&suggestion.figures[0]) + 1);
            reasons.push(suggestion.reason_in(room));
            canvas.put(Rect { width: room, ..row }, suggestion.reason_in(room));
        }
    }
    if !is_wide {
        // A list of reasons can be matched with its moves only if it is whole.
        let count =
            if rows.len() <= inner.height.into() { rows.len() } else { inner.height.min(1).into() };
        reasons.extend(rows.iter().take(count).map(|(_, row)| row.reason_in(inner.width)));
        canvas.lines(inner, reasons.iter().map(|&reason| Line::styled(reason, theme::FAINT)));
    }
    reasons
}

/// Draws the list of the last turns, or `welcome` until the first turn has ended.
pub fn draw_turns(
    canvas: &mut Canvas,
    area: Rect,
    turns: &[PastTurn],
    names: &[String],
    welcome: &[page::Line],
) {
    let mut area =
        canvas.frame(area, if turns.is_empty() { "" } else { "Last turns" }, theme::FAINT);
    if turns.is_empty() {
        let first = wrapped(welcome.get(..1).unwrap_or_default(), area.width);
        let all = wrapped(welcome, area.width);
        return canvas.lines(area, if all.len() <= area.height.into() { all } else { first });
    }
    let outcomes = widest(turns.iter().map(|turn| &turn.outcome)).max(area.width / 3);
    // The last 13 columns are for five dice, and the gaps.
    let room = area.width.saturating_sub(outcomes + 13).max(area.width / 5);
    let names = names::distinct(names, usize::from(room).max(2), canvas.unicode);
    for turn in turns.iter().take(area.height.into()).rev() {
        let mut row = take_rows(&mut area, 1);
        let colour = theme::seat(turn.seat);
        let name = Span::styled(names[turn.seat].as_str(), theme::ink(colour));
        canvas.put(take_columns(&mut row, widest(&names) + 2), name);
        let outcome = Span::styled(turn.outcome.as_str(), theme::tone(turn.tone));
        canvas.put(take_columns(&mut row, outcomes + 2), outcome);
        let faces = join(&turn.faces, " ");
        if width(&faces) <= row.width {
            canvas.put(row, Span::styled(faces, theme::FAINT));
        }
    }
}

/// Draws the result of a game, in a gold frame if it `celebrates` a person's success.
pub fn draw_result(canvas: &mut Canvas, area: Rect, lines: &[page::Line], celebrates: bool) {
    let inner = canvas.frame(area, "", if celebrates { theme::KEPT } else { theme::FAINT });
    let mut lines = wrapped(lines, inner.width);
    lines.drain(..lines.len().saturating_sub(inner.height.into()));
    if celebrates {
        let star = canvas.glyph("★", "*");
        let stars = format!(" {star} {star} {star} ");
        for row in [area.rows().next(), area.rows().next_back()]
            .into_iter()
            .flatten()
            .filter(|_| inner != area)
        {
            canvas.put(row, Line::from(Span::styled(stars.as_str(), theme::KEPT)).centered());
        }
    }
    canvas.lines(
        centred(inner, inner.width, lines.len() as u16),
        lines.into_iter().map(Line::centered),
    );
}
