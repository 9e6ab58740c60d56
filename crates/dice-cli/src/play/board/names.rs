//! Names that are whole where they fit, and distinct where they do not.

use textwrap::core::display_width;

use crate::console::table::clipped;

/// Each name in at most `width` columns.
pub fn distinct(names: &[String], width: usize) -> Vec<String> {
    let mut short: Vec<_> = names.iter().map(|name| shortened(name, width)).collect();
    let ways: [fn(&str, usize) -> String; 2] = [
        |name, _| format!(".{}", name.chars().last().unwrap_or_default()),
        |_, seat| (seat + 1).to_string(),
    ];
    for ending in ways {
        let before = short.clone();
        for (seat, name) in names.iter().enumerate() {
            let ending = ending(name, seat);
            let is_shared = before.iter().filter(|other| **other == before[seat]).count() > 1;
            if is_shared && before[seat] != *name && display_width(&ending) < width {
                short[seat] = clipped(name, width - display_width(&ending)) + &ending;
            }
        }
    }
    short
}

/// It keeps the number of "Computer 3", or the noun of "The computer".
fn shortened(name: &str, width: usize) -> String {
    match name.rsplit_once(' ') {
        _ if display_width(name) <= width => name.into(),
        Some((word, number)) if number.parse::<u8>().is_ok() => {
            clipped(word, width.saturating_sub(number.len())) + number
        }
        Some(("The", "computer")) => clipped("Computer", width),
        _ => clipped(name, width),
    }
}

#[test]
fn names_that_start_alike_stay_apart() {
    let names =
        ["Alexander", "Alexandra", "Christopher", "Christina", "Christa", "Al"].map(String::from);
    assert_eq!(distinct(&names[..4], 6), ["Alex.r", "Alex.a", "Chri.r", "Chri.a"]);
    for width in 2..12 {
        let short = distinct(&names, width);
        let apart: std::collections::HashSet<_> = short.iter().collect();
        assert!(apart.len() == 6 && short.iter().all(|name| name.len() <= width), "{short:?}");
    }
}
