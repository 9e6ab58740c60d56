//! Yahtzee's advice, chart and table.

use anyhow::{Context, Result};
use game_yahtzee::{Action, Game, Hand};
use serde_json::{Value, json};

use super::Yahtzee;
use super::wire::Setup;
use crate::game::{Advice, Advise, Choice, Odds, Play, Unit};
use crate::text::arguments::Faces;
use crate::text::phrases::{join, percent};
use crate::ui::chart::{self, Bar};
use crate::ui::look::Tone;
use crate::ui::screen::Screen;

impl Advise for Yahtzee {
    const UNIT: Unit = Unit::Rolls;
    const VALUES: &'static str = "Rolls still to come, on average, if you hold";
    const FEAT: &'static str = "fewest turns";

    fn advice(&self, state: &Option<Game>) -> Result<Advice<Action>> {
        let Some(hand) = state.map(|game| game.hand()) else {
            return Ok(Advice::forced(self.solution.start()));
        };
        let moves = self.solution.moves(hand).into_iter().map(Into::into).collect();
        Ok(Advice { value: self.solution.value(hand), best: self.solution.best(hand), moves })
    }

    fn outlook(&self, state: &Option<Game>) -> Result<f64> {
        Ok(state.map_or(self.solution.start(), |game| {
            f64::from(game.turns()) + self.solution.value(game.hand())
        }))
    }

    fn feat(&self, state: &Option<Game>) -> Option<u32> {
        state.map(|game| game.turns())
    }

    fn describe(&self, state: &Option<Game>) -> String {
        state.map_or("At the start".into(), |game| {
            format!("With {}", join(game.hand().faces(), " "))
        })
    }

    fn doing(action: Action) -> String {
        format!("holding {}s", action.name())
    }
}

#[derive(clap::Args)]
pub struct Query {
    /// The five dice; leave them out for the whole game
    #[arg(value_name = "FACE")]
    dice: Vec<Faces>,
}

impl Odds for Yahtzee {
    const MEANING: &'static str = "rolls to come, on average";

    type Query = Query;

    fn query(query: Query) -> Result<(Self, Option<Option<Game>>)> {
        let faces: Vec<u32> = query.dice.into_iter().flat_map(|faces| faces.0).collect();
        let position = (!faces.is_empty()).then(|| -> Result<_> {
            let five = faces[..]
                .try_into()
                .ok()
                .with_context(|| format!("a hand has 5 dice, not {}", faces.len()))?;
            Ok(Some(Game::at(Hand::new(five)?, 1)?))
        });
        Ok((Self::new(Setup {})?, position.transpose()?))
    }

    fn terms(&self) -> (String, Value) {
        ("Yahtzee, with optimal play".into(), json!({"strategy": "optimal"}))
    }

    fn chart(&self, screen: &mut Screen) -> Result<()> {
        screen.prose(
            Tone::Plain,
            "Best play holds the commonest number. The chance of finishing within so many rolls:",
        )?;
        let shown = (1..=40)
            .zip(self.solution.finished_within())
            .filter(|&(rolls, _)| rolls <= 15 || rolls % 5 == 0);
        let bar = |(rolls, share): (u32, f64)| Bar {
            label: rolls.to_string(),
            share,
            figure: percent(share, 2),
        };
        Ok(chart::bars(screen, &shown.map(bar).collect::<Vec<_>>())?)
    }

    fn csv(&self, screen: &mut Screen) -> Result<()> {
        screen.row("rolls,finished_within")?;
        for (rolls, chance) in (1..=100).zip(self.solution.finished_within()) {
            screen.row(&format!("{rolls},{}", json!(chance)))?;
        }
        Ok(())
    }
}
