//! Where one dice expression ends and the next begins, among the words of a command line.

use dice_core::Expression;

/// The text of each expression. Words that meet at an operator are one: `2d6 + 3`.
pub fn split(arguments: &[String]) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for word in arguments.iter().flat_map(|argument| argument.split_whitespace()) {
        for (index, piece) in word.split_inclusive([',', ';']).enumerate() {
            let is_thousands =
                index > 0 && piece.chars().take_while(char::is_ascii_digit).count() == 3;
            match texts.last_mut() {
                Some(text) if is_thousands || !(could_end(text) && could_start(piece)) => {
                    text.extend((index == 0).then_some(' '));
                    *text += piece;
                }
                _ => texts.push(piece.into()),
            }
        }
    }
    texts.iter().map(|text| text.trim_end_matches([',', ';']).into()).collect()
}

fn could_start(piece: &str) -> bool {
    let (letters, rest) = first_letters(piece);
    let is_floor_or_cap = rest.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    match letters.as_str() {
        "" => rest.starts_with(|c: char| c.is_ascii_digit() || c == '('),
        "d" | "sum" => true,
        "max" | "min" => !is_floor_or_cap,
        _ if letters.starts_with("df") => true,
        _ => starts_with_naming(piece) && !follows_dice(&letters),
    }
}

/// Whether these letters and an `=` go on with the dice before them, as in `10d10 cs=8` and `2d20 kh=20`.
fn follows_dice(letters: &str) -> bool {
    format!("(9d6{letters}=1)").parse::<Expression>().is_ok()
}

fn could_end(text: &str) -> bool {
    let Some(text) = without_labels(text) else { return false };
    let is_closed = text.matches(['(', '{']).count() <= text.matches([')', '}']).count();
    let last_part = text.strip_suffix(';').and_then(|text| text.rsplit(';').next());
    let wants_brackets = ["max", "min", "sum"].contains(&last_letters(&text).as_str());
    text.ends_with(|c: char| c.is_alphanumeric() || "%)}]!,;".contains(c))
        && is_closed
        && !wants_brackets
        && !last_part.is_some_and(starts_with_naming)
}

/// `hit=d20`, but not the Fudge dice `dF=1`.
fn starts_with_naming(text: &str) -> bool {
    let (letters, rest) = first_letters(text.trim_start());
    !letters.is_empty() && !letters.starts_with("df") && rest.trim_start().starts_with('=')
}

/// With `[]` for each label, which may hold any words. `None` while one is still open.
pub fn without_labels(text: &str) -> Option<String> {
    let mut parts = text.split('[');
    let first = parts.next()?.to_owned();
    parts.try_fold(first, |so_far, part| Some(so_far + "[]" + part.split_once(']')?.1))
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
            assert_eq!(split(&[line.into()]), expected);
        }
    }
}
