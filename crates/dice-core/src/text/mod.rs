//! Text that people supply.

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

/// An answer in lower case, with single spaces and no padding.
pub fn tidy(answer: &str) -> String {
    let words: Vec<_> = answer.split(is_padding).filter(|word| !word.is_empty()).collect();
    words.join(" ").to_lowercase()
}
