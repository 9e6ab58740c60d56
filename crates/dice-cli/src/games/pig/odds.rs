//! `dice odds pig`.

use anyhow::{Result, bail};
use game_pig::solver::first_turn;
use game_pig::{Game, HoldAt, Rules, View};
use serde::Serialize;

use super::advise::{BestReply, best_moves};
use super::wire::Setup;
use crate::arena::bots::Bots;
use crate::arena::compete::Compete;
use crate::arena::contest::Contest;
use crate::arena::entrant::Entrant;
use crate::arena::sampling::{SampleFlags, Sampler};
use crate::contract::GameSetup;
use crate::contract::{Narrate, Solutions};
use crate::odds::answer::{GivesOdds, Odds, OddsTopic, Overview, no_odds};
use crate::plumbing::arguments::{as_usage_error, whole};
use crate::plumbing::chart::{Axis, Chart, ChartData, Grid, HeatMapCell};
use crate::plumbing::csv::Csv;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::count;
use crate::plumbing::phrases::percent;
use crate::plumbing::table;

#[derive(clap::Args)]
pub struct Query {
    /// Your banked points [default: 0]
    #[arg(long, value_name = "N", value_parser = whole(0..=u32::MAX))]
    score: Option<u32>,
    /// Your opponent's banked points [default: 0]
    #[arg(long, value_name = "N", value_parser = whole(0..=u32::MAX))]
    opponent_score: Option<u32>,
    /// Your points so far this turn [default: 0]
    #[arg(long, value_name = "N", value_parser = whole(0..=u32::MAX))]
    turn_total: Option<u32>,
    /// How your opponent plays: coin, hold-at-N, optimal, or a --bot
    #[arg(long, value_name = "S", default_value = "optimal")]
    opponent: String,
}

impl GivesOdds for Setup {
    type Query = Query;

    fn odds(&self, query: Query, bots: &Bots, solutions: &Solutions) -> Result<Odds> {
        let rules = self.rules(2)?;
        let position = [query.score, query.opponent_score, query.turn_total];
        let [score, opponent_score, turn_total] = position.map(Option::unwrap_or_default);
        let game = Game::at(rules, &[score, opponent_score], 0, turn_total).map_err(no_odds)?;
        let opponent = opponent(&query.opponent, bots).map_err(as_usage_error)?;
        let opening = Game::new(rules);
        if opponent.builtin().is_none() {
            opening.ensure_learnable()?;
        }
        let sampler = &Sampler::new(&SampleFlags::of(None, 1))?;
        let opponent =
            Contest { about: Self::ABOUT, opening, sampler, solutions }.enter(&opponent, &[1])?;
        let name = opponent.name.clone();
        let Some(plan) = opponent.strategy(1) else {
            bail!(
                "{} Only real games can show how it plays: try dice simulate pig --players optimal,{name}",
                opponent.unsteadiness().unwrap_or_default()
            );
        };
        let reply = BestReply::to(plan.clone(), name.clone(), 1, rules, solutions)?;
        let given = opponent.check().map(|check| {
            format!(
                "solved from the answers of {name}, which matched its play in {}",
                count(check.games, "real game")
            )
        });
        let advice = best_moves(reply.solution(), game.view())?;
        let subject = match position {
            [None, None, None] => OddsTopic::Game(Box::new(BestPlay { rules, reply })),
            _ => OddsTopic::Position(game.describe()),
        };
        Ok(Odds { opponent: Some(name), given, ..Odds::new(advice, subject) })
    }
}

fn opponent(word: &str, bots: &Bots) -> Result<Entrant> {
    match &Entrant::named(word, Setup::ABOUT.strategies, bots)?[..] {
        [entrant] => Ok(entrant.clone()),
        _ => bail!("--opponent takes one strategy, not a range"),
    }
}

/// Best play against one opponent, for the overview of the whole game.
struct BestPlay {
    rules: Rules,
    reply: BestReply,
}

/// A line of the CSV: a pair of scores, the chance of winning from it, and the totals to hold at.
#[derive(Serialize)]
struct Row {
    score: u32,
    opponent_score: u32,
    value: f64,
    hold_at: Option<u32>,
    holds: Vec<String>,
}

impl Overview for BestPlay {
    fn chart(&self) -> Result<Chart> {
        // A picture has room for about a hundred scores each way, and a terminal for ten.
        let every = self.tenth();
        let fine = (every.div_ceil(10)..=every)
            .find(|&step| every.is_multiple_of(step) && step.is_multiple_of(self.stride()));
        self.holds(fine.unwrap_or(every), every)
    }

