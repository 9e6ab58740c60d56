//! Dice, in the colour of their seat.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Canvas, centred, inset, take_columns};
use crate::contract::scene::{ShownDie, ShownFace};
use crate::play::board::input::ClickTarget;
use crate::play::board::theme;
use crate::plumbing::pips;

/// The height of each size of dice, in rows: a figure with a word under it, pips, or large pips.
pub const HEIGHTS: [u16; 3] = [2, 5, 7];

/// A row of dice, with the player's marks and cursor.
pub struct Tray<'a> {
    pub dice: &'a [ShownDie],
    /// Which dice are marked to keep, if the player is marking any.
    pub marks: Option<&'a [bool]>,
    pub cursor: Option<ClickTarget>,
    pub lit: Option<ClickTarget>,
}

impl Tray<'_> {
    /// The columns of one die and the gap after it.
    pub fn step(area: Rect) -> u16 {
        match (area.height, area.width) {
            (7.., _) => 14,
            (5.., 50..) => 10,
            (5.., _) => 8,
            _ => 6,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let step = Self::step(area);
        // Of a very long turn, the latest dice matter most.
        let left_out = self.dice.len().saturating_sub(usize::from((area.width + 1) / step));
        let mut room = centred(area, (self.dice.len() - left_out) as u16 * step, area.height);
        for (index, die) in self.dice.iter().enumerate().skip(left_out) {
            let place = Rect { width: step - 1, ..take_columns(&mut room, step) };
            let word = match self.marks {
                Some(marks) => (marks.get(index) == Some(&true)).then_some("keep"),
                None => die.held.then_some("held"),
            };
            let colour = match die.face {
                _ if word.is_some() => theme::GOLD,
                ShownFace::Blank => theme::GREY,
                _ => theme::seat(die.seat),
            };
            let target = Some(ClickTarget::Die(index));
            draw(canvas, place, die.face, colour, self.lit == target);
            if self.lit == target {
                canvas.lit = Some(centred(place, 1, 1).as_position());
            }
            if self.cursor == target && self.lit != target {
                draw_pointer(canvas, place);
            }
            if let (Some(word), Some(row)) = (word, place.rows().next_back()) {
                if place.height > 2 && canvas.unicode {
                    // The die grows a foot, to stand out by its shape as well.
                    canvas.put(row, "▐");
                    canvas.put(row, Line::from("▌").right_aligned());
                    canvas.clear(inset(row, 1, 0));
                    canvas
                        .put(inset(row, 1, 0), Line::styled(word, theme::solid(colour)).centered());
                } else {
                    canvas.put(row, Line::from(Span::styled(word, theme::KEPT)).centered());
                }
            }
            canvas.click_areas.targets.push((place, ClickTarget::Die(index)));
        }
    }
}

/// Points at the die in `area`, without highlighting it.
fn draw_pointer(canvas: &mut Canvas, area: Rect) {
    let pointer = match area.height {
        5.. => Line::from(Span::styled(canvas.glyph("▼", "v"), theme::TITLE)).centered(),
        _ => Line::from(Span::styled(">", theme::TITLE)),
    };
    canvas.put(area, pointer);
}

/// Draws one die that fills `area`, with a ring round it if it is highlighted.
pub fn draw(canvas: &mut Canvas, area: Rect, face: ShownFace, colour: Color, is_lit: bool) {
    let solid = theme::solid(colour);
    if area.height < 5 {
        let [left, right] = if is_lit { ["[", "]"] } else { [" ", " "] };
        return canvas.put(area, vec![left.into(), tile(face, colour), right.into()]);
    }
    let inner = inset(area, 1, 1);
    if canvas.unicode && is_lit && !canvas.color {
        Block::bordered().border_type(BorderType::Double).render(area, canvas.buffer);
    } else if canvas.unicode {
        // Half blocks make a square face, and leave a margin that the ring can fill.
        let ring = if is_lit { theme::ink(colour).bg(theme::RING) } else { theme::ink(colour) };
        let across = usize::from(inner.width);
        let mut rows = vec![format!("▐{:across$}▌", ""); inner.height.into()];
        rows.insert(0, format!("▗{}▖", "▄".repeat(across)));
        rows.push(format!("▝{}▘", "▀".repeat(across)));
        canvas.lines(area, rows.into_iter().map(|row| Span::styled(row, ring).into()));
    } else {
        canvas.border(area, if is_lit { Style::new().reversed() } else { theme::ink(colour) });
    }
    let pip = canvas.glyph("●", "o");
    let gap = if inner.height > 3 { "  " } else { " " };
    let row = |place: usize| match face {
        ShownFace::Pips(pips) => pips::row(pips, place, pip, gap),
        ShownFace::Down if place == 1 => "?".into(),
        _ => String::new(),
    };
    let mut rows = vec![row(0), row(1), row(2)];
    if inner.height > 3 {
        rows.insert(2, String::new());
        rows.insert(1, String::new());
    }
    canvas.buffer.set_style(inner.intersection(canvas.buffer.area), solid);
    canvas.lines(inner, rows.into_iter().map(|row| Line::styled(row, solid).centered()));
}

/// A die within a line of text.
pub fn tile(face: ShownFace, colour: Color) -> Span<'static> {
    let text = match face {
        ShownFace::Pips(pips) => format!(" {pips} "),
        ShownFace::Down => " ? ".into(),
        ShownFace::Blank => "   ".into(),
    };
    Span::styled(text, theme::solid(colour))
}

/// As many of the last of `faces` as fit in `room` columns.
pub fn tiles(faces: &[ShownFace], colour: Color, room: u16) -> Line<'static> {
    let left_out = faces.len().saturating_sub(usize::from(room / 4));
    faces[left_out..].iter().flat_map(|&face| [tile(face, colour), " ".into()]).collect()
}
