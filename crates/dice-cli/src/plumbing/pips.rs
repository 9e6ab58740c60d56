//! Dice, drawn with pips.

use super::look::{Look, Tone};
use super::page::Page;
use super::phrases::join;

/// For each face, the places of its pips on a grid of three by three.
const PIPS: [&[usize]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

/// The columns inside a square die, and inside a narrow one, of which five fit in 40 columns.
const INNER_WIDTHS: [usize; 2] = [7, 5];

/// Draws dice side by side, if they fit. A pipe gets nothing.
pub fn draw(page: &mut Page, faces: &[u32]) {
    let look = page.look;
    let fits = |&inner: &usize| (inner + 3) * faces.len() <= look.width;
    if let Some(inner) = INNER_WIDTHS.into_iter().find(fits).filter(|_| look.rich) {
        let dice: Vec<_> = faces.iter().map(|&face| die(look, face, inner)).collect();
        for row in 0..5 {
            page.row(Tone::Plain, join(dice.iter().map(|die| &die[row]), " "));
        }
    }
}

fn die(look: Look, face: u32, inner: usize) -> [String; 5] {
    let [top_left, top_right, bottom_left, bottom_right, across, side, pip] = if look.unicode {
        ["╭", "╮", "╰", "╯", "─", "│", "●"]
    } else {
        ["+", "+", "+", "+", "-", "|", "o"]
    };
    let row = |place| format!("{side}{:^inner$}{side}", row(face, place, pip, " "));
    let edge = across.repeat(inner);
    [
        format!("{top_left}{edge}{top_right}"),
        row(0),
        row(1),
        row(2),
        format!("{bottom_left}{edge}{bottom_right}"),
    ]
}

/// One of a face's three rows. A face past six has its number in the middle.
pub fn row(face: u32, row: usize, pip: &str, gap: &str) -> String {
    match PIPS.get(face as usize - 1) {
        Some(pips) => [0, 1, 2]
            .map(|column| if pips.contains(&(3 * row + column)) { pip } else { " " })
            .join(gap),
        None if row == 1 => face.to_string(),
        None => String::new(),
    }
}
