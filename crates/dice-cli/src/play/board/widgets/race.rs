//! Scores drawn as a race to the goal, with a track for each seat.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, dice, take_columns, take_rows, widest};
use crate::contract::scene::{Race, Track};
use crate::play::board::{names, theme};

/// The columns for the figure after a track.
const FIGURE: u16 = 6;
/// The columns for the note after a track's figure.
const NOTE: u16 = 17;
/// The columns to keep for a track, however long the names are.
const SHORTEST_TRACK: u16 = 22;

/// Draws the tracks, with a pointer at that of `mover`.
pub fn draw(canvas: &mut Canvas, area: Rect, race: &Race, mover: Option<usize>) {
    let mut area = canvas.frame(area, &race.title, theme::FAINT);
    let count = race.tracks.len() as u16;
    let rows = (area.height + 1) / count.max(1);
    let names: Vec<_> = race.tracks.iter().map(|track| track.name.clone()).collect();
    let room = area.width.saturating_sub(SHORTEST_TRACK + FIGURE + 3).max(area.width / 4);
    let names = names::distinct(&names, usize::from(room).max(2), canvas.unicode);
    if rows > 2 {
        take_rows(&mut area, 1);
    }
    for (index, (track, name)) in race.tracks.iter().zip(&names).enumerate() {
        let mut both = take_rows(&mut area, rows.clamp(1, 3));
        let mut row = take_rows(&mut both, 1);
        let colour = theme::ink(theme::seat(track.seat));
        let pointer = if mover == Some(index) { canvas.glyph("▸", ">") } else { " " };
        let heading = take_columns(&mut row, widest(&names) + 3);
        canvas.put(heading, Span::styled(format!("{pointer} {name}"), colour.bold()));

        let note = if row.width > 45 { NOTE } else { 0 };
        let length = row.width.saturating_sub(FIGURE + note);
        let place = take_columns(&mut row, length);
        canvas.put(place, bar(canvas, track, length.saturating_sub(1)));
        let figure = Line::styled(track.figure.as_str(), theme::STRONG).right_aligned();
        canvas.put(take_columns(&mut row, FIGURE), figure);
        canvas.put(row, Span::styled(format!("  {}", track.note), theme::FAINT));

        take_columns(&mut both, heading.width);
        let faces = track.faces.as_deref().unwrap_or_default();
        canvas.put(both, dice::tiles(faces, theme::seat(track.seat), both.width));
    }
}

fn bar(canvas: &Canvas, track: &Track, length: u16) -> Line<'static> {
    // Any share above 0 takes a column, and only the goal fills the track.
    let columns = |share: f64| match share {
        ..=0.0 => 0,
        1.0.. => length.into(),
        _ => ((share * f64::from(length)) as usize).max(1).min(length.into()),
    };
    let (won, reached) = (columns(track.won), columns(track.won + track.in_doubt));
    let colour = theme::ink(theme::seat(track.seat));
    Line::from(vec![
        Span::styled(canvas.glyph("■", "#").repeat(won), colour),
        Span::styled(canvas.glyph("□", "=").repeat(reached - won), colour),
        Span::styled(canvas.glyph("·", ".").repeat(usize::from(length) - reached), theme::FAINT),
        Span::styled(canvas.glyph("┃", "|"), theme::KEPT),
    ])
}
