//! Pig played by strategies.

use std::cell::OnceCell;

use anyhow::{Result, ensure};
use dice_core::Seeded;
use game_pig::solver::Solver;
use game_pig::{Action, Coin, Error, Event, Game, HoldAt, Rules, Strategy};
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
        match &self.seats[..] {
            // A coin's turns are so short that even picking the strategy would show.
            [Ready::Coin, Ready::Coin] => {
                play(self.rules, [dice, coin], |game, streams| turn(game, &Coin, streams))
            }
            // Picking once a turn gives each strategy a loop of its own.
            seats => {
                play(self.rules, [dice, coin], |game, streams| match &seats[game.view().seat] {
                    Ready::Coin => turn(game, &Coin, streams),
                    Ready::HoldAt(total) => turn(game, &HoldAt(*total), streams),
                    Ready::Optimal(optimal) => turn(game, optimal, streams),
                })
            }
        }
    }

    fn exact(&self) -> Result<Option<f64>> {
        Ok(match &self.seats[..] {
            [Ready::Optimal(optimal), Ready::Optimal(_)] => Some(optimal.solution().start()),
            [first, second] => {
                let solver = Solver::new(self.rules).seat(0, first.clone()).seat(1, second.clone());
                Some(bots::solve(solver)?.start())
            }
            _ => None,
        })
    }
}

/// The dice, and the coin.
type Streams = [Seeded; 2];

/// Plays one game, a turn at a time.
#[inline(never)]
fn play(
    rules: Rules,
    [dice, coin]: [&mut Seeded; 2],
    turn: impl Fn(&mut Game, &mut Streams) -> Result<u32, Error>,
) -> Result<Played> {
    // Copies can stay in registers.
    let mut streams = [dice.clone(), coin.clone()];
    let (mut game, mut turns, mut rolls) = (Game::new(rules), 0, 0);
    while game.winner().is_none() {
        rolls += turn(&mut game, &mut streams)?;
        turns += 1;
        if rolls > ROLL_LIMIT {
            return Err(endless());
        }
    }
    [*dice, *coin] = streams;
    Ok(Played { measure: turns, winner: game.winner() })
}

/// Plays one turn, and returns its number of rolls.
#[inline(always)]
fn turn(
    game: &mut Game,
    strategy: &impl Strategy,
    [dice, coin]: &mut Streams,
) -> Result<u32, Error> {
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
