//! Hints, warnings, help and results in words, for any game.

use crate::adapter::AnyGame;
use crate::analysis::verdict::Verdict;
use crate::contract::{Advice, CHANCE, Scale};
use crate::sitting::table::Table;
use crate::text::phrases::join;
use crate::ui::look::{Look, Tone};
use crate::ui::page::{GLUE, Page};

/// Shows the moves with their values, in at least this many decimals.
pub fn moves(page: &mut Page, advice: &Advice, scale: &Scale, decimals: usize) {
    let mut shown: Vec<_> = Verdict::all(advice, scale);
    if let Some(most) = scale.best_moves {
        shown = Verdict::ranked(advice, scale);
        shown.truncate(most);
    }
    // What is aimed at leads.
    let (aim, aim_scale) =
        advice.winning.as_deref().map_or((advice, scale), |winning| (winning, &CHANCE));
    // Two chances that round to 1 may still differ.
    let is_best =
        |one: &Verdict| one.played == one.best || !aim_scale.is_chance() && one.cost == 0.0;
    let show = |value: f64, decimals| aim_scale.show(value + aim.wording.offset, decimals);
    let tells_apart = |&decimals: &usize| {
        let mut worse = shown.iter().filter(|one| !is_best(one) && one.chance_cost != Some(0.0));
        worse.all(|one| show(aim.value_of(&one.played), decimals) != show(aim.value, decimals))
    };
    let decimals = (decimals..=4).find(tells_apart).unwrap_or(decimals);
    let items = shown.iter().map(|one| {
        let mut item = format!("{}: {}", one.played, show(aim.value_of(&one.played), decimals));
        if advice.winning.is_some() {
            item += &format!(
                ", {}",
                scale.show(advice.value_of(&one.played) + advice.wording.offset, 1)
            );
        }
        (item + if is_best(one) { " (best)" } else { "" }).replace(' ', GLUE)
    });
    let lead = aim.wording.before_moves.unwrap_or(scale.before_moves);
    page.prose(Tone::Aside, format!("{lead}\n{}", join(items, "   ")));
    if let Some(caveat) = &aim.wording.caveat {
        page.prose(Tone::Aside, caveat);
    }
}

/// "holding is better than rolling, by 4.2 points of winning chance".
pub fn better(game: &dyn AnyGame, verdict: &Verdict, look: Look) -> String {
    let Verdict { played, best, .. } = verdict;
    let margin = margin(verdict, &game.about().scale, look);
    format!("{} is better than {}, by {margin}", game.doing(best), game.doing(played))
}

/// How much a move cost: "4.2 points". The board also shows the score, so there "points" means only
/// that, and a chance is "4.2% to win".
pub fn margin(verdict: &Verdict, scale: &Scale, look: Look) -> String {
    let (scale, cost) = verdict.judged(scale);
    if !look.board {
        return format!("{} {}", scale.amount(cost), scale.cost_noun);
    }
    let noun = if scale.is_chance() { "to win" } else { scale.cost_noun };
    format!("{} {noun}", scale.rounded_gap(verdict.best_value, cost))
}

/// A gain or a loss with its sign, and on the board with % if it is a chance.
pub fn signed(scale: &Scale, gain: f64, on_board: bool) -> String {
    scale.signed(gain) + if on_board && scale.is_chance() { "%" } else { "" }
}

/// What such gains are counted in.
pub fn gain_noun(scale: &Scale, on_board: bool) -> &'static str {
    if on_board && scale.is_chance() { "chance of winning" } else { scale.gain_noun }
}

/// "Luck +31.0, skill -2.4 (points of winning chance)."
pub fn split(scale: &Scale, luck: f64, skill: f64, gifts: f64, on_board: bool) -> String {
    let signed = |gain| signed(scale, gain, on_board);
    let gifts = if gifts > 0.0 { format!(", gifts {}", signed(gifts)) } else { String::new() };
    let noun = gain_noun(scale, on_board);
    format!("Luck {}, skill {}{gifts} ({noun}).", signed(luck), signed(skill))
}

pub fn help(table: &Table) -> String {
    let real = if table.style.real_dice {
        "\nType your dice as you throw them. Enter undo to take back a slip."
    } else {
        ""
    };
    let pad = if table.style.real_dice && table.has_card() {
        "\nOne line can be a whole turn: a box and its points (sixes 18), or the last dice and a box (12346 ss). \
         To mend an earlier box, enter fix Ann fours."
    } else {
        ""
    };
    format!(
        "{}\nEnter {}. Enter hint for the odds of each move, or quit to stop.{real}{pad}",
        table.rules.explanation,
        table.about().accepts
    )
}
