//! Notation that other programs have, so that a refusal can say how it is written here.

const ADVANTAGE: &str = "write 2d20kh1 for advantage, or 2d20kl1 for disadvantage";
const WRITE_D: &str = "write d for dice, as in 2d6";
const BOTH: &str = "for both of two comparisons, multiply them: (r>=7)*(r<=9)";
const IF: &str = "for one roll or another, multiply by comparisons: (d20>=15)*2d6";
const LABEL: &str = "a label goes after what it names, as in 2d6[fire]";
const ORDER: &str = "these go straight after dice, in this order: rerolls of one kind (ro, rr), \
    one explosion (!, !!, e), a floor and a cap (min, max), keeps and drops (kh, kl, dh, dl), one count (cs)";

/// What is wrong with `rest`, if it starts with notation that is known, here or elsewhere.
pub fn after_dice(rest: &str) -> Option<&'static str> {
    // No piece of notation has so many letters in a row, as `fire` and `slashing` have.
    let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    if word.chars().count() > 3 && rest[word.len()..].starts_with([' ', '+']) {
        return about_the_roll(word).or(Some(LABEL));
    }
    let known = [
        (&["!="][..], "not-equal is not supported; for exploding dice write (3d6!)=10"),
        (&["!", "e", "r", "k", "dl", "dh", "cs", "mi", "ma"], ORDER),
        (&["w", "к"], WRITE_D),
        (&["^", "*"], "powers are not supported"),
        (&["xo"], "exploding just once is not supported"),
        (
            &["x"],
            "write * to multiply, or ! or e>=5 to explode; for separate rolls, dice roll has --times",
        ),
        (&["and", "&"], BOTH),
        (&["?"], IF),
        (&["cf", "f"], "failures are not subtracted; cs counts the dice that pass, as in cs>=8"),
        (&["t"], "write cs to count successes, as in cs>=8"),
        (&["pl", "ph"], "write dl or dh to drop dice"),
        (&["adv", "dis"], ADVANTAGE),
        (&["p"], "penetrating dice are not supported"),
        (&["s"], "sorting is not supported"),
        (&["."], "fractions are not supported; write /2 for half, or *3/2 for half as much again"),
    ];
    look_up(rest, &known)
}

/// The same, where dice or a number should start.
pub fn at_start(rest: &str) -> Option<&'static str> {
    let known = [
        (&["{"][..], "for the highest or lowest of several rolls, write max(d8,d6) or min(d8,d6)"),
        (
            &["floor", "ceil", "round"],
            "/ rounds down by itself, so write 8d6/2; to round a half up, write (8d6+1)/2",
        ),
        (&["adv"], ADVANTAGE),
        (
            &["/", "[[", "!r"],
            "leave out the chat command and its brackets, and write just the dice",
        ),
        (&["["], LABEL),
    ];
    look_up(rest, &known)
}

/// What is wrong with a word that stands where a name could, if it is known. `after` follows it.
pub fn for_name(word: &str, after: &str) -> Option<&'static str> {
    let is_odd_name =
        after.starts_with(|c: char| c.is_ascii_digit() || c == '_') && after.contains('=');
    match word.to_lowercase().as_str() {
        "if" => Some(IF),
        "l" | "h" if after.is_empty() => {
            Some("write dl1 or dh1 after the dice to drop one, as in 4d6dl1")
        }
        "w" | "к" if after.starts_with(|c: char| c.is_ascii_digit()) => Some(WRITE_D),
        _ if is_odd_name => Some("a name is made of letters only"),
        _ if after.starts_with(':') => Some(LABEL),
        _ => None,
    }
}

/// How to write what some words after a roll ask for, if they are about the roll itself. As a label
/// they would do nothing.
pub fn about_the_roll(words: &str) -> Option<&'static str> {
    let known = [
        (&["advantage", "disadv"][..], ADVANTAGE),
        (
            &["drop", "keep", "highest", "lowest"],
            "write dl1 to drop the lowest die, or kh3 to keep the highest three",
        ),
        (&["plus", "minus", "times", "twice", "divided"], "write +, -, * or / for arithmetic"),
        (&["least", "most", "over", "under"], "write >=, <=, > or < for a comparison"),
        (&["explod"], "write ! after dice that explode, as in 3d6!"),
        (&["reroll"], "write ro1 to throw a 1 again once, or rr1 for each time"),
        (&["half", "halved", "double"], "write /2 for half, or *2 for double"),
        (&["minimum", "maximum"], "write max(d4-2,1) for a least total, or 2d6min3 for each die"),
    ];
    words.split(' ').find_map(|word| look_up(word, &known))
}

/// Whether some words after a roll start with a piece of notation.
pub fn starts_with_notation(words: &str) -> bool {
    let first = words.split(' ').next().unwrap_or_default().to_lowercase();
    ["adv", "dis", "min", "max", "sum"].contains(&first.as_str())
}

fn look_up(rest: &str, known: &[(&[&str], &'static str)]) -> Option<&'static str> {
    let rest = rest.to_lowercase();
    let named = known.iter().find(|(starts, _)| starts.iter().any(|s| rest.starts_with(s)));
    named.map(|(_, problem)| *problem)
}
