//! Advice in words, for any game.

use dice_core::text::hint::{self, RatedMove};

use super::habits::HabitReport;
use super::{Advice, AnyGame, CHANCE, Move, ValueScale, Verdict};
use crate::plumbing::look::Tone;
use crate::plumbing::page::{GLUE, Page};
use crate::plumbing::phrases::join;

/// Shows the moves with their values, in at least this many decimals.
pub fn moves(page: &mut Page, advice: &Advice, scale: &'static ValueScale, decimals: usize) {
    let mut shown: Vec<_> = Verdict::all(advice, scale);
    if let Some(most) = scale.best_moves {
        shown = Verdict::ranked(advice, scale);
        shown.truncate(most);
    }
    // In the endgame the chance of winning is shown first. Otherwise the game's own value is.
    let (primary, primary_scale) =
        advice.winning.as_deref().map_or((advice, scale), |winning| (winning, &CHANCE));
    // A move that costs nothing is marked best too, unless the values are chances. Two different
    // chances can both round to 1.
    let is_best =
        |one: &Verdict| one.played == one.best || !primary_scale.is_chance() && one.cost == 0.0;
    let rated = |one: &Verdict| {
        let total = scale.show(advice.value_of(&one.played) + advice.wording.offset, 1);
        RatedMove {
            name: one.played.to_string(),
            value: primary.value_of(&one.played) + primary.wording.offset,
            is_best: is_best(one),
            is_worse: !is_best(one) && one.chance_cost != Some(0.0),
            note: if advice.winning.is_some() { format!(", {total}") } else { String::new() },
        }
    };
    let moves: Vec<_> = shown.iter().map(rated).collect();
    let entries =
        hint::entries(&moves, decimals, |value, places| primary_scale.show(value, places));
    let items = entries.iter().map(|entry| entry.replace(' ', GLUE));
    let lead = primary.wording.before_moves.unwrap_or(scale.before_moves);
    page.prose(Tone::Aside, format!("{lead}\n{}", join(items, hint::GAP)));
    if let Some(caveat) = &primary.wording.caveat {
        page.prose(Tone::Aside, caveat);
    }
}

/// Puts a verdict into words: "holding is better than rolling, by 4.2 percentage points".
pub fn better(game: &dyn AnyGame, verdict: &Verdict) -> String {
    match &verdict.shortfall {
        Some(short) => {
            format!(
                "{}, by {}",
                better_than(game, &short.better, &verdict.played),
                short.in_words()
            )
        }
        None => format!("{} is a best move", game.gerund(&verdict.played)),
    }
}

/// Shows a habit and an example of it. `cost` is the habit's cost, already formatted.
pub fn habit(page: &mut Page, game: &dyn AnyGame, habit: &HabitReport, cost: &str) {
    let HabitReport { kind, example, .. } = habit;
    page.hang(Tone::Plain, &format!("{cost:>7}  "), kind.words);
    let better = better_than(game, &example.best, &example.played);
    page.hang(Tone::Aside, &" ".repeat(9), &format!("Example: {}, {better}.", example.place));
}

/// Compares two moves in words: "holding is better than rolling".
pub fn better_than(game: &dyn AnyGame, best: &Move, played: &Move) -> String {
    format!("{} is better than {}", game.gerund(best), game.gerund(played))
}
