//! Why a move of the scorecard is as good as it is, in figures that a player can check.

use std::cmp::Ordering;

use anyhow::Result;
use game_yahtzee::scorecard::solver::Ending;
use game_yahtzee::scorecard::{Category, View};

use super::words::title;
use crate::plumbing::phrases::{join, percent};

/// The likeliest ways for a turn to end: "ends: a zero 57%, Fours 42%, Yahtzee <1%".
pub fn likeliest_ends(endings: &[Ending]) -> String {
    let chance_of = |is_it: &dyn Fn(&&Ending) -> bool| {
        let chance: f64 = endings.iter().filter(is_it).map(|end| end.chance).sum();
        // Chances that make a certainty may miss it by a rounding.
        if chance > 1.0 - 1e-12 { 1.0 } else { chance }
    };
    let scoring = Category::ALL.map(|category| {
        (title(category).short, chance_of(&|end| end.category == category && end.points > 0))
    });
    let mut ends = Vec::from(scoring);
    ends.push(("a zero".into(), chance_of(&|end| end.points == 0)));
    ends.retain(|(_, chance)| *chance > 0.0);
    ends.sort_by(|a, b| b.1.total_cmp(&a.1));
    let told = ends.iter().take(3).map(|(name, chance)| format!("{name} {}", percent(*chance, 0)));
    format!("ends: {}", join(told, ", "))
}

/// The reason for filling a box, such as "12 now + 230.1 later; 4 over pace". Pace is three of a
/// face. The first two figures and the score so far add up to the total to expect. `to_come` is
/// what the move is worth, its own points included.
pub fn now_and_later(view: View, category: Category, to_come: f64) -> Result<String> {
    let score = view.score(category)?;
    let mut reason = match score.bonus {
        0 => format!("{} now", score.points),
        bonus => format!("{}+{bonus} now", score.points),
    };
    if view.open().count() > 1 {
        reason += &format!(" + {:.1} later", to_come - f64::from(score.points + score.bonus));
    }
    if let Some(face) = category.face().filter(|_| is_bonus_in_doubt(view)) {
        // Three of each face make exactly the 63 that the bonus needs.
        let pace = 3 * face.get();
        let distance = score.points.abs_diff(pace);
        reason += &match score.points.cmp(&pace) {
            Ordering::Less => format!("; {distance} under pace"),
            Ordering::Equal => "; on pace".into(),
            Ordering::Greater => format!("; {distance} over pace"),
        };
    }
    Ok(reason)
}

/// Whether the upper bonus is not yet earned, but can still be.
pub fn is_bonus_in_doubt(view: View) -> bool {
    let room: u32 = view.open().filter_map(Category::face).map(|face| 5 * face.get()).sum();
    view.upper() < 63 && view.upper() + room >= 63
}
