//! `dice odds GAME`: the moves of one position, or best play for the whole game.

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Format, FormatFlags};
use crate::contract::{Advice, Game, Move, OPTIMAL, Odds, Source, Subject};
use crate::front::advice;
use crate::run::Stores;
use crate::ui::csv::Csv;
use crate::ui::look::Tone;
use crate::ui::screen::Screen;

#[derive(Serialize)]
struct Report<'a> {
    game: &'static str,
    #[serde(flatten)]
    rules: Value,
    #[serde(flatten)]
    play: Play<'a>,
    #[serde(flatten)]
    advice: &'a Advice,
}

/// What the odds assume of the players.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Play<'a> {
    Strategy(&'a str),
    Opponent(&'a str),
}

#[derive(Serialize)]
struct MoveRow<'a> {
    #[serde(rename = "move")]
    chosen: Option<&'a Move>,
    best: Option<bool>,
    value: f64,
    #[serde(flatten)]
    detail: Option<&'a Map<String, Value>>,
}

pub fn flags(game: &dyn Game, command: Command) -> Command {
    FormatFlags::augment_args(game.rule_flags(game.position_flags(command)))
}

pub fn run(
    game: &dyn Game,
    flags: &ArgMatches,
    screen: &mut Screen,
    stores: &Stores,
) -> Result<()> {
    let about = game.about();
    let rules = game.rules(Source::Flags(flags))?;
    let Odds { opponent, advice, subject } = rules.odds(flags, &stores.solutions)?;
    let play = opponent.as_deref().map_or(Play::Strategy(OPTIMAL.name), Play::Opponent);
    match FormatFlags::from_arg_matches(flags)?.get() {
        Format::Json => screen.json(&Report {
            game: about.name,
            rules: rules.fields(),
            play,
            advice: &advice,
        })?,
        Format::Csv => {
            let mut csv = Csv::new(screen);
            match subject {
                Subject::Position(_) => moves_csv(&advice, &mut csv)?,
                Subject::Game(overview) => overview.csv(&mut csv)?,
            }
            csv.finish()?
        }
        Format::Text => {
            let mut page = screen.page();
            let play = match play {
                Play::Strategy(strategy) => format!("{strategy} play"),
                Play::Opponent(opponent) => format!("best play against {opponent}"),
            };
            page.prose(Tone::Strong, format!("{}, with {play}", rules.title()));
            let place = match &subject {
                Subject::Position(place) => place,
                Subject::Game(_) => "At the start",
            };
            let value = about.scale.show(advice.value, about.scale.decimals);
            page.prose(Tone::Plain, format!("{place}: {value} {}.", about.scale.after_value));
            if !advice.moves.is_empty() {
                advice::moves(&mut page, &advice, &about.scale, 2);
            }
            if let Subject::Game(overview) = subject {
                page.gap();
                overview.draw(&mut page)?;
            }
            screen.show(page)?
        }
    }
    Ok(())
}

fn moves_csv(advice: &Advice, csv: &mut Csv) -> Result<()> {
    if advice.moves.is_empty() {
        // With no choice to make, the one row is the position's own value.
        return csv.row(&MoveRow { chosen: None, best: None, value: advice.value, detail: None });
    }
    advice.moves.iter().try_for_each(|valued| {
        let chosen = Some(&valued.chosen);
        let best = Some(advice.best.as_ref() == chosen);
        csv.row(&MoveRow { chosen, best, value: valued.value, detail: Some(&valued.detail) })
    })
}
