//! Moves as people type them. Whether one is legal is for the position to say.

use game_yahtzee::scorecard::{Action, Category, Error, Keep, View};

use crate::contract::scratched_box;
use crate::plumbing::arguments::Faces;
use crate::plumbing::phrases::{either, join};
use crate::plumbing::refusal::Refusal;

/// The fewest letters of a box's name that pick it.
const SHORTEST: usize = 3;

/// The move that `answer` means in `view`. `again` is the dice that `r` keeps again.
pub fn action(answer: &str, view: View, again: Keep) -> Result<Action, Refusal> {
    if let Some(name) = scratched_box(answer) {
        return scratch(name, view);
    }
    let after =
        |verbs: &[&str]| verbs.iter().find_map(|verb| answer.strip_prefix(verb)).map(str::trim);
    let faces = |text| Faces::run_together(text).ok().map(|faces| faces.0);
    let shown = view.hand().map_or(Vec::new(), |hand| hand.faces().into());
    let kept = match (after(&["keep", "k", "hold", "h"]), after(&["reroll", "roll", "r"])) {
        (_, Some("" | "again")) => return Ok(Action::Keep(again)),
        (_, Some("all")) | (Some("none"), _) => Some(Vec::new()),
        (Some("all"), _) => Some(shown),
        (Some(dice), _) => faces(dice).or_else(|| all_of_a_face(dice, &shown)),
        (_, Some(dice)) => faces(dice).map(|rolled| without(shown, &rolled)).transpose()?,
        _ if answer == "none" => Some(Vec::new()),
        _ => faces(answer),
    };
    match kept {
        Some(_) if view.rolls_left() == 0 => Err(refusal(Error::NoRollLeft)),
        Some(faces) => Keep::new(&faces).map(Action::Keep).map_err(refusal),
        None => box_to_fill(answer, view).map(Action::Score),
    }
}

/// The move that puts a 0 in the box called `name`. The rules allow that only if the dice do not
/// fit it.
fn scratch(name: &str, view: View) -> Result<Action, Refusal> {
    let category = box_to_fill(name, view)?;
    match view.score(category).map_err(refusal)?.points {
        0 => Ok(Action::Score(category)),
        points => Err(Refusal::Because(format!(
            "These dice score {points} in {category}, so it cannot take a 0. To score them, type {category}."
        ))),
    }
}

/// Refuses an answer such as `5` or `hold 5` as ambiguous, if several dice show that face. Here it
/// would keep one die, but in the game of five of a kind it keeps them all.
pub fn one_or_all(answer: &str, view: View) -> Option<Refusal> {
    let dice = ["hold", "h"].iter().find_map(|verb| answer.strip_prefix(verb)).unwrap_or(answer);
    let [face] = Faces::run_together(dice).ok()?.0[..] else { return None };
    let all = match view.hand()?.faces().iter().filter(|&&pips| pips == face).count() {
        ..=1 => return None,
        5 => "pick a box".into(),
        count => format!("type keep {}", join(vec![face; count], " ")),
    };
    Some(Refusal::Because(format!(
        "Several dice show {face}. To keep them all, {all}. To keep just one, type keep {face}."
    )))
}

/// The box that `answer` asks for, perhaps after a verb.
pub fn box_to_fill(answer: &str, view: View) -> Result<Category, Refusal> {
    if scratched_box(answer).is_some() {
        return Err(Refusal::Unknown);
    }
    let after_verb = ["score ", "fill "].iter().find_map(|verb| answer.strip_prefix(verb));
    category(after_verb.unwrap_or(answer), &view.open().collect::<Vec<_>>())
}

/// The dice that "keep the 5s" or "keep fives" means.
fn all_of_a_face(text: &str, shown: &[u32]) -> Option<Vec<u32>> {
    let name = text.trim_start_matches("the ");
    let face = category(name, &[]).ok().filter(|_| name.ends_with('s'))?.face()?.get();
    // If no die shows this face, keep one anyway. The move is then refused with the right reason.
    Some(vec![face; shown.iter().filter(|&&pips| pips == face).count().max(1)])
}

fn without(mut shown: Vec<u32>, rolled: &[u32]) -> Result<Vec<u32>, Refusal> {
    for face in rolled {
        let index = shown.iter().position(|pips| pips == face);
        shown.remove(
            index.ok_or_else(|| {
                Refusal::Because(format!("There are not enough {face}s to roll."))
            })?,
        );
    }
    Ok(shown)
}

