//! Builds a [`MoveTable`]: the table of moves and reasons in a hint, a tutor's warning or a review.

use anyhow::Result;

use super::screens::Response;
use super::widgets::panel::{MoveTable, RowOwner, Suggestion};
use crate::contract::{Advice, CHANCE, Move, Position, Solutions, ValueScale, Verdict};
use crate::plumbing::page::Line;
use crate::sitting::driver::Sitting;
use crate::sitting::table::TableSetup;

/// The most moves in a hint.
const MOST: usize = 5;
/// The smallest chance that gets a figure. Anything less is shown as `<0.1%`.
const SMALLEST_SHOWN: f64 = 0.0005;

/// Which moves get a row in a [`MoveTable`] table.
#[derive(Clone, Copy)]
pub enum ShownMoves<'a> {
    /// The best few moves, and the one that the player had selected if it is not among them.
    Top(Option<&'a Move>),
    /// Only the listed `moves`, of which one was `played`.
    Only { moves: &'a [&'a Move], played: &'a Move },
}

/// A hint, as the board shows it. `own` is the move that the player had selected when they asked.
pub fn hint(sitting: &Sitting, advice: &Advice, own: Option<&Move>) -> Result<Response> {
    let coach =
        table(sitting.table, sitting.position(), advice, ShownMoves::Top(own), sitting.solutions)?;
    let caveat = match &advice.winning {
        Some(winning) if winning.value > 0.0 && winning.value < SMALLEST_SHOWN => {
            Some("The best move gives the best chance, though all are too small to show.".into())
        }
        Some(winning) if winning.value < 1.0 && winning.value > 1.0 - SMALLEST_SHOWN => {
            Some("The best move gives the least risk, though it is too small to show.".into())
        }
        Some(winning) => winning.wording.caveat.clone(),
        None => {
            let ValueScale { footnote, glossary, .. } = sitting.table.about().scale;
            footnote.map(String::from).or(advice
                .wording
                .caveat
                .clone()
                .filter(|_| glossary.is_empty()))
        }
    };
    Ok(Response {
        notice: Vec::new(),
        proposal: coach.rows.first().map(|best| best.answer.clone()),
        coach: Some(MoveTable { note: caveat, ..coach }),
    })
}

/// The tutor's warning. `line` is the whole answer, if it held real dice as well as the move.
pub fn warning(
    sitting: &Sitting,
    verdict: &Verdict,
    line: Option<&str>,
    notice: Vec<Line>,
) -> Result<Response> {
    let coach = match line {
        // The dice in `line` are not on the board yet, so a table of their moves would not match
        // it.
        Some(_) => None,
        None => {
            let rows = ShownMoves::Only { moves: &verdict.moves(), played: &verdict.played };
            let moves = table(
                sitting.table,
                sitting.position(),
                &sitting.advice()?,
                rows,
                sitting.solutions,
            );
            Some(MoveTable { title: "Tutor".into(), ..moves? })
        }
    };
    Ok(Response { notice, coach, proposal: Some(line.unwrap_or(verdict.played.name()).into()) })
}

pub fn table(
    table: &TableSetup,
    position: &dyn Position,
    advice: &Advice,
    rows: ShownMoves,
    solutions: &Solutions,
) -> Result<MoveTable> {
    let game = table.rules.game;
    let scale = &game.about().scale;
    let suggest = |verdict: Verdict| {
        let chosen = &verdict.played;
        let whose = match rows {
            ShownMoves::Top(own) if own == Some(chosen) => RowOwner::Picked,
            ShownMoves::Only { played, .. } if played == chosen => RowOwner::Played,
            _ => RowOwner::Nobody,
        };
        Ok(Suggestion {
            answer: chosen.to_string(),
            label: game.label(chosen),
            reason: position.reason(chosen, &table.seats, solutions)?,
            figures: figures(advice, &verdict, scale),
            is_best: *chosen == verdict.best || whose == RowOwner::Played && verdict.is_best(),
            whose,
        })
    };
    let ranked = Verdict::ranked(advice, scale).into_iter().enumerate();
    let shown = ranked.filter(|(rank, one)| match rows {
        ShownMoves::Top(own) => *rank < MOST || own == Some(&one.played),
        ShownMoves::Only { moves, .. } => moves.contains(&&one.played),
    });
    let columns = match (&advice.winning, scale.is_chance()) {
        (_, true) => ["to win", "costs"],
        (Some(_), _) => ["to win", "expect"],
        _ => ["expect", scale.cost_noun],
    };
    let rows = shown.map(|(_, verdict)| suggest(verdict)).collect::<Result<_>>()?;
    Ok(MoveTable { title: "Hint".into(), columns, rows, note: None, glossary: scale.glossary })
}

/// The two figures in a move's row: its value, and how far that is from the best. In the
/// scorecard's endgame they are its chance of winning, and its value.
fn figures(advice: &Advice, verdict: &Verdict, scale: &ValueScale) -> [String; 2] {
    let value = advice.value_of(&verdict.played) + advice.wording.offset;
    let value = scale.show(value, scale.gain_decimals);
    if let Some(winning) = &advice.winning {
        return [CHANCE.show(winning.value_of(&verdict.played), CHANCE.gain_decimals), value];
    }
    let gap = match scale.format_cost(verdict.cost) {
        _ if verdict.cost == 0.0 => "best".into(),
        gap if gap.starts_with('<') => gap,
        gap => format!("{}{gap}", if scale.higher_is_better { '-' } else { '+' }),
    };
    [value, gap]
}
