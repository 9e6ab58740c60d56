//! Bars, histograms and a small chart of a value over time.

use textwrap::core::display_width;

use super::look::{Look, Tone};
use super::page::Page;
use crate::text::phrases::percent;

pub struct Bar {
    pub label: String,
    /// How full the bar is, from 0 to 1.
    pub share: f64,
    pub figure: String,
}

/// A bar `width` columns long.
pub fn meter(look: Look, share: f64, width: usize) -> String {
    let full = ((share * width as f64).round() as usize).min(width);
    let (on, off) = if look.unicode { ("█", "·") } else { ("#", ".") };
    look.paint(Tone::Aside, &on.repeat(full)) + &off.repeat(width - full)
}

/// One bar a line, between its label and its figure.
pub fn bars(page: &mut Page, bars: &[Bar]) {
    let look = page.look;
    let labels: Vec<_> =
        bars.iter().map(|bar| textwrap::wrap(&bar.label, look.width / 3).swap_remove(0)).collect();
    let left = labels.iter().map(|label| display_width(label)).max().unwrap_or(0);
    let right = bars.iter().map(|bar| bar.figure.len()).max().unwrap_or(0);
    let width = look.width.saturating_sub(left + right + 3).min(40);
    for (Bar { share, figure, .. }, label) in bars.iter().zip(labels) {
        let padding = " ".repeat(left - display_width(&label));
        page.row(
            Tone::Plain,
            format!("{padding}{label} {} {figure:>right$}", meter(look, *share, width)),
        );
    }
}

/// Draws `counts[value]` in at most 24 bars. The last one takes in the thin tail.
pub fn histogram(page: &mut Page, counts: &[u64]) {
    let total = counts.iter().sum::<u64>() as f64;
    let low = counts.iter().position(|&count| count > 0).unwrap_or(0);
    let mut seen = 0.0;
    let most_seen = |&count: &u64| {
        seen += count as f64;
        seen >= 0.999 * total
    };
    let high = counts.iter().position(most_seen).unwrap_or(low);
    let step = (high - low + 1).div_ceil(24);
    let bin = |start: usize| {
        let end = if start + step > high { counts.len() } else { start + step };
        let label =
            if end == start + 1 { start.to_string() } else { format!("{start}-{}", end - 1) };
        (label, counts[start..end].iter().sum::<u64>() as f64 / total)
    };
    let bins: Vec<_> = (low..=high).step_by(step).map(bin).collect();
    let tallest = bins.iter().fold(0.0, |tallest, bin| bin.1.max(tallest));
    let bar = |(label, share)| Bar { label, share: share / tallest, figure: percent(share, 1) };
    bars(page, &bins.into_iter().map(bar).collect::<Vec<_>>())
}

/// Draws `values` left to right, on a scale from 0 to `top`.
pub fn trend(page: &mut Page, values: &[f64], top: f64, label: impl Fn(f64) -> String) {
    const HEIGHT: usize = 5;
    let look = page.look;
    let fills: Vec<char> = if look.unicode { " ▁▂▃▄▅▆▇█" } else { " .:#" }.chars().collect();
    let axis = if look.unicode { '│' } else { '|' };
    let margin = label(top).len();
    let columns = (3 * values.len()).min(look.width.saturating_sub(margin + 3)).max(2);
    for row in (0..HEIGHT).rev() {
        let cell = |column: usize| {
            let last = values.len() - 1;
            let value =
                values[if column + 1 == columns { last } else { column * values.len() / columns }];
            let filled = (value / top * HEIGHT as f64 - row as f64).clamp(0.0, 1.0);
            // On a terminal a value of zero still leaves a mark.
            let least = usize::from(row == 0 && look.rich);
            fills[((filled * (fills.len() - 1) as f64).round() as usize).max(least)]
        };
        let cells: String = (0..columns).map(cell).collect();
        let mark = if row.is_multiple_of(2) {
            label(top * row as f64 / (HEIGHT - 1) as f64)
        } else {
            String::new()
        };
        page.row(
            Tone::Plain,
            format!("{mark:>margin$} {axis}{}", look.paint(Tone::Aside, cells.trim_end())),
        );
    }
}
