//! A menu, under its question.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, centred, dice, take_columns, take_rows, widest};
use crate::front::Item;
use crate::front::board::input::Target;
use crate::front::board::theme;
use crate::ui::scene::Face;

pub const BANNER: u16 = 6;

/// Six dice, one of each face.
pub fn draw_banner(canvas: &mut Canvas, area: Rect) {
    let count = (area.width / 10).min(6);
    let mut room = centred(Rect { height: BANNER - 1, ..area }, 10 * count, BANNER);
    for pips in 1..=count {
        let place = Rect { width: 9, ..take_columns(&mut room, 10) };
        dice::draw(
            canvas,
            place,
            Face::Pips(pips.into()),
            theme::seat(usize::from(pips) - 1),
            false,
        );
    }
}

/// Where the summaries do not fit beside the names, that of the lit row goes under the list.
fn is_wide(items: &[Item], width: u16) -> bool {
    widest(items.iter().map(|item| &item.name)) + widest(items.iter().map(|item| &item.summary)) + 5
        <= width
}

pub fn height(items: &[Item], width: u16) -> u16 {
    items.len() as u16 + if is_wide(items, width) { 0 } else { 2 }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, items: &[Item], lit: Option<usize>) {
    let names = widest(items.iter().map(|item| &item.name));
    let is_wide = is_wide(items, area.width);
    let mut chosen = "";
    for (index, item) in items.iter().enumerate() {
        let whole = take_rows(&mut area, 1);
        let mut row = whole;
        canvas.put(take_columns(&mut row, 3), Span::styled(format!(" {}", item.key), theme::FAINT));
        canvas.put(
            take_columns(&mut row, names + 2),
            Span::styled(item.name.as_str(), theme::STRONG),
        );
        if is_wide {
            canvas.put(row, item.summary.as_str());
        }
        if lit == Some(index) {
            canvas.buffer.set_style(whole, theme::solid(theme::seat(0)));
            chosen = &item.summary;
        }
        canvas.spots.targets.push((whole, Target::Button(index)));
    }
    if !is_wide {
        let lines = textwrap::wrap(chosen, usize::from(area.width).max(1));
        canvas.lines(area, lines.into_iter().map(|line| Line::styled(line, theme::FAINT)));
    }
}
