//! `dice odds twentyone`.

use std::sync::Arc;

use anyhow::Result;
use game_twentyone::solver::Solution;
use game_twentyone::{Action, View};
use serde::Serialize;

use super::advise::best_play;
use super::play::State;
use super::wire::Setup;
use crate::arena::bots::Bots;
use crate::contract::{Move, Narrate, Solutions};
use crate::odds::answer::{GivesOdds, Odds, OddsTopic, Overview, no_odds};
use crate::plumbing::arguments::whole;
use crate::plumbing::chart::{Axis, Chart, ChartData, Grid, HeatMapCell};
use crate::plumbing::csv::Csv;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::percent;

#[derive(clap::Args)]
pub struct Query {
    /// The rounds you have rolled
    #[arg(long, value_name = "N", requires = "total", value_parser = whole(0..=u32::MAX))]
    rounds: Option<u32>,
    /// Your total
    #[arg(long, value_name = "N", requires = "rounds", value_parser = whole(0..=u32::MAX))]
    total: Option<u32>,
}

impl GivesOdds for Setup {
    type Query = Query;

    fn odds(&self, query: Query, _: &Bots, solutions: &Solutions) -> Result<Odds> {
        let setup = *self;
        let view =
            View::new(query.rounds.unwrap_or(0), query.total.unwrap_or(0)).map_err(no_odds)?;
        let state = State::at(setup, view)?;
        let subject = match query.total {
            Some(_) => OddsTopic::Position(state.describe()),
            None => OddsTopic::Game(Box::new(best_play(setup.rules(), solutions)?)),
        };
        Ok(Odds::new(state.best_moves(solutions)?, subject))
    }
}

/// A line of the CSV: a position, its best move, and the value of each move.
#[derive(Serialize)]
struct Row {
    rounds: u32,
    total: u32,
    best: Option<Move>,
    roll: f64,
    stand: f64,
}

impl Overview for Arc<Solution> {
    fn chart(&self) -> Result<Chart> {
        let shade =
            |rounds, total| match View::new(rounds, total).ok().and_then(|view| self.best(view)) {
                Some(Action::Roll) => HeatMapCell::Word("roll", "Roll"),
                Some(Action::Stand) => HeatMapCell::Word("stand", "Stand"),
                None => HeatMapCell::Blank,
            };
        let grid = Grid {
            rows: (2..=21).collect(),
            columns: (1..=10).collect(),
            cells: (2..=21)
                .map(|total| (1..=10).map(|rounds| shade(rounds, total)).collect())
                .collect(),
            legend: "Best move",
            every: 1,
        };
        Ok(Chart::new(
            "When to stand",
            "Rounds you have rolled",
            Axis::plain("Your total"),
            ChartData::Grid(grid),
        ))
    }

    fn draw(&self, page: &mut Page) -> Result<()> {
        let start = self.start();
        let [win, tie, loss] = [start.win, start.tie, start.loss].map(|chance| percent(chance, 2));
        page.prose(
            Tone::Plain,
            format!("Best play wins {win} of games and loses {loss}. Nobody wins {tie}."),
        );
        page.gap();
        page.prose(
            Tone::Plain,
            "The best move, by your total (down) and the rounds you have rolled (across):",
        );
        self.chart()?.draw(page);
        Ok(())
    }

    fn csv(&self, csv: &mut Csv) -> Result<()> {
        for view in View::all() {
            let moves = self.moves(view);
            csv.row(&Row {
                rounds: view.rounds(),
                total: view.total(),
                best: self.best(view).map(Move::of),
                roll: moves[0].1.value(),
                stand: moves[1].1.value(),
            })?;
        }
        Ok(())
    }
}
