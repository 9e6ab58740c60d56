//! A chart on a terminal.

use textwrap::core::display_width;

use super::{Axis, Bars, Chart, ChartData, Curves, Grid, HeatMapCell, ValuesOverTime};
use crate::plumbing::look::{Look, Tone};
use crate::plumbing::page::Page;
use crate::plumbing::phrases::trimmed;
use crate::plumbing::table;

impl Chart {
    pub fn draw(&self, page: &mut Page) {
        match &self.plot {
            ChartData::Bars(bars) => draw_bars(bars, page),
            ChartData::Course(course) => draw_course(course, &self.up, page),
            ChartData::Curves(curves) => draw_curves(curves, page),
            ChartData::Grid(grid) => draw_grid(grid, page),
            ChartData::Estimates(estimates) => {
                let rows = estimates.rows.iter().map(|row| row.cells.clone());
                table::draw(
                    page,
                    &[estimates.heading.clone()].into_iter().chain(rows).collect::<Vec<_>>(),
                );
            }
        }
    }
}

/// A bar `width` columns long, of which `share` is filled.
pub fn meter(look: Look, share: f64, width: usize) -> String {
    let full = ((share * width as f64).round() as usize).min(width);
    let (on, off) = if look.unicode { ("█", "·") } else { ("#", ".") };
    look.paint(Tone::Aside, &on.repeat(full)) + &off.repeat(width - full)
}

/// A row of small bars, each `width` columns wide, for shares from 0 to 1.
pub fn sparkline(look: Look, shares: impl Iterator<Item = f64>, width: usize) -> String {
    // No bar is a whole block, which would run into the row above.
    let bars: Vec<char> = if look.unicode { "▁▂▃▄▅▆▇" } else { "_.:|#" }.chars().collect();
    let bar = |share: f64| bars[(share * (bars.len() - 1) as f64).round() as usize];
    shares.flat_map(|share| std::iter::repeat_n(bar(share), width)).collect()
}

/// One bar a line, between its label and its figure.
fn draw_bars(Bars { bars, full, heading, notes, .. }: &Bars, page: &mut Page) {
    let look = page.look;
    let full = full.unwrap_or(bars.iter().fold(0.0, |tallest, bar| bar.value.max(tallest)));
    let bars: Vec<_> = bars.iter().filter(|bar| !bar.minor).collect();
    let [labels, figures] = heading.unwrap_or_default();
    let left = bars.iter().map(|bar| display_width(&bar.label)).fold(labels.len(), usize::max);
    let right = bars.iter().map(|bar| bar.figure.len()).fold(figures.len(), usize::max);
    let width = look.width.saturating_sub(left + right + 3).min(40);
    if heading.is_some() {
        page.row(Tone::Strong, format!("{labels:>left$} {:width$} {figures:>right$}", ""));
    }
    for bar in bars {
        let label = table::padding(&bar.label, left) + &bar.label;
        page.row(
            Tone::Plain,
            format!("{label} {} {:>right$}", meter(look, bar.value / full, width), bar.figure),
        );
    }
    notes.iter().for_each(|note| page.prose(Tone::Aside, note.as_str()));
}

fn draw_curves(Curves { heading, places, curves, .. }: &Curves, page: &mut Page) {
    let mut rows = vec![table::row(heading, curves.iter().map(|curve| &curve.name))];
    for (index, place) in places.iter().enumerate() {
        let label = format!("{place:>0$}", heading.len());
        rows.push(table::row(label, curves.iter().map(|curve| &curve.figures[index])));
    }
    table::draw(page, &rows);
}

fn draw_course(course: &ValuesOverTime, axis: &Axis, page: &mut Page) {
    let ValuesOverTime { ref values, bottom, top, ref turns, ref marks } = *course;
    // Odd, so that a row lies at the middle.
    let height = 7;
    let look = page.look;
    let label =
        |value| if axis.percent { format!("{:.0}%", 100.0 * value) } else { trimmed(value, 1) };
    let fills: Vec<char> = if look.unicode { " ▁▂▃▄▅▆▇█" } else { " .:#" }.chars().collect();
    let line = if look.unicode { '│' } else { '|' };
    let level = |row: usize| bottom + (top - bottom) * row as f64 / (height - 1) as f64;
    let middle = height / 2;
    let least = if turns.is_empty() { 0 } else { "turn".len() };
    let labels = [0, middle, height - 1].map(|row| label(level(row)).len());
    let margin = labels.into_iter().fold(least, usize::max);
    let columns = (3 * values.len()).min(look.width.saturating_sub(margin + 3)).max(2);
    for row in (0..height).rev() {
        let cell = |column: usize| {
            let last = values.len() - 1;
            let value =
                values[if column + 1 == columns { last } else { column * values.len() / columns }];
            let filled =
                ((value - bottom) / (top - bottom) * height as f64 - row as f64).clamp(0.0, 1.0);
            // The lowest value still leaves a mark.
            let least = usize::from(row == 0);
            fills[((filled * (fills.len() - 1) as f64).round() as usize).max(least)]
        };
        let cells: String = (0..columns).map(cell).collect();
        let mark = if row == 0 || row == middle || row == height - 1 {
            label(level(row))
        } else {
            String::new()
        };
        page.spans(vec![
            (Tone::Plain, format!("{mark:>margin$} {line}")),
            (Tone::Aside, cells.trim_end().into()),
        ]);
    }
    if !marks.is_empty() {
        let mut row = vec![' '; columns];
        for place in marks {
            row[(place * columns).div_ceil(values.len()).min(columns - 1)] =
                if look.unicode { '▲' } else { '^' };
        }
        let row = String::from_iter(row);
        page.row(Tone::Bad, format!("{:width$}{}", "costly", row.trim_end(), width = margin + 2));
    }
    if !turns.is_empty() {
        let mut numbers = String::new();
        for (turn, place) in (1..).zip(turns) {
            let column = (place * columns).div_ceil(values.len());
            if numbers.is_empty() || column > numbers.len() && column + 2 < columns {
                numbers = format!("{numbers:column$}{turn}");
            }
        }
        page.row(Tone::Plain, format!("{:width$}{numbers}", "turn", width = margin + 2));
    }
}

fn draw_grid(grid: &Grid, page: &mut Page) {
    let is_shown = |place: &u32| place.is_multiple_of(grid.every);
    let word = |shade: &HeatMapCell| match shade {
        HeatMapCell::Blank => String::new(),
        HeatMapCell::Number(number) => number.to_string(),
        HeatMapCell::Word(word, _) => (*word).into(),
    };
    let mut rows = vec![table::row("", grid.columns.iter().filter(|column| is_shown(column)))];
    for (row, cells) in grid.rows.iter().zip(&grid.cells).filter(|(row, _)| is_shown(row)) {
        let cells = grid.columns.iter().zip(cells).filter(|(column, _)| is_shown(column));
        rows.push(table::row(row, cells.map(|(_, shade)| word(shade))));
    }
    table::draw(page, &rows);
}
