//! A scorecard, in two halves with a column for each seat.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Canvas, inset, take_columns, take_rows, widest, width};
use crate::contract::scene::{Card, Cell, LongAndShort, Row};
use crate::play::board::input::ClickTarget;
use crate::play::board::{names, theme};

/// The least column width at which long labels are used.
const ROOMY: u16 = 6;
/// The least column width that holds a total.
const TOTAL: u16 = 5;
/// The least column width of all. If the columns would be narrower, only one seat is shown.
const LEAST: u16 = 3;

pub struct CardWidget<'a> {
    pub card: &'a Card,
    pub names: &'a [String],
    pub mover: Option<usize>,
    pub lit: Option<ClickTarget>,
    /// The box whose points are being asked for.
    pub writing: Option<ClickTarget>,
    /// A few words under the first half.
    pub footer: &'a str,
}

/// How the card's width is shared out among its labels and the seats' columns.
struct Widths {
    long_labels: bool,
    labels: [u16; 2],
    columns: Vec<Column>,
}

#[derive(Clone, Copy)]
struct Column {
    seat: usize,
    width: u16,
}

impl Widths {
    fn narrowest(&self) -> u16 {
        self.columns.iter().map(|column| column.width).min().unwrap_or(0)
    }
}

impl CardWidget<'_> {
    pub fn height(&self, width: u16, framed: bool) -> u16 {
        let strip =
            if self.needs_strip(&self.plan(width, framed)) { self.strip_rows(width) } else { 0 };
        2 + self.card.halves[0].rows.len() as u16 + strip
    }

    fn strip_rows(&self, width: u16) -> u16 {
        if self.names.len() as u16 * 7 > width { 2 } else { 1 }
    }

    /// Whether the totals need a row of their own.
    fn needs_strip(&self, plan: &Widths) -> bool {
        plan.narrowest() < TOTAL || plan.columns.len() < self.names.len()
    }

    fn plan(&self, width: u16, framed: bool) -> Widths {
        let plan = |long_labels, seats: Vec<usize>| {
            let labels = self.card.halves.each_ref().map(|half| {
                widest(
                    half.rows
                        .iter()
                        .map(|row| if long_labels { &row.label.long } else { &row.label.short }),
                )
            });
            // The `+` before a possible score takes one more column in each half.
            let room =
                width.saturating_sub(labels[0] + labels[1] + 2 + if framed { 8 } else { 1 }) / 2;
            Widths { long_labels, labels, columns: self.columns(&seats, room) }
        };
        let all = || (0..self.names.len()).collect();
        let leader = self.contenders().rev().max_by_key(|&seat| self.card.totals[seat]);
        match (plan(true, all()), plan(false, all())) {
            (long, _) if long.narrowest() >= ROOMY && self.has_whole_names(&long) => long,
            (_, short) if short.narrowest() >= LEAST => short,
            _ => plan(false, self.mover.or(leader).into_iter().collect()),
        }
    }

    /// Shares `room` among the seats' columns: equally if it can, or else short names give way.
    fn columns(&self, seats: &[usize], room: u16) -> Vec<Column> {
        let equal = widest(self.names).max(6) + 2;
        let mut columns: Vec<_> = seats.iter().map(|&seat| Column { seat, width: equal }).collect();
        for _ in room..equal * seats.len() as u16 {
            let spare = |column: &Column| {
                column.width.saturating_sub((width(&self.names[column.seat]) + 1).max(TOTAL))
            };
            let loosest = columns.iter_mut().max_by_key(|column| (spare(column) > 0, column.width));
            loosest.into_iter().for_each(|column| column.width -= 1);
        }
        // Columns that are too narrow for any name look best equal.
        let narrowest = room / seats.len() as u16;
        if narrowest < TOTAL {
            columns.iter_mut().for_each(|column| column.width = narrowest);
        }
        columns
    }

    fn has_whole_names(&self, plan: &Widths) -> bool {
        plan.columns.iter().all(|column| width(&self.names[column.seat]) < column.width)
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let plan = self.plan(area.width, canvas.framed);
        let mut halves = take_rows(&mut area, 2 + self.card.halves[0].rows.len() as u16);
        let first = (halves.width + plan.labels[0]).saturating_sub(plan.labels[1]) / 2;
        let left = take_columns(&mut halves, first);
        take_columns(&mut halves, u16::from(!canvas.framed));
        self.draw_half(canvas, left, 0, &plan);
        self.draw_half(canvas, halves, 1, &plan);
        if self.needs_strip(&plan) {
            let in_a_row = self.names.len().div_ceil(self.strip_rows(area.width).into());
            let room = (usize::from(area.width) / in_a_row).saturating_sub(5).max(2);
            let names = names::distinct(self.names, room, canvas.unicode);
            let total = |(seat, name): (usize, &String)| {
                Span::styled(format!("{name} {} ", self.card.totals[seat]), self.ink(seat))
            };
            let totals: Vec<_> = names.iter().enumerate().map(total).collect();
            canvas.lines(
                area,
                totals.chunks(in_a_row).map(|row| Line::from(row.to_vec()).centered()),
            );
        }
    }

    fn draw_half(&self, canvas: &mut Canvas, area: Rect, half: usize, plan: &Widths) {
        let title = self.card.halves[half].title;
        canvas.frame(area, title, theme::FAINT);
        let mut area = inset(area, if canvas.framed { 2 } else { 0 }, 0);
        let heading = take_rows(&mut area, 1);
        let unicode = canvas.unicode;
        self.draw_cells(canvas, heading, plan, |Column { seat, width }| {
            let mut names =
                names::distinct(self.names, usize::from(width.saturating_sub(1)), unicode);
            Span::styled(names.swap_remove(seat), self.ink(seat))
        });

        for (index, row) in self.card.halves[half].rows.iter().enumerate() {
            let place = take_rows(&mut area, 1);
            let target = ClickTarget::Row { half, row: index };
            self.draw_row(canvas, place, row, plan.labels[half], plan);
            if self.card.offers(row) {
                canvas.click_areas.targets.push((place, target));
            }
            for (seat, cell) in self.cells(place, plan) {
                if self.card.fix(row, seat).is_some() {
                    canvas
                        .click_areas
                        .targets
                        .push((cell, ClickTarget::Filled { half, row: index, seat }));
                } else if self.mover.is_some_and(|mover| mover != seat) {
                    canvas.click_areas.targets.push((cell, ClickTarget::OutOfTurn));
                }
            }
            if self.writing == Some(target) {
                canvas.buffer.set_style(place, self.ink(self.mover.unwrap_or(0)).underlined());
            }
            if self.lit == Some(target) {
                canvas.buffer.set_style(place, theme::solid(theme::seat(self.mover.unwrap_or(0))));
                canvas.lit = Some(place.as_position());
            }
        }

        let edge = Rect { x: area.x.saturating_sub(u16::from(canvas.framed)), ..area };
        let padded = |text: &str| if canvas.framed { format!(" {text} ") } else { text.into() };
        if half == 0 && !self.footer.is_empty() {
            canvas.put(edge, Span::styled(padded(self.footer), self.ink(self.mover.unwrap_or(0))));
        } else if half == 1 && !self.needs_strip(plan) {
            canvas.put(edge, Span::styled(padded("Total"), theme::TITLE));
            let totals = &self.card.totals;
            let star = canvas.glyph("★", "*");
            self.draw_cells(canvas, area, plan, |Column { seat, .. }| {
                let leads =
                    self.contenders().filter(|&other| totals[other] >= totals[seat]).eq([seat]);
                let mark = if leads && self.contenders().count() > 1 { star } else { "" };
                Span::styled(format!("{mark}{}", totals[seat]), self.ink(seat).bold())
            });
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: &Row, labels: u16, plan: &Widths) {
        let label = if plan.long_labels { &row.label.long } else { &row.label.short };
        let is_spent = self
            .mover
            .is_some_and(|seat| matches!(row.cells[seat], Cell::Filled(_) | Cell::Fresh(_)));
        canvas.put(
            area,
            Span::styled(label.as_str(), if is_spent { theme::FAINT } else { theme::PLAIN }),
        );
        let mut between = area;
        take_columns(&mut between, labels + 2);
        if between.width >= 14 + plan.columns.iter().map(|column| column.width).sum::<u16>() {
            canvas.put(between, Span::styled(row.rule, theme::FAINT));
        }
        // A row uses the long form in every column, or the short form in every column.
        let is_roomy = plan.columns.iter().all(|column| {
            row.cells[column.seat].text().is_none_or(|text| width(&text.long) < column.width)
        });
        let fitted = |text: &LongAndShort| if is_roomy { &text.long } else { &text.short }.clone();
        let dot = canvas.glyph("·", ".");
        let cross = canvas.glyph("×", "x");
        self.draw_cells(canvas, area, plan, |column| match &row.cells[column.seat] {
            Cell::Open => Span::styled(dot, theme::FAINT),
            Cell::Abandoned => Span::styled(cross, theme::FAINT),
            Cell::OfferOfZero => Span::styled("+0", theme::FAINT),
            Cell::Offer(text) => Span::styled(fitted(text), self.ink(column.seat)),
            Cell::Filled(text) => Span::raw(fitted(text)),
            Cell::Fresh(text) => Span::styled(fitted(text), theme::STRONG.underlined()),
            Cell::Pending(text) => Span::styled(fitted(text), theme::FAINT),
            Cell::Earned(text) => Span::styled(fitted(text), theme::BEST),
        });
    }

    /// Puts each seat's `cell` at the right of its column. A space on each side parts it from a
    /// frame.
    fn draw_cells(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        plan: &Widths,
        cell: impl Fn(Column) -> Span<'static>,
    ) {
        // What lies between a cell and the one to its right.
        let mut gap = u16::MAX;
        for (&column, (_, whole)) in plan.columns.iter().rev().zip(self.cells(area, plan)) {
            let cell = cell(column);
            let size = cell.width() as u16;
            let place = Rect { x: whole.right().saturating_sub(size), width: size, ..whole };
            let after = u16::from(canvas.framed && gap > 0);
            canvas.clear(Rect { x: place.x.saturating_sub(1), width: 1 + size + after, ..place });
            canvas.put(place, cell);
            gap = column.width.saturating_sub(size);
        }
    }

    /// Each seat's part of a row, from the right.
    fn cells(&self, row: Rect, plan: &Widths) -> Vec<(usize, Rect)> {
        let mut right = row.right();
        let cell = |&Column { seat, width }: &Column| {
            let for_sign = u16::from(self.mover == Some(seat) && width == LEAST);
            let x = right.saturating_sub(width + for_sign);
            let place = Rect { x, width: right - x, height: row.height.min(1), ..row };
            right = x;
            (seat, place)
        };
        plan.columns.iter().rev().map(cell).collect()
    }

    /// The seats that have not left.
    fn contenders(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.names.len()).filter(|seat| !self.card.leavers.contains(seat))
    }

    fn ink(&self, seat: usize) -> Style {
        if self.card.leavers.contains(&seat) {
            return theme::FAINT;
        }
        let style = theme::ink(theme::seat(seat));
        if self.mover == Some(seat) { style.bold() } else { style }
    }
}
