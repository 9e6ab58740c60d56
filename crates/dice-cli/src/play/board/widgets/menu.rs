//! A menu, under its question.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, centred, dice, take_columns, take_rows, widest, width};
use crate::contract::scene::ShownFace;
use crate::play::board::input::ClickTarget;
use crate::play::board::theme;
use crate::play::front::Item;
use crate::plumbing::table::clipped;

pub const BANNER: u16 = 6;
/// The columns for the key that chooses a row.
const KEY: u16 = 3;
/// The fewest columns in which a summary is worth starting.
const SHORTEST_SUMMARY: u16 = 30;

/// Draws the banner above the menu: a die of each face, as far as they fit.
pub fn draw_banner(canvas: &mut Canvas, area: Rect) {
    let count = (area.width / 10).min(6);
    let mut room = centred(Rect { height: BANNER - 1, ..area }, 10 * count, BANNER);
    for pips in 1..=count {
        let place = Rect { width: 9, ..take_columns(&mut room, 10) };
        dice::draw(
            canvas,
            place,
            ShownFace::Pips(pips.into()),
            theme::seat(usize::from(pips) - 1),
            false,
        );
    }
}

/// The columns that are left for the summaries, beside the keys and the names.
fn summary_room(items: &[Item], width: u16) -> u16 {
    width.saturating_sub(KEY + widest(items.iter().map(|item| &item.name)) + 2)
}

/// Whether every summary fits beside its name. If not, the highlighted row's summary also goes
/// under the list.
fn is_wide(items: &[Item], width: u16) -> bool {
    widest(items.iter().map(|item| &item.summary)) <= summary_room(items, width)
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
        canvas.put(
            take_columns(&mut row, KEY),
            Span::styled(format!("{:>2}", item.key), theme::FAINT),
        );
        canvas.put(
            take_columns(&mut row, names + 2),
            Span::styled(item.name.as_str(), theme::STRONG),
        );
        if width(&item.summary) <= row.width && (is_wide || row.width >= SHORTEST_SUMMARY) {
            canvas.put(row, item.summary.as_str());
        } else if row.width >= SHORTEST_SUMMARY {
            canvas.put(row, clipped(&item.summary, usize::from(row.width - 4)) + " ...");
        }
        if lit == Some(index) {
            canvas.buffer.set_style(whole, theme::solid(theme::seat(0)));
            canvas.lit = Some(whole.as_position());
            chosen = &item.summary;
        }
        canvas.click_areas.targets.push((whole, ClickTarget::Button(index)));
    }
    if !is_wide {
        let lines = textwrap::wrap(chosen, usize::from(area.width).max(1));
        canvas.lines(area, lines.into_iter().map(|line| Line::styled(line, theme::FAINT)));
    }
}
