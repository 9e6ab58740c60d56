//! Pig played by strategies.

use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use dice_core::Seeded;
use game_pig::race::{self, Racer, Races};
use game_pig::solver::Solver;
use game_pig::{Action, Error, Event, Game, Rules, Strategy};

use super::strategies::Ready;
use crate::contract::{Contest, Exact, ROLL_LIMIT, Solutions, Stock, Streams, Tally, endless};

pub struct Match {
    rules: Rules,
    seats: Vec<Ready>,
}

impl Match {
    pub fn new(rules: Rules, strategies: &[Stock], solutions: &Solutions) -> Result<Self> {
        let seats = strategies.iter().map(|&stock| Ready::new(stock, rules, solutions));
        Ok(Self { rules, seats: seats.collect::<Result<_>>()? })
    }

    /// The seats, if none looks at the others.
    fn racers(&self) -> Option<Vec<Racer>> {
        self.seats
            .iter()
            .map(|seat| if let Ready::Racer(racer) = seat { Some(*racer) } else { None })
            .collect()
    }

    fn race(&self, racers: &[Racer], games: u64, mut streams: Streams) -> Result<Tally> {
        let by_turns = match race::play(self.rules, racers, games, &mut streams.dice) {
            Err(Error::Endless) => return Err(endless()),
            by_turns => by_turns?,
        };
        let mut tally = Tally::default();
        for (turns, games) in by_turns.into_iter().enumerate().skip(1) {
            tally.add_many(games, turns as u32, Some((turns - 1) % racers.len()));
        }
        Ok(tally)
    }

    /// Plays one game by the plain rules, and adds it to `tally`.
    fn play_one(&self, streams: &mut Streams, tally: &mut Tally) -> Result<()> {
        let mut game = Game::new(self.rules);
        let (mut turns, mut rolls) = (0, 0);
        while !game.is_over() {
            // Picking once a turn gives each strategy a loop of its own.
            rolls += match &self.seats[game.view().seat] {
                Ready::Racer(racer) => {
                    turn(&mut game, streams, |game, coin| Ok(racer.choose(game.view(), coin)?))?
                }
                Ready::Optimal(optimal) => {
                    turn(&mut game, streams, |game, coin| Ok(optimal.choose(game.view(), coin)?))?
                }
            };
            turns += 1;
            if rolls > ROLL_LIMIT {
                return Err(endless());
            }
        }
        tally.add(turns, game.winner());
        Ok(())
    }
}

impl Contest for Match {
    fn play(&self, games: u64, mut streams: Streams) -> Result<Tally> {
        if let Some(racers) = self.racers() {
            return self.race(&racers, games, streams);
        }
        let mut tally = Tally::default();
        (0..games).try_for_each(|_| self.play_one(&mut streams, &mut tally))?;
        Ok(tally)
    }

    /// The kernel's lanes idle at the end of a batch, so its batches are long.
    fn batch(&self) -> u64 {
        if self.racers().is_some() { 1 << 15 } else { 1 << 10 }
    }

    fn exact(&self, solutions: &Solutions) -> Result<Option<Exact>> {
        if let Some(racers) = self.racers() {
            let races = solutions.get(self.rules, |_| Ok(Mutex::new(Races::new(self.rules))))?;
            if let Some(wins) =
                races.lock().unwrap_or_else(PoisonError::into_inner).chances(&racers)?
            {
                return Ok(Some(Exact::wins(wins)));
            }
        }
        let first_wins = match &self.seats[..] {
            [Ready::Optimal(optimal), Ready::Optimal(_)] => optimal.solution().start(),
            [first, second] => {
                let task = solutions.progress.start("Solving");
                let solver = Solver::new(self.rules).seat(0, first.clone()).seat(1, second.clone());
                solver.solve_with_progress(|share| task.show(share))?.start()
            }
            _ => return Ok(None),
        };
        Ok(Some(Exact::wins(vec![first_wins, 1.0 - first_wins])))
    }
}

/// Plays one turn, and returns its number of rolls.
#[inline(always)]
fn turn(
    game: &mut Game,
    Streams { dice, coin }: &mut Streams,
    choose: impl Fn(&Game, &mut Seeded) -> Result<Action>,
) -> Result<u32> {
    let mut rolls = 1;
    while let Event::Rolled { .. } = game.play(Action::Roll, dice)? {
        if choose(game, coin)? == Action::Hold {
            game.play(Action::Hold, dice)?;
            break;
        }
        rolls += 1;
    }
    Ok(rolls)
}
