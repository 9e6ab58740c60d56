//! Twenty-one played by a strategy.

use std::str::FromStr;

use anyhow::Result;
use dice_core::Seeded;
use game_twentyone::solver::Solution;
use game_twentyone::{Action, Game, Optimal, Rules, StandAt, Strategy, View, Winner};
use serde_json::json;

use super::wire::Setup;
use super::{TwentyOne, words};
use crate::game::{Contest, Lineup, Played, Simulate};
use crate::text::arguments::{Ranged, numbered};

#[derive(clap::Args)]
pub struct Flags {
    /// optimal, stand-at-N, or a range such as stand-at-12..19
    #[arg(long, value_name = "S", default_value = "optimal")]
    strategy: Ranged<Bot>,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Clone, Copy)]
enum Bot {
    Optimal,
    StandAt(StandAt),
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase();
        // At 22 it never stands.
        match numbered(&name, "stand-at-", 0..=22) {
            Some(total) => Ok(Self::StandAt(StandAt(total?))),
            None if name == "optimal" => Ok(Self::Optimal),
            None => Err("expected optimal or stand-at-N".into()),
        }
    }
}

pub struct Table {
    rules: Rules,
    bot: Bot,
    optimal: Optimal,
}

impl Simulate for TwentyOne {
    const MEASURE: &'static str = "The player's final total";
    const MEAN: &'static str = "Wins, plus half of the games that nobody wins";

    type Flags = Flags;
    type Contest = Table;

    fn lineup(Flags { strategy, setup }: Flags) -> Result<Lineup<Table>> {
        let (rules, optimal) = (setup.rules(), Optimal::new(setup.rules()));
        Ok(Lineup {
            contests: strategy
                .0
                .into_iter()
                .map(|bot| Table { rules, bot, optimal: optimal.clone() })
                .collect(),
            varied: 0,
            seats: vec!["Player".into(), "Computer".into()],
            terms: (words::title(&setup), json!(setup)),
        })
    }
}

impl Strategy for Table {
    fn choose(&self, view: View) -> Action {
        match self.bot {
            Bot::Optimal => self.optimal.choose(view),
            Bot::StandAt(stand_at) => stand_at.choose(view),
        }
    }
}

impl Contest for Table {
    fn strategies(&self) -> Vec<String> {
        vec![match self.bot {
            Bot::Optimal => "optimal".into(),
            Bot::StandAt(StandAt(total)) => format!("stand-at-{total}"),
        }]
    }

    fn play(&self, dice: &mut Seeded, _: &mut Seeded) -> Result<Played> {
        let mut game = Game::new(self.rules);
        loop {
            game.play(self.choose(game.view()), dice)?;
            if let Some(outcome) = game.outcome() {
                let winner = outcome.winner.map(|winner| usize::from(winner == Winner::Computer));
                return Ok(Played { measure: outcome.player, winner });
            }
        }
    }

    fn exact(&self) -> Result<Option<f64>> {
        Ok(Some(Solution::of(self.rules, self).start().value()))
    }
}
