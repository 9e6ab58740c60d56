//! `dice odds`: the moves of one position, or best play for the whole game.

use anyhow::Result;
use serde_json::json;

use super::definition::TableFlags;
use crate::game::{Advice, Choice, Game, Unit};
use crate::sitting::advice;
use crate::sitting::json::merged;
use crate::text::arguments::usage;
use crate::text::phrases::join;
use crate::ui::look::Tone;
use crate::ui::screen::Screen;

pub fn run<G: Game>(query: G::Query, flags: TableFlags, screen: &mut Screen) -> Result<()> {
    let (game, position) =
        G::query(query).map_err(|cause| usage(format!("no odds for that position: {cause}")))?;
    let advice = game.advice(&position.unwrap_or_else(|| game.opening()))?;
    let (title, terms) = game.terms();
    if flags.output.json {
        return Ok(
            screen.json(&merged(merged(json!({"game": G::ABOUT.name}), terms), json!(advice)))?
        );
    }
    if flags.csv {
        return if position.is_some() { moves_csv(&advice, screen) } else { game.csv(screen) };
    }
    screen.prose(Tone::Strong, &title)?;
    let value = G::UNIT.show(advice.value, if G::UNIT == Unit::Rolls { 4 } else { 2 });
    let place = position.map_or("At the start".into(), |state| game.describe(&state));
    screen.prose(Tone::Plain, &format!("{place}: {value} {}.", G::MEANING))?;
    if !advice.moves.is_empty() {
        advice::moves::<G>(screen, &advice, 2)?;
    }
    if position.is_none() {
        screen.gap()?;
        game.chart(screen)?;
    }
    Ok(())
}

fn moves_csv<A: Choice>(advice: &Advice<A>, screen: &mut Screen) -> Result<()> {
    let Some(first) = advice.moves.first() else {
        // With no choice to make, the one row is the position's own value.
        return Ok(screen.row(&format!("move,best,value\n,,{}", json!(advice.value)))?);
    };
    screen.row(&join(
        ["move", "best", "value"].into_iter().chain(first.detail.keys().map(String::as_str)),
        ",",
    ))?;
    for valued in &advice.moves {
        let figures = join([&json!(valued.value)].into_iter().chain(valued.detail.values()), ",");
        screen.row(&format!(
            "{},{},{figures}",
            valued.action.name(),
            advice.best == Some(valued.action)
        ))?;
    }
    Ok(())
}