    fn draw(&self, page: &mut Page) -> Result<()> {
        page.prose(
            Tone::Plain,
            "The lowest turn total to hold at, by your score (down) and your opponent's (across). A dash \
             means roll until you win. At some higher totals rolling is best again: --csv lists them all.",
        );
        let every = self.tenth();
        self.holds(every, every)?.draw(page);
        page.gap();
        list_yields(&self.yields()?, page);
        Ok(())
    }

    fn csv(&self, csv: &mut Csv) -> Result<()> {
        let solution = self.reply.solution();
        let scores = || 0..self.rules.goal();
        for view in scores().flat_map(|i| scores().filter_map(move |j| self.turn_at(i, j))) {
            let holds = solution.holds(view)?;
            let runs = holds.chunk_by(|a, b| a + self.stride() == *b);
            csv.row(&Row {
                score: view.score,
                opponent_score: view.opponent_score,
                value: solution.value(view)?,
                hold_at: holds.first().copied(),
                // A spreadsheet would read "2-5" as a date.
                holds: runs.map(|run| format!("{}..{}", run[0], run[run.len() - 1])).collect(),
            })?;
        }
        Ok(())
    }
}

impl BestPlay {
    /// The start of the first seat's turn at these scores, if a game can reach them.
    fn turn_at(&self, score: u32, opponent_score: u32) -> Option<View> {
        Game::at(self.rules, &[score, opponent_score], 0, 0).ok().map(|game| game.view())
    }

    /// The gap between neighbouring scores: a two-sided die makes only even ones.
    fn stride(&self) -> u32 {
        if self.rules.sides() == 2 { 2 } else { 1 }
    }

    /// About a tenth of the goal, in scores that a game can have.
    fn tenth(&self) -> u32 {
        self.rules.goal().div_ceil(10).next_multiple_of(self.stride())
    }

    /// A grid of the lowest turn total to hold at, for scores that are `step` apart. A terminal
    /// shows only the scores that are multiples of `every`.
    fn holds(&self, step: u32, every: u32) -> Result<Chart> {
        let scores = (0..self.rules.goal()).step_by(step as usize);
        let scores: Vec<u32> = scores.filter(|&score| self.turn_at(score, 0).is_some()).collect();
        let shade = |view| {
            let lowest = self.reply.solution().holds(view)?.first().copied();
            Ok(lowest.map_or(HeatMapCell::Word("-", "Roll until you win"), HeatMapCell::Number))
        };
        let row = |&score: &u32| {
            scores.iter().filter_map(|&other| self.turn_at(score, other)).map(shade).collect()
        };
        let cells = scores.iter().map(row).collect::<Result<_>>()?;
        let grid =
            Grid { rows: scores.clone(), columns: scores, cells, legend: "Hold first at", every };
        Ok(Chart::new(
            "The turn total to hold at",
            "Your opponent's score",
            Axis::plain("Your score"),
            ChartData::Grid(grid),
        ))
    }

    /// What a first turn brings in, for a range of `hold-at-N` strategies.
    fn yields(&self) -> Result<Vec<Yield>> {
        // Rolling pays until the turn is worth the sum of the faces above 1. Go up to 1.5 times
        // that.
        let last = self.rules.goal().min(3 * (2..=self.rules.sides()).sum::<u32>() / 2).max(2);
        let step = last.div_ceil(30);
        let of = |total| {
            let chances = first_turn(self.rules, &HoldAt(total))?;
            let mean =
                chances.iter().zip(0..).map(|(chance, points)| chance * f64::from(points)).sum();
            Ok(Yield { strategy: HoldAt(total), mean, bust: chances[0] })
        };
        (step.max(2)..=last).step_by(step as usize).map(of).collect()
    }
}

/// What one strategy's first turn brings in: its mean points, and its chance of ending in a 1.
struct Yield {
    strategy: HoldAt,
    mean: f64,
    bust: f64,
}

fn list_yields(yields: &[Yield], page: &mut Page) {
    page.prose(Tone::Plain, "What one turn yields, from a score of 0:");
    let mut rows = vec![table::row("Strategy", ["Mean points", "Ends in a 1"])];
    rows.extend(yields.iter().map(|turn| {
        table::row(turn.strategy, [format!("{:.4}", turn.mean), percent(turn.bust, 2)])
    }));
    table::draw(page, &rows);
}
