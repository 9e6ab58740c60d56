//! Pig's advice, charts and table.

use anyhow::Result;
use game_pig::solver::{Solution, Solver, first_turn};
use game_pig::{Action, Game, HoldAt, View};
use serde_json::{Value, json};

use super::bots::{self, Bot, Player};
use super::wire::{Setup, Table};
use super::{Pig, words};
use crate::game::{Advice, Advise, Choice, Odds, Play, Unit};
use crate::text::arguments::whole;
use crate::text::phrases::{join, percent};
use crate::ui::look::Tone;
use crate::ui::screen::Screen;
use crate::ui::table;

impl Pig {
    /// The best reply to the computer's real strategy. Against a human, that is perfect play.
    fn solution(&self) -> Result<&Solution> {
        let seat = usize::from(self.bot(0).is_none());
        match self.bot(seat) {
            None | Some(Bot::Optimal) => Ok(bots::optimal(self.rules, &self.optimal)?.solution()),
            Some(bot) => bots::cached(&self.solution, || {
                bots::solve(
                    Solver::new(self.rules).seat(seat, bot.ready(self.rules, &self.optimal)?),
                )
            }),
        }
    }

    /// The start of the first seat's turn at these scores, if a game can reach them.
    fn turn_at(&self, score: u32, opponent_score: u32) -> Option<View> {
        Game::at(self.rules, &[score, opponent_score], 0, 0).ok().map(|game| game.view())
    }

    /// The gap between neighbouring scores: a two-sided die makes only even ones.
    fn stride(&self) -> u32 {
        if self.rules.sides() == 2 { 2 } else { 1 }
    }

    fn hold_chart(&self, screen: &mut Screen) -> Result<()> {
        screen.prose(
            Tone::Plain,
            "The lowest turn total to hold at, by your score (down) and your opponent's (across). A dash \
             means roll until you win. At some higher totals rolling is best again: --csv lists them all.",
        )?;
        let step = self.rules.goal().div_ceil(10).next_multiple_of(self.stride());
        let scores = (0..self.rules.goal())
            .step_by(step as usize)
            .filter(|&score| self.turn_at(score, 0).is_some());
        let mut rows = vec![table::row("", scores.clone())];
        for score in scores.clone() {
            let views =
                scores.clone().filter_map(|opponent_score| self.turn_at(score, opponent_score));
            let cell =
                |view| Ok(self.solution()?.holds(view)?.first().map_or("-".into(), u32::to_string));
            rows.push(table::row(score, views.map(cell).collect::<Result<Vec<_>>>()?));
        }
        Ok(table::draw(screen, &rows)?)
    }

    fn yield_chart(&self, screen: &mut Screen) -> Result<()> {
        screen.prose(Tone::Plain, "What one turn yields, from a score of 0:")?;
        // Rolling pays until the turn is worth the sum of the safe faces. Show half as far again.
        let last = self.rules.goal().min(3 * (2..=self.rules.sides()).sum::<u32>() / 2).max(2);
        let step = last.div_ceil(30);
        let mut rows = vec![table::row("Strategy", ["Mean points", "Ends in a 1"])];
        for total in (step.max(2)..=last).step_by(step as usize) {
            let chances = first_turn(self.rules, &HoldAt(total))?;
            let mean: f64 =
                chances.iter().zip(0..).map(|(chance, points)| chance * f64::from(points)).sum();
            rows.push(table::row(
                Bot::HoldAt(total),
                [format!("{mean:.4}"), percent(chances[0], 2)],
            ));
        }
        Ok(table::draw(screen, &rows)?)
    }
}

impl Advise for Pig {
    const UNIT: Unit = Unit::Chance;
    const VALUES: &'static str = "Your chance of winning if you";
    const FEAT: &'static str = "widest winning margin";

    fn advisable(&self) -> Result<()> {
        bots::need_two_seats(self.rules, "exact odds need")
    }

    fn advice(&self, game: &Game) -> Result<Advice<Action>> {
        let (solution, view) = (self.solution()?, game.view());
        if view.turn_total == 0 {
            return Ok(Advice::forced(solution.value(view)?));
        }
        let moves = solution.moves(view)?.into_iter().map(Into::into).collect();
        Ok(Advice { value: solution.value(view)?, best: Some(solution.best(view)?), moves })
    }

    fn outlook(&self, game: &Game) -> Result<f64> {
        let view = game.view();
        let for_mover = if game.winner().is_some() { 1.0 } else { self.solution()?.value(view)? };
        Ok(if Some(view.seat) == self.human() { for_mover } else { 1.0 - for_mover })
    }

    fn player(&self) -> Option<&str> {
        Some(self.names[self.human()?].within.as_str()).filter(|&name| name != "you")
    }

    fn feat(&self, game: &Game) -> Option<u32> {
        (game.winner() == self.human()).then(|| game.view().score - game.view().opponent_score)
    }

    fn describe(&self, game: &Game) -> String {
        let View { score, opponent_score, turn_total, .. } = game.view();
        format!("At {score} to {opponent_score}, with {turn_total} this turn")
    }

    fn doing(action: Action) -> String {
        format!("{}ing", action.name())
    }
}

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
    /// How your opponent plays: coin, hold-at-N or optimal
    #[arg(long, value_name = "S", default_value = "optimal")]
    opponent: Bot,
    #[command(flatten)]
    table: Table,
}

impl Odds for Pig {
    const MEANING: &'static str = "chance of winning";

    type Query = Query;

    fn query(query: Query) -> Result<(Self, Option<Game>)> {
        let pig = Self::new(Setup::against(Player::Computer(query.opponent), query.table))?;
        let given = [query.score, query.opponent_score, query.turn_total];
        let [score, opponent_score, turn_total] = given.map(Option::unwrap_or_default);
        let position = Game::at(pig.rules, &[score, opponent_score], 0, turn_total)?;
        Ok((pig, (given != [None; 3]).then_some(position)))
    }

    fn terms(&self) -> (String, Value) {
        let opponent = String::from(self.setup.players[1].clone());
        let fields =
            json!({"goal": self.rules.goal(), "sides": self.rules.sides(), "opponent": opponent});
        (format!("{}, with best play against {opponent}", words::title(self.rules)), fields)
    }

    fn chart(&self, screen: &mut Screen) -> Result<()> {
        self.hold_chart(screen)?;
        screen.gap()?;
        self.yield_chart(screen)
    }

    fn csv(&self, screen: &mut Screen) -> Result<()> {
        let (solution, scores) = (self.solution()?, 0..self.rules.goal());

        screen.row("score,opponent_score,value,hold_at,holds")?;
        for view in
            scores.clone().flat_map(|i| scores.clone().filter_map(move |j| self.turn_at(i, j)))
        {
            let holds = solution.holds(view)?;
            let lowest = join(holds.first(), "");
            // A spreadsheet would read "2-5" as a date.
            let runs = holds
                .chunk_by(|a, b| a + self.stride() == *b)
                .map(|run| format!("{}..{}", run[0], run[run.len() - 1]));
            let (value, runs) = (json!(solution.value(view)?), join(runs, " "));
            screen
                .row(&format!("{},{},{value},{lowest},{runs}", view.score, view.opponent_score))?;
        }
        Ok(())
    }
}
