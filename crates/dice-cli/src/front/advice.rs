//! Hints, warnings, help and results in words, for any game.

use crate::adapter::AnyGame;
use crate::analysis::verdict::{JudgedCost, Verdict};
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
pub fn better(game: &dyn AnyGame, verdict: &Verdict, look: Look) -> String {
    let Verdict { played, best, .. } = verdict;
    let cost = cost_in_words(verdict, &game.about().scale, look);
    format!("{} is better than {}, by {cost}", game.doing(best), game.doing(played))
}

/// What a move cost, in words. In the dialogue a lost chance is "4.2 points of winning chance". On the
/// board it is "4.2% to win", because "points" there means the score.
pub fn cost_in_words(verdict: &Verdict, scale: &Scale, look: Look) -> String {
    let JudgedCost { scale, cost } = verdict.judged(scale);
    if !look.board {
        return format!("{} {}", scale.format_cost(cost), scale.cost_noun);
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
         An extra Yahtzee is written as 4k 25+100. \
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
