//! Notation that other programs have, so that a refusal can say how it is written here.
//!
//! Advice names no dice but those that were written.

use crate::expression::pool::Pool;

/// The placeholder in advice for the dice that were written.
const DICE: &str = "{dice}";
/// The placeholder for advice on rolling the written dice with advantage.
const ADVANTAGE: &str = "{advantage}";

const WRITE_D: &str = "write d for dice, between their number and their sides";
const IF: &str =
    "for one roll or another, multiply each by a comparison in brackets, which is 1 or 0";
const LABEL: &str = "a label goes after what it names, in square brackets: {dice}[fire]";
const ORDER: &str = "these go straight after dice, in this order: rerolls of one kind (ro, rr), \
    one explosion (!, !!, e), a floor and a cap (min, max), keeps and drops (kh, kl, dh, dl), one count (cs)";

/// What is wrong with `rest`, if it starts with notation that is known, here or elsewhere.
pub fn after_dice(rest: &str, dice: Option<&Pool>) -> Option<String> {
    // No piece of notation has so many letters in a row, as `fire` and `slashing` have.
    let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    if word.chars().count() > 3 && rest[word.len()..].starts_with([' ', '+']) {
        return about_the_roll(word, dice).or(Some(about(dice, LABEL)));
    }
    let known = [
        (
            &["!="][..],
            "not-equal is not supported; for exploding dice write ({dice}!) before the =",
        ),
        (&["!", "e", "r", "k", "dl", "dh", "cs", "mi", "ma"], ORDER),
        (&["w", "к"], WRITE_D),
        (&["^", "*"], "powers are not supported"),
        (&["xo"], "exploding just once is not supported"),
        (&["x>", "x<", "x="], "write e in place of x, for dice that explode"),
        (
            &["x"],
            "write * to multiply, or ! or e>=5 to explode; for separate rolls, dice roll has --times",
        ),
        (
            &["and", "&"],
            "write a comma between two rolls, + to add them, or * between two comparisons in brackets for both",
        ),
        (&["vs"], "write >= for a roll that must meet a target"),
        (&["#"], "for separate rolls, dice roll has --times"),
        (&["b1", "b2", "b3", "b4"], "write kh to keep the best dice"),
        (&["?"], IF),
        (&["cf", "f"], "failures are not subtracted; cs counts the dice that pass, as in cs>=8"),
        (&["t"], "write cs to count successes, as in cs>=8"),
        (&["pl", "ph"], "write dl or dh to drop dice"),
        (&["adv", "dis"], ADVANTAGE),
        (&["p"], "penetrating dice are not supported"),
        (&["s"], "sorting is not supported"),
        (&[","], "that would be a second roll, and only one fits here"),
        (&["."], "fractions are not supported; write /2 for half, or *3/2 for half as much again"),
    ];
    look_up(rest, &known).map(|advice| about(dice, advice))
}

/// What is wrong with `rest`, if it starts with known notation where dice or a number should be.
pub fn at_start(rest: &str, dice: Option<&Pool>) -> Option<String> {
    let known = [
        (
            &["{"][..],
            "for the highest or lowest of several rolls, list them in max(...) or min(...)",
        ),
        (
            &["floor", "ceil", "round"],
            "/ rounds down by itself, so leave that word out; to round a half up, add 1 before dividing by 2",
        ),
        (&["adv"], ADVANTAGE),
        (
            &["/", "[[", "!r"],
            "leave out the chat command and its brackets, and write just the dice",
        ),
        (&["["], LABEL),
    ];
    look_up(rest, &known).map(|advice| about(dice, advice))
}

/// What is wrong with a word that stands where a name could, if it is known. `after` follows it.
pub fn for_name(word: &str, after: &str, dice: Option<&Pool>) -> Option<String> {
    let is_odd_name =
        after.starts_with(|c: char| c.is_ascii_digit() || c == '_') && after.contains('=');
    let advice = match word.to_lowercase().as_str() {
        "if" => Some(IF),
        "l" | "h" if after.is_empty() => {
            Some("write dl1 or dh1 after the dice to drop one, as in {dice}dl1")
        }
        "w" | "к" if after.starts_with(|c: char| c.is_ascii_digit()) => Some(WRITE_D),
        _ if is_odd_name => Some("a name is made of letters only"),
        _ if after.starts_with(':') => Some(LABEL),
        _ => None,
    };
    advice.map(|advice| about(dice, advice))
}

/// What is wrong with `rest`, if it goes on with a number as a programming language would.
pub fn after_number(rest: &str) -> Option<&'static str> {
    let digits = rest.strip_prefix(['e', 'E', '_'])?.trim_start_matches(['+', '-']);
    let advice =
        "write a number out in digits, as in 1000 or 1,000, with no exponent or underscore";
    digits.starts_with(|c: char| c.is_ascii_digit()).then_some(advice)
}

/// Advice on how to write what the `words` after a roll ask for, such as "drop lowest". `None` if
/// they are not about the roll itself, and so could be a label.
pub fn about_the_roll(words: &str, dice: Option<&Pool>) -> Option<String> {
    let known = [
        (&["advantage", "disadv"][..], ADVANTAGE),
        (
            &["drop", "keep", "highest", "lowest"],
            "write dl1 to drop the lowest die, or kh3 to keep the highest three",
        ),
        (&["plus", "minus", "times", "twice", "divided"], "write +, -, * or / for arithmetic"),
        (&["least", "most", "over", "under"], "write >=, <=, > or < for a comparison"),
        (&["explod"], "write ! after dice that explode, as in {dice}!"),
        (&["reroll"], "write ro1 to throw a 1 again once, or rr1 for each time"),
        (&["half", "halved", "double"], "write /2 for half, or *2 for double"),
        (
            &["minimum", "maximum"],
            "write max({dice},3) for a least total, or {dice}min3 for each die",
        ),
    ];
    words.split(' ').find_map(|word| look_up(word, &known)).map(|advice| about(dice, advice))
}

/// Whether some words after a roll start with a piece of notation.
pub fn starts_with_notation(words: &str) -> bool {
    let first = words.split(' ').next().unwrap_or_default().to_lowercase();
    ["adv", "dis", "min", "max", "sum"].contains(&first.as_str())
}

fn look_up(rest: &str, known: &[(&[&str], &'static str)]) -> Option<&'static str> {
    // No piece of notation is longer, and the rest may be a long list.
    let rest = format!("{rest:.12}").to_lowercase();
    let named = known.iter().find(|(starts, _)| starts.iter().any(|s| rest.starts_with(s)));
    named.map(|(_, problem)| *problem)
}

/// `advice`, with its placeholders filled in from the dice that were written.
fn about(dice: Option<&Pool>, advice: &str) -> String {
    let written = dice.map_or("DICE".into(), Pool::to_string);
    match dice {
        _ if advice != ADVANTAGE => advice.replace(DICE, &written),
        Some(die) if die.count == 1 => {
            let two = die.with_count(2);
            format!("write {two}kh1 for advantage, or {two}kl1 for disadvantage")
        }
        _ => format!(
            "write max({written},{written}) for advantage, or min({written},{written}) for disadvantage"
        ),
    }
}
