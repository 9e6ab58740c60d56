//! Dice, drawn with pips.

use super::look::{Look, Tone};
use super::page::Page;

/// For each face, the places of its pips on a grid of three by three.
const PIPS: [&[usize]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

/// Draws dice side by side, with "held" under those that `held` marks. A pipe gets nothing.
pub fn draw(page: &mut Page, faces: &[u32], held: &[bool]) {
    let look = page.look;
    if !look.rich {
        return;
    }
    // Square dice take 10 columns each; narrow ones take 8, so that five fit in 40.
    let inner = if 10 * faces.len() <= look.width { 7 } else { 5 };
    let mut rows = vec![String::new(); 5 + usize::from(held.contains(&true))];
    for (place, &face) in faces.iter().enumerate() {
        let (tone, label) =
            if held.get(place) == Some(&true) { (Tone::Good, "held") } else { (Tone::Plain, "") };
        let label = format!("{label:^0$}", inner + 2);
        for (row, part) in rows.iter_mut().zip(die(look, face, inner).iter().chain([&label])) {
            *row += &(look.paint(tone, part) + " ");
        }
    }
    rows.iter().for_each(|row| page.row(Tone::Plain, row.trim_end()))
}

/// Says `caption` beside one die, or under it where the two do not fit.
pub fn beside(page: &mut Page, face: u32, tone: Tone, caption: &str) {
    let look = page.look;
    if !look.rich || textwrap::core::display_width(caption) + 11 > look.width {
        draw(page, &[face], &[]);
        return page.say(tone, caption);
    }
    let mut rows = die(look, face, 7).map(|row| look.paint(tone, &row));
    rows[2] += &format!("  {}", look.paint(tone, caption));
    rows.iter().for_each(|row| page.row(Tone::Plain, row))
}

fn die(look: Look, face: u32, inner: usize) -> [String; 5] {
    let [top_left, top_right, bottom_left, bottom_right, across, side, pip] = if look.unicode {
        ["╭", "╮", "╰", "╯", "─", "│", "●"]
    } else {
        ["+", "+", "+", "+", "-", "|", "o"]
    };
    let row = |row: usize| {
        let marks = match PIPS.get(face as usize - 1) {
            Some(pips) => [0, 1, 2]
                .map(|column| if pips.contains(&(3 * row + column)) { pip } else { " " })
                .join(" "),
            None if row == 1 => face.to_string(),
            None => String::new(),
        };
        format!("{side}{marks:^inner$}{side}")
    };
    let edge = across.repeat(inner);
    [
        format!("{top_left}{edge}{top_right}"),
        row(0),
        row(1),
        row(2),
        format!("{bottom_left}{edge}{bottom_right}"),
    ]
}
