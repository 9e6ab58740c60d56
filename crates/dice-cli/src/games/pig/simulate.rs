//! Pig played by strategies.

use std::cell::OnceCell;

use anyhow::{Result, ensure};
use dice_core::Seeded;
use game_pig::solver::Solver;
use game_pig::{Action, Coin, Event, Game, HoldAt, Rules, Strategy};
use serde_json::json;

use super::bots::{self, Bot, Ready};
use super::wire::Table;
use super::{Pig, words};
use crate::game::{Contest, Lineup, Played, ROLL_LIMIT, Simulate, endless};
use crate::text::arguments::Ranged;

#[derive(clap::Args)]
pub struct Flags {
    /// 2 to 8 of coin, hold-at-N and optimal; one may be a range such as hold-at-15..30
    #[arg(long, value_name = "S,S,...", value_delimiter = ',', default_value = "optimal,optimal")]
    players: Vec<Ranged<Bot>>,
    #[command(flatten)]
    table: Table,
}

pub struct Match {
    rules: Rules,
    bots: Vec<Bot>,
    seats: Vec<Ready>,
}

impl Simulate for Pig {
    const MEASURE: &'static str = "Turns in a game, of all seats";
    const MEAN: &'static str = "The first seat's share of wins";

    type Flags = Flags;
    type Contest = Match;

    fn lineup(Flags { players, table }: Flags) -> Result<Lineup<Match>> {
        let rules = table.rules(players.len())?;
        let mut ranges = (0..players.len()).filter(|&seat| players[seat].0.len() > 1);
        let varied = ranges.next().unwrap_or(0);
        ensure!(ranges.next().is_none(), "only one strategy may be a range");
        if players.iter().any(|player| player.0[0] == Bot::Optimal) {
            bots::need_two_seats(rules, "optimal needs")?;
        }
        let optimal = OnceCell::new();
        let contest = |&bot: &Bot| {
            let mut bots: Vec<Bot> = players.iter().map(|player| player.0[0]).collect();
            bots[varied] = bot;
            let seats = bots.iter().map(|bot| bot.ready(rules, &optimal)).collect::<Result<_>>()?;
            Ok(Match { rules, bots, seats })
        };
        Ok(Lineup {
            contests: players[varied].0.iter().map(contest).collect::<Result<_>>()?,
            varied,
            seats: (1..=players.len()).map(|seat| format!("Seat {seat}")).collect(),
            terms: (words::title(rules), json!(table)),
        })
    }
}

impl Contest for Match {
    fn strategies(&self) -> Vec<String> {
        self.bots.iter().map(Bot::to_string).collect()
    }

    fn play(&self, dice: &mut Seeded, coin: &mut Seeded) -> Result<Played> {
        let mut game = Game::new(self.rules);
        let (mut turns, mut rolls) = (0, 0);
        while game.winner().is_none() {
            // Picking the strategy once a turn gives each one a loop of its own.
            rolls += match &self.seats[game.view().seat] {
                Ready::Coin => turn(&mut game, &Coin, dice, coin),
                Ready::HoldAt(total) => turn(&mut game, &HoldAt(*total), dice, coin),
                Ready::Optimal(optimal) => turn(&mut game, optimal, dice, coin),
            }?;
            turns += 1;
            if rolls > ROLL_LIMIT {
                return Err(endless());
            }
        }
        Ok(Played { measure: turns, winner: game.winner() })
    }

    fn exact(&self) -> Result<Option<f64>> {
        Ok(match &self.seats[..] {
            [Ready::Optimal(optimal), Ready::Optimal(_)] => Some(optimal.solution().start()),
            [first, second] => {
                let solver = Solver::new(self.rules).seat(0, first.clone()).seat(1, second.clone());
                Some(bots::solve(solver, &OnceCell::new())?.start())
            }
            _ => None,
        })
    }
}

/// Plays one turn, and returns its number of rolls.
#[inline(always)]
fn turn(
    game: &mut Game,
    strategy: &impl Strategy,
    dice: &mut Seeded,
    coin: &mut Seeded,
) -> Result<u32, game_pig::Error> {
    let mut rolls = 1;
    while let Event::Rolled { .. } = game.play(Action::Roll, dice)? {
        if strategy.choose(game.view(), coin)? == Action::Hold {
            game.play(Action::Hold, dice)?;
            break;
        }
        rolls += 1;
    }
    Ok(rolls)
}
