//! Yahtzee played by a strategy.

use std::str::FromStr;

use anyhow::Result;
use dice_core::Seeded;
use game_yahtzee::solver::Solution;
use game_yahtzee::{Always, Face, Game, Optimal, Strategy};
use serde_json::json;

use super::Yahtzee;
use crate::game::{Contest, Lineup, Played, Simulate};
use crate::text::arguments::{Ranged, numbered};

#[derive(clap::Args)]
pub struct Flags {
    /// optimal, always-N, or a range such as always-1..6
    #[arg(long, value_name = "S", default_value = "optimal")]
    strategy: Ranged<Bot>,
}

#[derive(Clone, Copy)]
pub enum Bot {
    Optimal,
    Always(Always),
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase();
        match numbered(&name, "always-", 1..=6) {
            Some(pips) => Ok(Self::Always(Always(Face::ALL[pips? as usize - 1]))),
            None if name == "optimal" => Ok(Self::Optimal),
            None => Err("expected optimal or always-N".into()),
        }
    }
}

impl Simulate for Yahtzee {
    const MEASURE: &'static str = "Rolls in a game";
    const MEAN: &'static str = "Mean rolls";

    type Flags = Flags;
    type Contest = Bot;

    fn lineup(flags: Flags) -> Result<Lineup<Bot>> {
        Ok(Lineup {
            contests: flags.strategy.0,
            varied: 0,
            seats: Vec::new(),
            terms: ("Yahtzee".into(), json!({})),
        })
    }
}

impl Contest for Bot {
    fn strategies(&self) -> Vec<String> {
        vec![match self {
            Self::Optimal => "optimal".into(),
            Self::Always(Always(face)) => format!("always-{}", face.get()),
        }]
    }

    fn play(&self, dice: &mut Seeded, _: &mut Seeded) -> Result<Played> {
        let mut game = Game::new(dice)?;
        while game.yahtzee().is_none() {
            let action = match self {
                Self::Optimal => Optimal.choose(game.hand()),
                Self::Always(always) => always.choose(game.hand()),
            };
            game.play(action, dice)?;
        }
        Ok(Played { measure: game.turns(), winner: None })
    }

    fn exact(&self) -> Result<Option<f64>> {
        Ok(Some(match *self {
            Self::Optimal => Solution::optimal().start(),
            Self::Always(always) => Solution::always(always).start(),
        }))
    }
}
