//! The coach: a table of moves with their reasons, for a hint, the tutor or a review.

use anyhow::Result;

use super::screens::Reply;
use super::widgets::panel::{Coach, Suggestion};
use crate::adapter::Position;
use crate::contract::{Advice, CHANCE, Move, Verdict};
use crate::sitting::driver::Sitting;
use crate::ui::look::Tone;
use crate::ui::page::Line;

/// The most moves in a hint.
const MOST: usize = 5;

pub fn hint(sitting: &Sitting, advice: &Advice) -> Result<Reply> {
    let coach = table(sitting, sitting.position(), advice, None)?;
    let caveat = match &advice.winning {
        Some(winning) => winning.wording.caveat.clone(),
        None => sitting.table.about().scale.ties.map(String::from),
    };
    Ok(Reply {
        notice: caveat.map(|caveat| Line::Prose(Tone::Aside, caveat)).into_iter().collect(),
        proposal: coach.rows.first().map(|best| best.answer.clone()),
        coach: Some(coach),
    })
}

/// The tutor's warning. `line` is the whole answer, if it held real dice as well as the move.
pub fn warning(
    sitting: &Sitting,
    verdict: &Verdict,
    line: Option<&str>,
    notice: Vec<Line>,
) -> Result<Reply> {
    let coach = match line {
        // Those dice are not on the board yet.
        Some(_) => None,
        None => {
            let moves =
                table(sitting, sitting.position(), &sitting.advice()?, Some(&verdict.played));
            Some(Coach { title: "Tutor".into(), ..moves? })
        }
    };
    Ok(Reply { notice, coach, proposal: Some(line.unwrap_or(verdict.played.name()).into()) })
}

/// The best few moves, or the best beside the one that was `played`.
pub fn table(
    sitting: &Sitting,
    position: &dyn Position,
    advice: &Advice,
    played: Option<&Move>,
) -> Result<Coach> {
    let game = sitting.table.rules.game;
    let scale = &game.about().scale;
    let suggest = |verdict: Verdict| {
        let chosen = &verdict.played;
        let value = match &advice.winning {
            Some(winning) => CHANCE.show(winning.value_of(chosen), 1),
            None => scale.show(advice.value_of(chosen) + advice.wording.offset, 1),
        };
        let sign = if scale.higher_is_better { '-' } else { '+' };
        let gap = match (verdict.cost > 0.0, &advice.winning) {
            (true, _) => format!("{sign}{}", scale.amount(verdict.cost)),
            // The most points may not be the best move.
            (false, Some(_)) => "most".into(),
            (false, None) => "best".into(),
        };
        Ok(Suggestion {
            answer: chosen.to_string(),
            label: game.label(chosen),
            reason: position.reason(chosen, &sitting.table.seats, sitting.solutions)?,
            figures: [value, gap.replace("-<", "<")],
            is_best: *chosen == verdict.best,
            was_played: Some(chosen) == played,
        })
    };
    let mut ranked = advice.ranked(scale);
    ranked
        .retain(|one| played.is_none_or(|played| one.played == *played || one.played == one.best));
    let columns = match (&advice.winning, scale.is_chance()) {
        (_, true) => ["to win", "gives up"],
        (Some(_), _) => ["to win", scale.cost_noun],
        _ => ["expect", scale.cost_noun],
    };
    let title = if advice.estimate { "Hint, against the leader alone" } else { "Hint" };
    Ok(Coach {
        title: title.into(),
        columns,
        rows: ranked.into_iter().take(MOST).map(suggest).collect::<Result<_>>()?,
    })
}
