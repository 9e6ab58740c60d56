//! Notation that other programs have, so that a refusal can say how it is written here.

const ADVANTAGE: &str = "write 2d20kh1 for advantage, or 2d20kl1 for disadvantage";
const ORDER: &str = "these go straight after dice, in this order: rerolls of one kind (ro, rr), \
    one explosion (!, !!, e), a floor and a cap (min, max), keeps and drops (kh, kl, dh, dl), one count (cs)";

/// What is wrong with `rest`, if it starts with notation that is known, here or elsewhere.
pub fn after_dice(rest: &str) -> Option<&'static str> {
    let known = [
        (&["!="][..], "not-equal is not supported; for exploding dice write (3d6!)=10"),
        (&["!", "e", "r", "k", "dl", "dh", "cs", "mi", "ma"], ORDER),
        (&["^", "*"], "powers are not supported"),
        (&["xo"], "exploding just once is not supported"),
        (&["x"], "write * to multiply, or to explode ! or a test such as e>=9"),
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
            "/ rounds down by itself; to round a half up, write (8d6+1)/2",
        ),
        (&["adv"], ADVANTAGE),
        (&["["], "a label goes after what it names, as in 2d6[fire]"),
    ];
    look_up(rest, &known)
}

/// Whether some words after a roll are about the roll itself, and so are no label for it.
pub fn is_about_the_roll(words: &str) -> bool {
    let first = words.split(' ').next().unwrap_or_default().to_lowercase();
    ["adv", "advantage", "dis", "disadv", "disadvantage", "min", "max", "sum"]
        .contains(&first.as_str())
}

fn look_up(rest: &str, known: &[(&[&str], &'static str)]) -> Option<&'static str> {
    let rest = rest.to_lowercase();
    let named = known.iter().find(|(starts, _)| starts.iter().any(|s| rest.starts_with(s)));
    named.map(|(_, problem)| *problem)
}
