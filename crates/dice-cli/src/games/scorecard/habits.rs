//! The kinds of mistake on the scorecard. Each names something that a player can do otherwise.

use game_yahtzee::scorecard::{Action, Category, Keep, View};

use super::reasons::is_bonus_in_doubt;
use crate::contract::habits::Habit;

/// The kind of mistake that it is to make `played`, and not `best`.
pub fn of(view: View, played: Action, best: Action) -> Habit {
    use Category::{FullHouse, LargeStraight, SmallStraight};
    match (played, best) {
        (Action::Score(played), Action::Score(best)) => of_box(view, played, best),
        (Action::Keep(played), Action::Keep(best)) => of_keep(view, played, best),
        (Action::Score(Category::Chance), _) => SPENDS_CHANCE,
        (Action::Score(_), _) => Habit::new("stops-too-early", "Stops with rolls left"),
        (_, Action::Score(FullHouse | SmallStraight | LargeStraight)) => {
            Habit::new("breaks-up-box", "Breaks up a straight or a full house that is already made")
        }
        _ => Habit::new("rolls-too-long", "Rolls on when it should take a box"),
    }
}

const SPENDS_CHANCE: Habit = Habit::new("spends-chance", "Spends Chance too early");

fn of_box(view: View, played: Category, best: Category) -> Habit {
    use Category::*;
    let points = |category| view.score(category).map_or(0, |score| score.points);
    // Three of each face make the 63 that the bonus needs.
    let is_on_pace =
        |category: Category| category.face().map(|face| points(category) >= 3 * face.get());
    let wants_bonus = is_bonus_in_doubt(view);
    let is_cheap = |category| matches!(category, Ones | Twos) || points(category) == 0;
    match played {
        Chance => SPENDS_CHANCE,
        _ if points(played) == 0 && is_cheap(best) => {
            Habit::new("wrong-zero", "Puts the zero in the wrong box")
        }
        _ if wants_bonus && is_on_pace(best) == Some(true) => Habit::new(
            "passes-up-bonus",
            "Passes up three or more of a face, which the bonus needs",
        ),
        _ if best.face().is_none() && best != Chance && points(best) > 0 => {
            Habit::new("passes-up-lower-box", "Passes up a lower box that the dice fit")
        }
        _ if wants_bonus && is_on_pace(played) == Some(false) && !is_cheap(played) => {
            Habit::new("gives-up-bonus", "Gives up the upper bonus, with under three of a face")
        }
        ThreeKind | FourKind if points(played) > 0 => {
            Habit::new("spends-kind-cheaply", "Spends three or four of a kind on low dice")
        }
        _ if best == Chance => Habit::new("hoards-chance", "Saves Chance when it is needed"),
        _ if is_cheap(best) => {
            Habit::new("avoids-sacrifice", "Spends a good box, where a cheap one could be given up")
        }
        _ => Habit::new("wrong-box", "Takes the wrong box"),
    }
}

fn of_keep(view: View, played: Keep, best: Keep) -> Habit {
    let count = |keep: Keep, face: u32| keep.faces().filter(|&kept| kept == face).count();
    let is_run = |keep: Keep| keep.faces().count() > 2 && keep.faces().is_sorted_by(|a, b| a < b);
    let commonest = |keep: Keep| keep.faces().max_by_key(|&face| count(keep, face));
    let only_face = |keep: Keep| commonest(keep).filter(|&face| keep.faces().all(|f| f == face));
    let is_open = |face: u32| view.open().filter_map(Category::face).any(|open| open.get() == face);
    let breaks_set = |face: u32| count(best, face) > 1 && count(played, face) < count(best, face);
    if is_run(best) && !is_run(played) {
        Habit::new("passes-up-straights", "Passes up a try for a straight")
    } else if is_run(played) && !is_run(best) {
        Habit::new("chases-straights", "Tries for a straight when a set is better")
    } else if only_face(played).is_some_and(|face| !is_open(face) && count(best, face) == 0) {
        Habit::new("collects-filled-face", "Collects a face whose upper box is filled")
    } else if best.faces().all(|face| count(played, face) >= count(best, face)) {
        Habit::new("keeps-too-many", "Keeps extra dice that should be rolled")
    } else if only_face(played).zip(only_face(best)).is_some_and(|(own, right)| own != right) {
        Habit::new("collects-wrong-face", "Collects the wrong face")
    } else if commonest(best).is_some_and(breaks_set) {
        Habit::new("breaks-up-set", "Breaks up a set")
    } else if played.faces().all(|face| count(best, face) >= count(played, face)) {
        Habit::new("keeps-too-few", "Rolls dice that are worth keeping")
    } else {
        Habit::new("wrong-dice", "Keeps the wrong dice")
    }
}
