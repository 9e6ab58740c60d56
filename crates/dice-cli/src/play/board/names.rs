//! Names that are whole where they fit, and distinct where they do not.

use textwrap::core::display_width;

use crate::plumbing::table::{abridged, clipped};

/// Each name in at most `width` columns. One that is cut has a mark where letters are missing.
pub fn distinct(names: &[String], width: usize, unicode: bool) -> Vec<String> {
    // Where there is room for just one letter, the letter matters more than the mark.
    let ending_in = |name: &str, ending: &str| match width.saturating_sub(display_width(ending)) {
        room if clipped(name, room.saturating_sub(1)).is_empty() => clipped(name, room) + ending,
        room => abridged(name, room, unicode) + ending,
    };
    // "Computer 3" keeps its number, and "The computer" its noun.
    let shortened = |name: &String| match name.rsplit_once(' ') {
        _ if display_width(name) <= width => name.into(),
        Some((word, number)) if number.parse::<u8>().is_ok() => ending_in(word, number),
        Some(("The", "computer")) => ending_in("Computer", ""),
        _ => ending_in(name, ""),
    };
    let mut short: Vec<String> = names.iter().map(shortened).collect();
    let ways: [fn(&str, usize) -> String; 2] = [
        |name, _| name.chars().last().unwrap_or_default().into(),
        |_, seat| (seat + 1).to_string(),
    ];
    for ending in ways {
        let before = short.clone();
        for (seat, name) in names.iter().enumerate() {
            let ending = ending(name, seat);
            let is_shared = before.iter().filter(|other| **other == before[seat]).count() > 1;
            if is_shared && before[seat] != *name && display_width(&ending) < width {
                short[seat] = ending_in(name, &ending);
            }
        }
    }
    short
}

#[test]
fn names_that_start_alike_stay_apart() {
    let names =
        ["Alexander", "Alexandra", "Christopher", "Christina", "Christa", "Al"].map(String::from);
    assert_eq!(distinct(&names[..4], 6, true), ["Alex…r", "Alex…a", "Chri…r", "Chri…a"]);
    assert_eq!(distinct(&names[1..3], 9, false), ["Alexandra", "Christop~"]);
    for width in 2..12 {
        let short = distinct(&names, width, false);
        let apart: std::collections::HashSet<_> = short.iter().collect();
        assert!(apart.len() == 6 && short.iter().all(|name| name.len() <= width), "{short:?}");
    }
}
