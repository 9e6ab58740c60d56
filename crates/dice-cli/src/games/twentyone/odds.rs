//! Twenty-one's advice, chart and table. All of it comes from the player's view.

use anyhow::Result;
use game_twentyone::solver::{self, Solution};
use game_twentyone::{Action, Game, View, Winner};
use serde_json::{Value, json};

use super::wire::Setup;
use super::{TwentyOne, words};
use crate::game::{Advice, Advise, Choice, Odds, Play, Unit, Valued};
use crate::text::arguments::whole;
use crate::text::phrases::{count, join, percent};
use crate::ui::look::Tone;
use crate::ui::screen::Screen;
use crate::ui::table;

impl TwentyOne {
    fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| Solution::optimal(self.setup.rules()))
    }
}

impl Advise for TwentyOne {
    const UNIT: Unit = Unit::Chance;
    const VALUES: &'static str = "Your chance of winning, with no winner as half a win, if you";
    const FEAT: &'static str = "highest winning total";

    fn advice(&self, game: &Game) -> Result<Advice<Action>> {
        let (solution, view) = (self.solution(), game.view());
        let valued = |(action, odds): (Action, solver::Odds)| {
            let detail = [("win", odds.win), ("tie", odds.tie), ("loss", odds.loss)];
            let detail =
                detail.into_iter().map(|(name, chance)| (name.into(), chance.into())).collect();
            Valued { action, value: odds.value(), detail }
        };
        let moves = solution.moves(view).into_iter().map(valued).collect();
        Ok(Advice { value: solution.odds(view).value(), best: solution.best(view), moves })
    }

    fn outlook(&self, game: &Game) -> Result<f64> {
        Ok(match game.outcome() {
            Some(outcome) => {
                outcome.winner.map_or(0.5, |winner| f64::from(winner == Winner::Player))
            }
            None => self.solution().odds(game.view()).value(),
        })
    }

    fn feat(&self, game: &Game) -> Option<u32> {
        game.outcome()
            .filter(|outcome| outcome.winner == Some(Winner::Player))
            .map(|outcome| outcome.player)
    }

    fn describe(&self, game: &Game) -> String {
        format!(
            "With {} points after {}",
            game.view().total(),
            count(game.view().rounds(), "round")
        )
    }

    fn doing(action: Action) -> String {
        format!("{}ing", action.name())
    }
}

#[derive(clap::Args)]
pub struct Query {
    /// The rounds you have rolled
    #[arg(long, value_name = "N", requires = "total", value_parser = whole(0..=u32::MAX))]
    rounds: Option<u32>,
    /// Your total
    #[arg(long, value_name = "N", requires = "rounds", value_parser = whole(0..=u32::MAX))]
    total: Option<u32>,
    #[command(flatten)]
    setup: Setup,
}

impl Odds for TwentyOne {
    const MEANING: &'static str = "(wins, plus half of no winner)";

    type Query = Query;

    fn query(Query { rounds, total, setup }: Query) -> Result<(Self, Option<Game>)> {
        // Advice never reads the hidden total, so the player's own stands in for it.
        let at = |(rounds, total)| Game::at(setup.rules(), View::new(rounds, total)?, total);
        let position = rounds.zip(total).map(at).transpose()?;
        Ok((Self::new(setup)?, position))
    }

    fn terms(&self) -> (String, Value) {
        let fields =
            json!({"roll_before_asking": self.setup.roll_before_asking, "strategy": "optimal"});
        (format!("{}, with optimal play", words::title(&self.setup)), fields)
    }

    fn chart(&self, screen: &mut Screen) -> Result<()> {
        let start = self.solution().start();
        let [win, tie, loss] = [start.win, start.tie, start.loss].map(|chance| percent(chance, 2));
        screen.prose(
            Tone::Plain,
            &format!("Best play wins {win} of games and loses {loss}. Nobody wins {tie}."),
        )?;
        screen.gap()?;
        screen.prose(
            Tone::Plain,
            "The best move, by your total (down) and the rounds you have rolled (across):",
        )?;
        let best = |rounds, total| {
            View::new(rounds, total).ok().and_then(|view| self.solution().best(view))
        };
        let mut rows = vec![table::row("", 1..=10)];
        for total in 2..=21 {
            rows.push(table::row(
                total,
                (1..=10).map(|rounds| best(rounds, total).map_or("", Choice::name)),
            ));
        }
        Ok(table::draw(screen, &rows)?)
    }

    fn csv(&self, screen: &mut Screen) -> Result<()> {
        screen.row("rounds,total,best,roll,stand")?;
        for (rounds, total) in
            (0..=10).flat_map(|rounds| (0..=21).map(move |total| (rounds, total)))
        {
            let Ok(view) = View::new(rounds, total) else { continue };
            let best = self.solution().best(view).map_or("", Choice::name);
            let values =
                join(self.solution().moves(view).iter().map(|(_, odds)| json!(odds.value())), ",");
            screen.row(&format!("{rounds},{total},{best},{values}"))?;
        }
        Ok(())
    }
}
