//! A table with headings within it, whose columns line up from top to bottom.

use textwrap::core::display_width;

use crate::plumbing::look::Tone;
use crate::plumbing::page::{Page, Span};
use crate::plumbing::table::{abridged, padding};

/// The widest gap between two columns, in characters.
const WIDEST_GAP: usize = 7;
/// The narrowest that labels are cut to, in order to fit charts beside them.
const SHORTEST_LABEL: usize = 14;

pub enum Row {
    /// A title and a few words about it, on a horizontal line.
    Heading(&'static str, String),
    Note(String),
    Figures(Figures),
}

/// A row of the table that has a label, perhaps a small chart, and a cell for each column.
pub struct Figures {
    pub label: Span,
    /// A one-line chart, aligned so that it ends where the cells begin.
    pub chart: String,
    pub cells: Vec<Span>,
}

impl Row {
    /// A label and its cells, all in one tone.
    pub fn of(
        tone: Tone,
        label: impl Into<String>,
        cells: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let cells = cells.into_iter().map(|cell| (tone, cell.to_string())).collect();
        Self::Figures(Figures { label: (tone, label.into()), chart: String::new(), cells })
    }
}

/// Draws the table, with its last column ending at the page's right edge. A chart that does not fit
/// in its row goes under the row.
pub fn draw(rows: &[Row], page: &mut Page) {
    let width = page.look.width;
    let figures = || {
        rows.iter()
            .filter_map(|row| if let Row::Figures(figures) = row { Some(figures) } else { None })
    };
    let widest = |part: &dyn Fn(&Figures) -> Option<&str>| {
        figures().filter_map(part).map(display_width).max().unwrap_or(0)
    };
    let count = figures().map(|row| row.cells.len()).max().unwrap_or(1);
    let columns: Vec<_> = (0..count).map(|at| widest(&|row| Some(&row.cells.get(at)?.1))).collect();
    let cells: usize = columns.iter().sum();
    let charts = widest(&|row| Some(&row.chart));
    let charts_beside = if SHORTEST_LABEL + charts + cells + count <= width { charts } else { 0 };
    let spare = width.saturating_sub(widest(&|row| Some(&row.label.1)) + 1 + charts_beside + cells);
    let gap = (spare / count).clamp(1, WIDEST_GAP);
    let labels = width.saturating_sub(charts_beside + cells + gap * count);

    for row in rows {
        match row {
            Row::Heading(title, words) => draw_heading(title, words, page),
            Row::Note(note) => page.hang(Tone::Faint, "    ", note),
            Row::Figures(Figures { label: (tone, label), chart, cells }) => {
                let label = abridged(label, labels, page.look.unicode);
                let beside = if charts_beside > 0 { chart } else { "" };
                let start = [
                    (*tone, label.clone() + &padding(&label, labels)),
                    (Tone::Aside, padding(beside, charts_beside) + beside),
                ];
                let padded = |((tone, cell), column): (&Span, &usize)| {
                    (*tone, padding(cell, gap + column) + cell)
                };
                page.spans(
                    start.into_iter().chain(cells.iter().zip(&columns).map(padded)).collect(),
                );
                if beside != chart {
                    page.row(Tone::Aside, format!("    {chart}"));
                }
            }
        }
    }
}

fn draw_heading(title: &str, words: &str, page: &mut Page) {
    let rule = if page.look.unicode { "─" } else { "-" };
    let room = page.look.width.saturating_sub(title.len() + 1);
    let is_on_rule = !words.is_empty() && words.len() + 3 <= room;
    let end = if is_on_rule { format!(" {words}") } else { String::new() };
    page.spans(vec![
        (Tone::Strong, title.into()),
        (Tone::Faint, format!(" {}{end}", rule.repeat(room - end.len()))),
    ]);
    if !is_on_rule && !words.is_empty() {
        page.hang(Tone::Faint, "  ", words);
    }
}
