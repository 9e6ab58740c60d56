//! Hints, warnings, help and results in words, for any game.

use crate::contract::{Advice, Game, Move, Scale, Valued};
use crate::sitting::table::Table;
use crate::text::phrases::join;
use crate::ui::look::Tone;
use crate::ui::page::{GLUE, Page};

/// Shows each move with its value, in at least this many decimals.
pub fn moves(page: &mut Page, advice: &Advice, scale: &Scale, decimals: usize) {
    let is_best = |valued: &Valued| {
        advice.best.as_ref() == Some(&valued.chosen)
            || scale.ties && advice.cost(&valued.chosen, scale) == 0.0
    };
    let tells_apart = |&decimals: &usize| {
        let show = |value| scale.show(value, decimals);
        advice
            .moves
            .iter()
            .all(|valued| is_best(valued) || show(valued.value) != show(advice.value))
    };
    let decimals = (decimals..=4).find(tells_apart).unwrap_or(decimals);
    let items = advice.moves.iter().map(|valued| {
        let mark = if is_best(valued) { " (best)" } else { "" };
        format!("{}: {}{mark}", valued.chosen, scale.show(valued.value, decimals))
            .replace(' ', GLUE)
    });
    page.prose(Tone::Aside, format!("{}\n{}", scale.before_moves, join(items, "   ")));
}

/// "holding is better than rolling, by 4.2 points of winning chance".
pub fn better(game: &dyn Game, best: &Move, played: &Move, cost: f64) -> String {
    let scale = &game.about().scale;
    let amount = scale.signed(cost).replace('+', "");
    format!(
        "{} is better than {}, by {amount} {}",
        game.doing(best),
        game.doing(played),
        scale.cost_noun
    )
}

/// "Luck +31.0, skill -2.4 (points of winning chance)."
pub fn split(scale: &Scale, luck: f64, skill: f64, gifts: f64) -> String {
    let gifts =
        if gifts > 0.0 { format!(", gifts {}", scale.signed(gifts)) } else { String::new() };
    format!(
        "Luck {}, skill {}{gifts} ({}).",
        scale.signed(luck),
        scale.signed(skill),
        scale.gain_noun
    )
}

pub fn help(table: &Table) -> String {
    format!(
        "{}\nEnter {}. Enter hint for the odds of each move, or quit to stop.",
        table.rules.explain(),
        table.rules.accepts()
    )
}
