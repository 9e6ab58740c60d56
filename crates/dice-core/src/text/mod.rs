//! The plumbing under every dialogue: reading lines, and making text fit to print. A game's user
//! needs none of it, so the game crates do not re-export it.

pub mod hint;
mod lines;

pub use lines::{Answers, Lines};

/// `text` with everything that could steer a terminal shown as an escape.
pub fn escape(text: &str) -> String {
    // These break the line or reorder the text after them.
    let moves_text = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    // XML, and so SVG, cannot hold these.
    let is_no_character = |c| matches!(c, '\u{fffe}' | '\u{ffff}');
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || moves_text(c) || is_no_character(c) {
            shown.extend(c.escape_default())
        } else {
            shown.push(c)
        }
    }
    shown
}

/// Whether `c` is a space, a byte-order mark or a zero-width space.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// A share from 0 to 1 as "53.1%". Only a certainty is 100% or 0%.
pub fn percent(share: f64, decimals: usize) -> String {
    let show = |percent: f64| format!("{percent:.decimals$}%");
    let least = 0.1_f64.powi(decimals as i32);
    match show(100.0 * share) {
        text if share > 0.0 && text == show(0.0) => format!("<{}", show(least)),
        text if share < 1.0 && text == show(100.0) => format!(">{}", show(100.0 - least)),
        text => text,
    }
}
