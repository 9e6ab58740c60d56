//! Pig played by strategies.

use anyhow::Result;
use game_pig::solver::Solver;
use game_pig::{Action, Coin, Error, Event, Game, Rules, Strategy};

use super::strategies::Ready;
use crate::contract::{Contest, ROLL_LIMIT, Solutions, Stock, Streams, Tally, endless};

pub struct Match {
    rules: Rules,
    seats: Vec<Ready>,
}

impl Match {
    pub fn new(rules: Rules, strategies: &[Stock], solutions: &Solutions) -> Result<Self> {
        let seats = strategies.iter().map(|&stock| Ready::new(stock, rules, solutions));
        Ok(Self { rules, seats: seats.collect::<Result<_>>()? })
    }
}

impl Contest for Match {
    fn play(&self, games: u64, streams: Streams) -> Result<Tally> {
        match &self.seats[..] {
            // A coin's turns are so short that even picking the strategy would show.
            [Ready::Coin, Ready::Coin] => {
                play(self.rules, games, streams, |game, streams| turn(game, &Coin, streams))
            }
            // Picking once a turn gives each strategy a loop of its own.
            seats => {
                play(self.rules, games, streams, |game, streams| match &seats[game.view().seat] {
                    Ready::Coin => turn(game, &Coin, streams),
                    Ready::HoldAt(hold_at) => turn(game, hold_at, streams),
                    Ready::Optimal(optimal) => turn(game, optimal, streams),
                })
            }
        }
    }

    fn exact(&self, solutions: &Solutions) -> Result<Option<f64>> {
        Ok(match &self.seats[..] {
            [Ready::Optimal(optimal), Ready::Optimal(_)] => Some(optimal.solution().start()),
            [first, second] => {
                let task = solutions.progress.start("Solving");
                let solver = Solver::new(self.rules).seat(0, first.clone()).seat(1, second.clone());
                Some(solver.solve_with_progress(|share| task.show(share))?.start())
            }
            _ => None,
        })
    }
}

fn play(
    rules: Rules,
    games: u64,
    mut streams: Streams,
    turn: impl Fn(&mut Game, &mut Streams) -> Result<u32, Error>,
) -> Result<Tally> {
    let mut tally = Tally::default();
    for _ in 0..games {
        let mut game = Game::new(rules);
        let (mut turns, mut rolls) = (0, 0);
        while !game.is_over() {
            rolls += turn(&mut game, &mut streams)?;
            turns += 1;
            if rolls > ROLL_LIMIT {
                return Err(endless());
            }
        }
        tally.add(turns, game.winner());
    }
    Ok(tally)
}

/// Plays one turn, and returns its number of rolls.
#[inline(always)]
fn turn(
    game: &mut Game,
    strategy: &impl Strategy,
    Streams { dice, coin }: &mut Streams,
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
