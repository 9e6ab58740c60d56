//! Numbers and users' text, made fit to print.

pub use dice_core::text::percent;
use unicode_normalization::UnicodeNormalization;

/// An answer or a name in lower case, with single spaces and no invisible characters. Two that look
/// the same are then equal.
pub fn normal(answer: &str) -> String {
    as_seen(answer).to_lowercase()
}

/// `text` with single spaces, no invisible characters, and one form for accents and apostrophes.
/// Unlike [`normal`], it keeps the letter case.
pub fn as_seen(text: &str) -> String {
    let is_unseen = |c: &char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let seen: String = text.chars().filter(|c| !is_unseen(c)).nfc().collect();
    join(seen.split_whitespace(), " ").replace('’', "'")
}

/// A number with commas between its thousands: "1,000,000".
pub fn grouped(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// A number with its noun: "1 turn", "2 turns".
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{} {noun}s", grouped(number)),
    }
}

/// The items, with `separator` between them.
pub fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The items as alternatives: "a, b or c".
pub fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    listed(items, "or")
}

/// The items as a list, with `word` before the last: "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} {word} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A number of dice: "1 die", "3 dice".
pub fn dice(count: usize) -> String {
    format!("{count} {}", if count == 1 { "die" } else { "dice" })
}

/// A chance as a percentage that keeps one digit, however small it is.
pub fn chance(share: f64) -> String {
    match 100.0 * share {
        tiny if tiny > 0.0 && tiny < 0.005 => format!("{tiny:.0e}%"),
        _ => percent(share, 2),
    }
}

/// A number in at most this many decimals.
pub fn trimmed(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    match if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text } {
        "-0" => "0".into(),
        text => text.into(),
    }
}

/// The one of `known` that `word` is most like, if `word` could be a typo for it.
pub fn nearest<T: AsRef<str>>(word: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let likeness = |known: &T| strsim::jaro(known.as_ref(), word);
    known
        .into_iter()
        .filter(|known| likeness(known) > 0.75)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
