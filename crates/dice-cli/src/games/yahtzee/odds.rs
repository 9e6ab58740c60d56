//! `dice odds yahtzee`.

use std::sync::Arc;

use anyhow::Result;
use game_yahtzee::solver::Solution;
use game_yahtzee::{Game, Hand};
use serde::Serialize;

use super::advise::best_play;
use super::play::State;
use super::wire::Setup;
use crate::arena::bots::Bots;
use crate::contract::{Narrate, Solutions};
use crate::odds::answer::{GivesOdds, Odds, OddsTopic, Overview, no_odds};
use crate::plumbing::arguments::Faces;
use crate::plumbing::chart::{Axis, Bar, Bars, Chart, ChartData};
use crate::plumbing::csv::Csv;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::percent;

#[derive(clap::Args)]
pub struct Query {
    /// The five dice; leave them out for the whole game
    #[arg(value_name = "FACE", value_parser = Faces::run_together)]
    dice: Vec<Faces>,
}

impl GivesOdds for Setup {
    type Query = Query;

    fn odds(&self, query: Query, _: &Bots, solutions: &Solutions) -> Result<Odds> {
        let state = State(query.game().map_err(no_odds)?);
        let subject = match state.0 {
            Some(_) => OddsTopic::Position(state.describe()),
            None => OddsTopic::Game(Box::new(best_play(solutions)?)),
        };
        Ok(Odds::new(state.best_moves(solutions)?, subject))
    }
}

impl Query {
    fn game(self) -> Result<Option<Game>> {
        let Some(five) = Faces::hand(self.dice)? else { return Ok(None) };
        Ok(Some(Game::at(Hand::new(five)?, 1)?))
    }
}

#[derive(Serialize)]
struct Row {
    rolls: u32,
    finished_within: f64,
}

impl Overview for Arc<Solution> {
    fn chart(&self) -> Result<Chart> {
        let bar = |(rolls, value): (u32, f64)| Bar {
            label: rolls.to_string(),
            value,
            figure: percent(value, 2),
            at_least: None,
            minor: rolls > 15 && rolls % 5 != 0,
        };
        let bars = Bars {
            notes: Vec::new(),
            named: false,
            bars: (1..=40).zip(self.finished_within()).map(bar).collect(),
            full: Some(1.0),
            heading: None,
        };
        Ok(Chart::new(
            "How soon five of a kind comes",
            "Rolls",
            Axis::percent("Chance of finishing by then"),
            ChartData::Bars(bars),
        ))
    }

    fn draw(&self, page: &mut Page) -> Result<()> {
        page.prose(
            Tone::Plain,
            "Best play holds the commonest number. The chance of finishing within so many rolls:",
        );
        self.chart()?.draw(page);
        Ok(())
    }

    fn csv(&self, csv: &mut Csv) -> Result<()> {
        let mut rows = (1..=100).zip(self.finished_within());
        rows.try_for_each(|(rolls, finished_within)| csv.row(&Row { rolls, finished_within }))
    }
}
