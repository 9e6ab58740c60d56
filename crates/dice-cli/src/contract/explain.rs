//! Advice in words, for any game.

use super::{Advice, AnyGame, CHANCE, JudgedCost, Move, Scale, Verdict};
use crate::console::look::Tone;
use crate::console::page::{GLUE, Page};
use crate::console::phrases::join;

/// Shows the moves with their values, in at least this many decimals.
pub fn moves(page: &mut Page, advice: &Advice, scale: &Scale, decimals: usize) {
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
    let show = |value: f64, decimals| primary_scale.show(value + primary.wording.offset, decimals);
    let tells_apart = |&decimals: &usize| {
        let mut worse = shown.iter().filter(|one| !is_best(one) && one.chance_cost != Some(0.0));
        worse.all(|one| {
            show(primary.value_of(&one.played), decimals) != show(primary.value, decimals)
        })
    };
    let decimals = (decimals..=4).find(tells_apart).unwrap_or(decimals);
    let items = shown.iter().map(|one| {
        let mut item = format!("{}: {}", one.played, show(primary.value_of(&one.played), decimals));
        if advice.winning.is_some() {
            item += &format!(
                ", {}",
                scale.show(advice.value_of(&one.played) + advice.wording.offset, 1)
            );
        }
        (item + if is_best(one) { " (best)" } else { "" }).replace(' ', GLUE)
    });
    let lead = primary.wording.before_moves.unwrap_or(scale.before_moves);
    page.prose(Tone::Aside, format!("{lead}\n{}", join(items, "   ")));
    if let Some(caveat) = &primary.wording.caveat {
        page.prose(Tone::Aside, caveat);
    }
}

/// "holding is better than rolling, by 4.2 points of winning chance".
pub fn better(game: &dyn AnyGame, verdict: &Verdict) -> String {
    let Verdict { played, best, .. } = verdict;
    let JudgedCost { scale, cost } = verdict.judged(&game.about().scale);
    let cost = format!("{} {}", scale.format_cost(cost), scale.cost_noun);
    format!("{}, by {cost}", better_than(game, best, played))
}

/// "holding is better than rolling".
pub fn better_than(game: &dyn AnyGame, best: &Move, played: &Move) -> String {
    format!("{} is better than {}", game.doing(best), game.doing(played))
}
