//! Where one dice expression ends and the next begins, among the words of a command line.
//!
//! Quotes make no difference. A space, a comma or a semicolon parts two whole expressions, and
//! nothing parts words that meet at an operator or lie within brackets.

use anyhow::Result;

use crate::console::arguments::usage;

/// These letters and an `=` go on with the dice before them, as in `10d10 cs=8`. Any others name a roll.
const AFTER_DICE: [&str; 9] = ["ro", "rr", "e", "cs", "k", "kh", "kl", "dh", "dl"];

/// In bytes.
const FAR_TOO_LONG: usize = 8000;

/// The text of each expression.
pub fn split(arguments: &[String]) -> Result<Vec<String>> {
    let mut texts: Vec<String> = Vec::new();
    for word in arguments.iter().flat_map(|argument| argument.split_whitespace()) {
        for (index, piece) in word.split_inclusive([',', ';']).enumerate() {
            let is_thousands =
                index > 0 && piece.chars().take_while(char::is_ascii_digit).count() == 3;
            match texts.last_mut() {
                // The parser will refuse it, and going through it for every word would be slow.
                Some(text) if text.len() > FAR_TOO_LONG => return Ok(texts),
                Some(text) if is_thousands || !are_two(text, piece) => {
                    text.extend((index == 0).then_some(' '));
                    *text += piece;
                }
                Some(text) if ends_in_lone_number(text) && is_uncounted_dice(piece) => {
                    return Err(usage(format!(
                        "`{text} {piece}` could mean two things: write `{text}{piece}` for one roll, or `{text}, {piece}` for two"
                    )));
                }
                _ => texts.push(piece.into()),
            }
        }
    }
    Ok(texts.iter().map(|text| text.trim_end_matches([',', ';']).into()).collect())
}

fn are_two(text: &str, piece: &str) -> bool {
    // A minus goes on with the roll before it, unless that has been closed.
    let is_negated = text.ends_with([',', ';']) && piece.starts_with(['-', '−']);
    (is_negated || could_start(piece)) && could_end(text)
}

fn could_start(piece: &str) -> bool {
    let (letters, rest) = first_letters(piece);
    let is_floor_or_cap = rest.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    match letters.as_str() {
        "" => rest.starts_with(|c: char| c.is_ascii_digit() || c == '('),
        "d" | "sum" => true,
        "max" | "min" => !is_floor_or_cap,
        _ if letters.starts_with("df") => true,
        _ => starts_with_naming(piece) && !AFTER_DICE.contains(&letters.as_str()),
    }
}

fn could_end(text: &str) -> bool {
    let Some(outline) = outline(text) else { return false };
    let last_part = outline.strip_suffix(';').and_then(|outline| outline.rsplit(';').next());
    let wants_more = ["d", "max", "min", "sum"].contains(&last_letters(&outline).as_str());
    // A number alone is no roll, so it is the count of the dice that follow.
    outline.ends_with(|c: char| c.is_alphanumeric() || "%)}]!,;".contains(c))
        && !is_number(&outline)
        && !wants_more
        && !last_part.is_some_and(starts_with_naming)
}

/// `text` without what its brackets hold. `None` while one is still open.
fn outline(text: &str) -> Option<String> {
    let mut outline = String::new();
    let mut depth = 0_usize;
    let mut in_label = false;
    for letter in text.chars() {
        match letter {
            '[' | ']' => in_label = letter == '[',
            _ if in_label => {}
            '(' | '{' => depth += 1,
            ')' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        outline.extend((depth == 0 && !in_label).then_some(letter));
    }
    (depth == 0 && !in_label).then_some(outline)
}

fn is_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
        && text.trim_start_matches('-').chars().all(|c| c.is_ascii_digit() || c == ',')
}

/// `d20 + 3`, but not `d20+3` or `d20 +3`.
fn ends_in_lone_number(text: &str) -> bool {
    text.rsplit_once(' ').is_some_and(|(before, last)| {
        before.ends_with(['+', '-', '−', '*', '×']) && is_number(last)
    })
}

/// `d6`, but not `2d6`.
fn is_uncounted_dice(piece: &str) -> bool {
    let (letters, _) = first_letters(piece);
    letters == "d" || letters.starts_with("df")
}

/// `hit=d20`, but not the Fudge dice `dF=1`.
fn starts_with_naming(text: &str) -> bool {
    let (letters, rest) = first_letters(text.trim_start());
    !letters.is_empty() && !letters.starts_with("df") && rest.trim_start().starts_with('=')
}

/// The letters that `text` starts with, in lower case, and the rest of it.
fn first_letters(text: &str) -> (String, &str) {
    let rest = text.trim_start_matches(char::is_alphabetic);
    (text[..text.len() - rest.len()].to_lowercase(), rest)
}

fn last_letters(text: &str) -> String {
    text[text.trim_end_matches(char::is_alphabetic).len()..].to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn words_are_parted_only_between_whole_expressions() {
        for (line, expected) in [
            ("2d6;d4, 1,000d6", &["2d6", "d4", "1,000d6"][..]),
            ("(d4+1) d6 dF", &["(d4+1)", "d6", "dF"]),
            ("d20+5 +1d4 -1d6", &["d20+5 +1d4 -1d6"]),
            ("d20, -1d4;-d6 r=d{1, -1}; -r", &["d20", "-1d4", "-d6", "r=d{1, -1}; -r"]),
            ("3 d6 1 d 8 d4", &["3 d6", "1 d 8", "d4"]),
            (
                "hits=sum(3, r=d20; r>=10); (hits)d6 d4",
                &["hits=sum(3, r=d20; r>=10); (hits)d6", "d4"],
            ),
            ("(r=d6; r*r); d4", &["(r=d6; r*r)", "d4"]),
            ("dFcs=1;d6", &["dFcs=1", "d6"]),
            ("4d6 ro=1 min3 dl1 max (d6, d8)", &["4d6 ro=1 min3 dl1", "max (d6, d8)"]),
            ("2d20 kh=20 3d6 cs=6 r=d4; r", &["2d20 kh=20", "3d6 cs=6", "r=d4; r"]),
            ("d20 + 4 dex save", &["d20 + 4 dex save"]),
            (
                "r = 2d6 ; (r>=7)+r a=d4; b=a; 2*b; d6",
                &["r = 2d6 ; (r>=7)+r", "a=d4; b=a; 2*b", "d6"],
            ),
            ("d6[1 d4; (x] d{1, 2 3} sum (2, d6)", &["d6[1 d4; (x]", "d{1, 2 3}", "sum (2, d6)"]),
        ] {
            assert_eq!(split(&[line.into()]).unwrap(), expected);
        }
    }
}
