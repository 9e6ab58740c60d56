//! Tables that fit the window.

use textwrap::core::display_width;

use super::look::Tone;
use super::page::Page;

/// Draws `rows`, the first as a heading. Columns that do not fit go on in another table below,
/// which repeats the first column.
pub fn draw(page: &mut Page, rows: &[Vec<String>]) {
    let width =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let mut columns = (1..widths.len()).peekable();
    while let Some(first) = columns.next() {
        let mut part = vec![first];
        let used =
            |part: &[usize]| part.iter().fold(widths[0], |used, &column| used + 2 + widths[column]);
        while let Some(column) =
            columns.next_if(|&next| used(&part) + 2 + widths[next] <= page.look.width)
        {
            part.push(column);
        }
        for (index, row) in rows.iter().enumerate() {
            let mut line = row[0].clone() + &padding(&row[0], widths[0]);
            line.extend(part.iter().map(|&column| {
                format!("  {}{}", padding(&row[column], widths[column]), row[column])
            }));
            let tone = if index == 0 { Tone::Strong } else { Tone::Plain };
            page.row(tone, line.trim_end());
        }
        if columns.peek().is_some() {
            page.gap();
        }
    }
}

/// A row: its label, then its cells.
pub fn row(label: impl ToString, cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    std::iter::once(label.to_string())
        .chain(cells.into_iter().map(|cell| cell.to_string()))
        .collect()
}

/// The spaces that fill `text` out to `width` columns. Some letters take two.
pub fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(display_width(text)))
}

/// As much of `text` as fits in `width` columns.
pub fn clipped(text: &str, width: usize) -> String {
    let ends = text.char_indices().map(|(at, letter)| at + letter.len_utf8());
    let end = ends.take_while(|&end| display_width(&text[..end]) <= width).last();
    text[..end.unwrap_or(0)].trim_end().into()
}

/// `text` in at most `width` columns, with a mark at its end if it had to be cut.
pub fn abridged(text: &str, width: usize, unicode: bool) -> String {
    match width {
        _ if display_width(text) <= width => text.into(),
        0 => String::new(),
        _ => clipped(text, width - 1) + if unicode { "…" } else { "~" },
    }
}