/// The box that `text` names, or whose name it begins. If it begins several names, the `open` boxes
/// are preferred.
pub fn category(text: &str, open: &[Category]) -> Result<Category, Refusal> {
    if let Ok(category) = text.parse() {
        return Ok(category);
    }
    let typed = Category::simplify(text);
    let those = |fits: &dyn Fn(&str) -> bool| {
        let is_called =
            |category: &Category| category.names().any(|name| fits(&Category::simplify(name)));
        Category::ALL.into_iter().filter(is_called).collect::<Vec<_>>()
    };
    if typed.len() < SHORTEST {
        return Err(Refusal::Unknown);
    }
    let mut begun = those(&|name| name.starts_with(&typed));
    if begun.iter().any(|category| open.contains(category)) {
        begun.retain(|category| open.contains(category));
    }
    let near = those(&|name| name.ends_with(&typed) || strsim::jaro(name, &typed) > 0.86);
    match (&begun[..], &near[..]) {
        ([category], _) => Ok(*category),
        ([], []) => Err(Refusal::Unknown),
        ([], near) => Err(Refusal::Because(format!("Did you mean {}?", either(near)))),
        (several, _) => Err(Refusal::Because(format!("That could be {}.", either(several)))),
    }
}

/// Why the rules refuse a move, and what to do instead.
pub fn refusal(error: Error) -> Refusal {
    Refusal::Because(match error {
        Error::KeepsAll => "Keep at most four dice. To stop with all five, pick a box.".into(),
        Error::NoRollLeft => "There is no roll left, so pick a box, such as 5s or chance.".into(),
        Error::NotShown(face) => {
            format!("There are not enough {face}s to keep.")
        }
        other => format!("That cannot be played: {other}."),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(answer: &str) -> String {
        let open = Category::ALL.into_iter().filter(|&category| category != Category::Fours);
        let view = View::new(Default::default(), open, 0, false).unwrap();
        let view = view.with_dice(game_yahtzee::Hand::new([5, 6, 5, 2, 6]).unwrap(), 1).unwrap();
        match action(answer, view, Keep::new(&[6, 6]).unwrap()) {
            Ok(action) => action.to_string(),
            Err(Refusal::Unknown) => "?".into(),
            Err(Refusal::Because(reason)) => reason,
        }
    }

    #[test]
    fn moves_are_read_as_people_type_them() {
        for (name, answers) in [
            (
                "keep 2 5 5",
                &[
                    "5 5 2",
                    "552",
                    "k 5,5,2",
                    "k552",
                    "keep 2 5 5",
                    "5; 2 ,5",
                    "h 552",
                    "reroll 6 6",
                ][..],
            ),
            ("keep 3", &["3"]),
            ("keep 6 6", &["r", "roll", "keep 6s", "keep the sixes", "r 552"]),
            ("keep none", &["none", "keep none", "k none", "roll all"]),
            ("full-house", &["full house", "fullhouse", "full-house", "fh", "ful"]),
            ("three-kind", &["3 of a kind", "three of a kind", "3k", "three k", "score 3k"]),
            ("four-kind", &["4k", "4-of-a-kind", "four"]),
            ("ones", &["aces", "1s", "one"]),
            ("threes", &["threes", "3's"]),
            ("fives", &["five", "fiv"]),
            ("sixes", &["6s", "six"]),
            ("yahtzee", &["scratch yahtzee", "cross out the yahtzee", "zero yah", "yahtzee -"]),
            (
                "These dice score 10 in fives, so it cannot take a 0. To score them, type fives.",
                &["scratch fives"],
            ),
            ("small-straight", &["ss", "sma"]),
            ("large-straight", &["ls", "large"]),
            ("That could be threes or three-kind.", &["thr", "three"]),
            ("Did you mean yahtzee?", &["yatzee"]),
            ("Did you mean full-house?", &["house", "ful house"]),
            ("Did you mean small-straight or large-straight?", &["straight"]),
            ("That cannot be played: a face is 1 to 6, not 7.", &["5 7"]),
            ("?", &["ch", "keep", "k", "5x", "keep chance", "-", "keep r", "card", "undo"]),
        ] {
            answers.iter().for_each(|answer| assert_eq!(read(answer), name, "{answer}"));
        }
    }
}
