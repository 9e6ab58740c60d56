//! Moves as people type them. Whether one is legal is for the position to say.

use game_yahtzee::scorecard::Category::{self, *};
use game_yahtzee::scorecard::{Action, Error, Keep};

use crate::contract::Refusal;
use crate::text::arguments::Faces;
use crate::text::phrases::either;

/// The fewest letters of a box's name that pick it.
const SHORTEST: usize = 3;

/// `again` is the keep that `r` repeats.
pub fn action(answer: &str, again: Keep) -> Result<Action, Refusal> {
    let kept = ["keep", "k", "hold"].iter().find_map(|verb| answer.strip_prefix(verb));
    match kept.unwrap_or(answer).trim() {
        "r" | "roll" | "roll again" if kept.is_none() => Ok(Action::Keep(again)),
        "none" => Ok(Action::Keep(Keep::NONE)),
        "all" => Err(refusal(Error::KeepsAll)),
        dice => match Faces::run_together(dice) {
            Ok(faces) => Keep::new(&faces.0).map(Action::Keep).map_err(refusal),
            Err(_) => category(answer).map(Action::Score),
        },
    }
}

pub fn category(text: &str) -> Result<Category, Refusal> {
    let typed = letters(text);
    let names = |category: Category| {
        let others = other_names(category).iter().map(|name| letters(name));
        others.chain([letters(&category.to_string())])
    };
    if let Some(category) =
        Category::ALL.into_iter().find(|&category| names(category).any(|name| name == typed))
    {
        return Ok(category);
    }
    let begins = |&category: &Category| {
        typed.len() >= SHORTEST && names(category).any(|name| name.starts_with(&typed))
    };
    match Category::ALL.into_iter().filter(begins).collect::<Vec<_>>()[..] {
        [] => Err(Refusal::Unknown),
        [category] => Ok(category),
        ref several => Err(Refusal::Because(format!("That could be {}.", either(several)))),
    }
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace([' ', '-', '_', '.', '\'', '’'], "")
}

fn other_names(category: Category) -> &'static [&'static str] {
    match category {
        Ones => &["1s", "aces"],
        Twos => &["2s"],
        Threes => &["3s"],
        Fours => &["4s"],
        Fives => &["5s"],
        Sixes => &["6s"],
        ThreeKind => &["3k", "3 kind", "3 of a kind", "three of a kind"],
        FourKind => &["4k", "4 kind", "4 of a kind", "four of a kind"],
        FullHouse => &["fh"],
        SmallStraight => &["ss", "sm straight"],
        LargeStraight => &["ls", "lg straight"],
        Yahtzee => &["5 of a kind"],
        Chance => &[],
    }
}

/// Why the rules refuse a move, and what to do instead.
pub fn refusal(error: Error) -> Refusal {
    Refusal::Because(match error {
        Error::KeepsAll => "Keep at most four dice. To stop with all five, pick a box.".into(),
        Error::NoRollLeft => "There is no roll left, so pick a box.".into(),
        Error::NotShown(face) => {
            format!("There are not enough {face}s to keep. For the box, enter {face}s.")
        }
        other => format!("That cannot be played: {other}."),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(answer: &str) -> String {
        match action(answer, Keep::new(&[6, 6]).unwrap()) {
            Ok(action) => action.to_string(),
            Err(Refusal::Unknown) => "?".into(),
            Err(Refusal::Because(reason)) => reason,
        }
    }

    #[test]
    fn moves_are_read_as_people_type_them() {
        for (name, answers) in [
            ("keep 2 5 5", &["5 5 2", "552", "k 5,5,2", "k552", "keep 2 5 5", "5; 2 ,5"][..]),
            ("keep 3", &["3"]),
            ("keep 6 6", &["r", "roll"]),
            ("keep none", &["none", "keep none", "k none"]),
            ("full-house", &["full house", "fullhouse", "full-house", "fh", "ful"]),
            ("three-kind", &["3 of a kind", "three of a kind", "3k", "three k"]),
            ("four-kind", &["4k", "4-of-a-kind"]),
            ("ones", &["aces", "1s", "one"]),
            ("threes", &["threes", "3's"]),
            ("fives", &["five", "fiv"]),
            ("sixes", &["6s", "six"]),
            ("small-straight", &["ss", "sma"]),
            ("large-straight", &["ls", "large"]),
            ("That could be threes or three-kind.", &["thr", "three"]),
            ("That could be fours or four-kind.", &["fou", "four"]),
            ("That cannot be played: a face is 1 to 6, not 7.", &["5 7"]),
            (
                "?",
                &[
                    "ch",
                    "keep",
                    "k",
                    "5x",
                    "keep chance",
                    "straight",
                    "-",
                    "keep r",
                    "card",
                    "undo",
                ],
            ),
        ] {
            answers.iter().for_each(|answer| assert_eq!(read(answer), name, "{answer}"));
        }
    }
}
