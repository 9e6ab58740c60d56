//! Pig played by strategies and bots.

use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use dice_core::Seeded;
use game_pig::race::{self, Racer, Races};
use game_pig::solver::Solver;
use game_pig::{Action, Error, Event, Game, Rules, Strategy, View};

use super::asked::{self, Asked};
use super::strategies::Ready;
use crate::bots::Memory;
use crate::contract::{
    Contest, Entrant, Exact, Position, ROLL_LIMIT, Solutions, Streams, Tally, endless,
};

pub struct Match {
    rules: Rules,
    seats: Vec<Seat>,
}

enum Seat {
    Stock(Ready),
    /// It is asked as the games go, about the table as it really is.
    Bot(Memory<Game>),
}

/// A bot's answer in one position.
struct Answered(f64);

impl Strategy for Answered {
    fn hold_chance(&self, _: View) -> f64 {
        self.0
    }
}

impl Match {
    pub fn new(rules: Rules, entrants: &[Entrant], solutions: &Solutions) -> Result<Self> {
        let seat = |entrant: &Entrant| match entrant {
            Entrant::Stock(stock) => Ready::new(*stock, rules, solutions).map(Seat::Stock),
            Entrant::Bot(bot) => Ok(Seat::Bot(Memory::new(bot))),
        };
        Ok(Self { rules, seats: entrants.iter().map(seat).collect::<Result<_>>()? })
    }

    /// The seats, if none looks at the others.
    fn racers(&self) -> Option<Vec<Racer>> {
        let racer = |seat: &Seat| {
            if let Seat::Stock(Ready::Racer(racer)) = seat { Some(*racer) } else { None }
        };
        self.seats.iter().map(racer).collect()
    }

    /// A seat's whole strategy, unless it is a bot with too many positions to ask about.
    fn whole(&self, seat: &Seat, solutions: &Solutions) -> Result<Option<Ready>> {
        match seat {
            Seat::Stock(ready) => Ok(Some(ready.clone())),
            Seat::Bot(_) if asked::check_size(self.rules).is_err() => Ok(None),
            Seat::Bot(Memory { bot, .. }) => {
                Ok(Some(Ready::Asked(Asked::of(bot, self.rules, solutions)?)))
            }
        }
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
            // Picking once a turn gives each kind of seat a loop of its own.
            rolls += match &self.seats[game.view().seat] {
                Seat::Stock(Ready::Optimal(optimal)) => {
                    turn(&mut game, streams, |game, coin| Ok(optimal.choose(game.view(), coin)?))?
                }
                Seat::Stock(ready) => {
                    turn(&mut game, streams, |game, coin| Ok(ready.choose(game.view(), coin)?))?
                }
                Seat::Bot(memory) => turn(&mut game, streams, |game, coin| {
                    let answer = Answered(memory.ask(*game, || game.prompt())?.chance());
                    Ok(answer.choose(game.view(), coin)?)
                })?,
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
        let [first, second] = &self.seats[..] else { return Ok(None) };
        let first_wins = match (self.whole(first, solutions)?, self.whole(second, solutions)?) {
            (Some(Ready::Optimal(optimal)), Some(Ready::Optimal(_))) => optimal.solution().start(),
            (Some(first), Some(second)) => {
                let task = solutions.progress.start("Solving");
                let solver = Solver::new(self.rules).seat(0, first).seat(1, second);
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
