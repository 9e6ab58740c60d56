//! Hints, warnings, help and results in words, for any game.

use std::io;

use crate::game::{Advice, Choice, Game, Unit, Valued};
use crate::text::phrases::join;
use crate::ui::look::Tone;
use crate::ui::screen::{GLUE, Screen};

/// Shows each move with its value, in at least this many decimals.
pub fn moves<G: Game>(
    screen: &mut Screen,
    advice: &Advice<G::Action>,
    decimals: usize,
) -> io::Result<()> {
    // Two chances that round alike may still differ, so there only the solver's pick is marked.
    let best = |valued: &Valued<G::Action>| {
        Some(valued.action) == advice.best
            || G::UNIT == Unit::Rolls && advice.cost(valued.action, G::UNIT) == 0.0
    };
    let tells_apart = |&decimals: &usize| {
        let show = |value| G::UNIT.show(value, decimals);
        advice.moves.iter().all(|valued| best(valued) || show(valued.value) != show(advice.value))
    };
    let decimals = (decimals..=4).find(tells_apart).unwrap_or(decimals);
    let items = advice.moves.iter().map(|valued| {
        let mark = if best(valued) { " (best)" } else { "" };
        format!("{}: {}{mark}", valued.action.name(), G::UNIT.show(valued.value, decimals))
            .replace(' ', GLUE)
    });
    screen.prose(Tone::Aside, &format!("{}\n{}", G::VALUES, join(items, "   ")))
}

/// "holding is better than rolling, by 4.2 points of winning chance".
pub fn better<G: Game>(best: G::Action, played: G::Action, cost: f64) -> String {
    let amount = G::UNIT.signed(cost).replace('+', "");
    format!(
        "{} is better than {}, by {amount} {}",
        G::doing(best),
        G::doing(played),
        G::UNIT.gains()
    )
}

/// "Luck +31.0, skill -2.4 (points of winning chance)."
pub fn split(unit: Unit, luck: f64, skill: f64, gifts: f64) -> String {
    let gifts = if gifts > 0.0 { format!(", gifts {}", unit.signed(gifts)) } else { String::new() };
    let saved = if unit == Unit::Rolls { " saved" } else { "" };
    format!(
        "Luck {}, skill {}{gifts} ({}{saved}).",
        unit.signed(luck),
        unit.signed(skill),
        unit.gains()
    )
}

pub fn help<G: Game>(game: &G) -> String {
    format!(
        "{}\nEnter {}. Enter hint for the odds of each move, or quit to stop.",
        game.rules(),
        G::ACCEPTS
    )
}
