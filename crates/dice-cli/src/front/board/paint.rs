//! The parts of a scene, as styled lines of a given width.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::display_width;

use super::controls::Target;
use crate::ui::chart::meter;
use crate::ui::look::{Look, Tone};
use crate::ui::pips;
use crate::ui::scene::{Button, Card, Cell, Lane, Row, Scene, Sheet};
use crate::ui::table::{clipped, padding};

pub type Lines = Vec<Line<'static>>;

/// The widest that a name is shown.
const NAME: usize = 12;
/// The lines of dice with pips, and of the marks under them.
pub const TALL_DICE: usize = 6;

pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        Tone::Good => Style::new().green().bold(),
        Tone::Bad => Style::new().red(),
        Tone::Aside => Style::new().cyan(),
    }
}

pub struct Painter<'a> {
    pub look: Look,
    pub scene: &'a Scene,
    /// The seat to move.
    pub mover: Option<usize>,
    pub focus: Option<Target>,
}

impl Painter<'_> {
    pub fn sheet(&self) -> Lines {
        match &self.scene.sheet {
            Sheet::Blank => Vec::new(),
            Sheet::Race(lanes) => self.race(lanes),
            Sheet::Card(card) => [self.card(card), self.totals(card)].concat(),
            Sheet::Menu => self.menu(),
        }
    }

    fn menu(&self) -> Lines {
        let item = |(index, button): (usize, &Button)| {
            let lines = textwrap::wrap(
                &button.label,
                textwrap::Options::new(self.look.width).subsequent_indent("   "),
            );
            let style = self.highlighted(Target::Button(index), Style::new());
            lines
                .iter()
                .map(|line| Line::from(Span::styled(line.to_string(), style)))
                .collect::<Lines>()
        };
        self.scene.buttons.iter().enumerate().flat_map(item).collect()
    }

    pub fn buttons(&self) -> Lines {
        if self.scene.buttons.is_empty() || matches!(self.scene.sheet, Sheet::Menu) {
            return Vec::new();
        }
        let button = |(index, button): (usize, &Button)| {
            let style = self.highlighted(Target::Button(index), Style::new());
            [Span::styled(format!("[ {} ]", button.label), style), " ".into()]
        };
        vec![self.scene.buttons.iter().enumerate().flat_map(button).collect()]
    }

    fn highlighted(&self, target: Target, style: Style) -> Style {
        if self.focus == Some(target) { style.reversed() } else { style }
    }

    fn seat_style(&self, seat: usize) -> Style {
        style(if self.mover == Some(seat) { Tone::Strong } else { Tone::Plain })
    }

    fn race(&self, lanes: &[Lane]) -> Lines {
        let widest = |text: fn(&Lane) -> &str| {
            lanes.iter().map(|lane| display_width(text(lane))).max().unwrap_or(0)
        };
        let names = widest(|lane| &lane.name).min((self.look.width / 3).clamp(NAME, 24));
        // Room for a score to grow, so that the columns stay put.
        let figures = widest(|lane| &lane.figure).max(7);
        let bar = self.look.width.saturating_sub(names + figures + 19).min(24);
        // A stub of a bar says nothing.
        let bar = if bar < 5 { 0 } else { bar };
        let line = |(seat, lane): (usize, &Lane)| {
            let name = shortened(&lane.name, names);
            let pointer = if self.mover == Some(seat) { '>' } else { ' ' };
            let room = self.look.width.saturating_sub(names + bar + figures + 6);
            let whole = format!("{}{}", lane.note, lane.detail);
            let note = if display_width(&whole) <= room { whole } else { lane.note.clone() };
            Line::from(vec![
                Span::styled(
                    format!("{pointer} {name}{} ", padding(&name, names)),
                    self.seat_style(seat),
                ),
                Span::styled(meter(self.look, lane.share, bar), style(Tone::Aside)),
                Span::styled(format!(" {:>figures$}  ", lane.figure), self.seat_style(seat)),
                note.into(),
            ])
        };
        lanes.iter().enumerate().map(line).collect()
    }

    /// Both halves, with a column for every seat if they fit, or else for the seat to move.
    fn card(&self, card: &Card) -> Lines {
        let labels = card
            .halves
            .each_ref()
            .map(|rows| rows.iter().map(|row| row.label.len()).max().unwrap_or(0));
        let room = self.look.width.saturating_sub(labels[0] + labels[1] + 2);
        // The left half holds sums of three digits, and the right half has two at most.
        let seats: Vec<usize> = if room / card.names.len() >= 4 + 3 {
            (0..card.names.len()).collect()
        } else {
            let leader = (0..card.totals.len()).rev().max_by_key(|&seat| card.totals[seat]);
            self.mover.or(leader).into_iter().collect()
        };
        let both = (room / seats.len()).min(2 * (NAME + 1));
        let widths = [both.div_ceil(2), both / 2];

        let heading = |half: usize| {
            let name = |&seat: &usize| {
                let name = shortened(&card.names[seat], widths[half].saturating_sub(1));
                Span::styled(padding(&name, widths[half]) + &name, self.seat_style(seat))
            };
            [" ".repeat(labels[half]).into()].into_iter().chain(seats.iter().map(name)).collect()
        };
        let row = |half: usize, index: usize| -> Vec<Span> {
            let Some(Row { label, cells }) = card.halves[half].get(index) else {
                return Vec::new();
            };
            let target = Target::Row { half, row: index };
            let label = Span::styled(
                format!("{label:0$}", labels[half]),
                self.highlighted(target, Style::new()),
            );
            let cells = seats.iter().flat_map(|&seat| self.cell(cells[seat], widths[half], target));
            [label].into_iter().chain(cells).collect()
        };
        let beside =
            |left: Vec<Span<'static>>, right| Line::from([left, vec!["  ".into()], right].concat());
        let rows = (0..card.halves[0].len()).map(|index| beside(row(0, index), row(1, index)));
        [beside(heading(0), heading(1))].into_iter().chain(rows).collect()
    }

    fn cell(&self, cell: Cell, width: usize, row: Target) -> [Span<'static>; 2] {
        // In a narrow column a sign would touch the figure before it.
        let plus = if width > 3 { "+" } else { "" };
        let (text, style) = match cell {
            Cell::Open => ("-".into(), Style::new().dim()),
            Cell::Offer(0) => (format!("{plus}0"), self.highlighted(row, style(Tone::Aside).dim())),
            Cell::Offer(points) => {
                (format!("{plus}{points}"), self.highlighted(row, style(Tone::Aside).bold()))
            }
            Cell::Filled(points) => (points.to_string(), Style::new()),
            Cell::Fresh(points) => (points.to_string(), Style::new().underlined()),
        };
        [padding(&text, width).into(), Span::styled(text, style)]
    }

    /// Every seat's total, in two lines at most.
    fn totals(&self, card: &Card) -> Lines {
        const LEAD: &str = "total ";
        let room = self.look.width.saturating_sub(LEAD.len());
        let in_a_line = if room / card.names.len() >= 8 {
            card.names.len()
        } else {
            card.names.len().div_ceil(2)
        };
        let total = |seat: usize| {
            let name = shortened(&card.names[seat], (room / in_a_line).saturating_sub(6).min(NAME));
            Span::styled(format!("  {name} {}", card.totals[seat]), self.seat_style(seat))
        };
        let totals: Vec<_> = (0..card.names.len()).map(total).collect();
        let leads = [LEAD.to_owned(), " ".repeat(LEAD.len())];
        leads
            .into_iter()
            .zip(totals.chunks(in_a_line))
            .map(|(lead, totals)| Line::from([&[lead.into()], totals].concat()))
            .collect()
    }

    /// The dice in one row, as pictures if `tall` and they fit, and under them what is `marked`.
    pub fn dice(&self, tall: bool, marked: &[bool], mark: &str) -> Lines {
        let faces = &self.scene.dice;
        let inner = pips::INNER_WIDTHS
            .into_iter()
            .find(|inner| tall && (inner + 3) * faces.len() <= self.look.width);
        let picture = |&face: &u32| match inner {
            Some(inner) => pips::die(self.look, face, inner).into(),
            None if marked.is_empty() => vec![format!("[{face}]")],
            None => vec![format!("[ {face} ]")],
        };
        let mut pictures: Vec<(usize, Vec<String>)> =
            faces.iter().map(picture).enumerate().collect();
        let mut lines = vec![Line::default(); if inner.is_some() { TALL_DICE } else { 2 }];
        // Of a very long turn, the latest dice matter most.
        let width = |pictures: &[(usize, Vec<String>)]| {
            pictures.iter().map(|(_, rows)| display_width(&rows[0]) + 1).sum::<usize>()
        };
        if width(&pictures) > self.look.width {
            lines[0].push_span("... ");
            while !pictures.is_empty() && width(&pictures) + 4 > self.look.width {
                pictures.remove(0);
            }
        }
        for (die, mut rows) in pictures {
            let is_marked = marked.get(die) == Some(&true);
            let plain = style(if is_marked { Tone::Good } else { Tone::Plain });
            let width = display_width(&rows[0]);
            rows.push(format!("{:^width$}", if is_marked { mark } else { "" }));
            let under = rows.len() - 1;
            for (index, (line, row)) in lines.iter_mut().zip(rows).enumerate() {
                let style =
                    if index == under { plain } else { self.highlighted(Target::Die(die), plain) };
                line.extend([Span::styled(row, style), " ".into()]);
            }
        }
        lines.resize(if tall { TALL_DICE } else { 2 }, Line::default());
        lines
    }
}

/// A name in at most `width` columns. It keeps what tells it apart: the number of "Computer 3",
/// the noun of "The computer", or the initial of a last name.
fn shortened(name: &str, width: usize) -> String {
    match name.rsplit_once(' ') {
        _ if display_width(name) <= width => name.into(),
        Some((word, number)) if number.parse::<u8>().is_ok() => {
            clipped(word, width.saturating_sub(number.len())) + number
        }
        Some(("The", noun)) => clipped(noun, width),
        Some((first, last)) if width > 1 => {
            let initial = clipped(&last.chars().take(1).collect::<String>(), width - 1);
            clipped(first, width - display_width(&initial)) + &initial
        }
        _ => clipped(name, width),
    }
}
