//! Yahtzee played by a strategy or a bot.

use std::collections::HashMap;

use anyhow::Result;
use game_yahtzee::solver::Solution;
use game_yahtzee::{Action, Game, Hand, Strategy};

use super::play::State;
use super::strategies::{Ready, best_play, hands};
use crate::bots::{Bot, Memory};
use crate::contract::{Contest, Entrant, Exact, Position, Solutions, Streams, Tally};

pub enum Match {
    Stock(Ready),
    Bot(Memory<Game>),
}

impl Match {
    pub fn new(entrant: &Entrant) -> Result<Self> {
        Ok(match entrant {
            Entrant::Stock(stock) => Self::Stock(Ready::new(*stock)?),
            Entrant::Bot(bot) => Self::Bot(Memory::new(bot)),
        })
    }

    /// Its move for every hand.
    pub fn strategy(&self) -> Result<Box<dyn Strategy + '_>> {
        Ok(match self {
            Self::Stock(ready) => Box::new(|hand| ready.choose(hand)),
            Self::Bot(Memory { bot, .. }) => {
                let moves = bot.table(|| every_move(bot))?;
                Box::new(move |hand| moves[&hand])
            }
        })
    }
}

/// A bot's moves at the first turn.
fn every_move(bot: &Bot) -> Result<HashMap<Hand, Action>> {
    let mut games = Vec::new();
    for hand in hands() {
        games.extend(Some(Game::at(hand, 1)?).filter(|game| !game.is_over()));
    }
    let replies = bot.ask_all(games.iter().map(|&game| State(Some(game)).prompt()), |_| {})?;
    games
        .iter()
        .zip(replies)
        .map(|(game, reply)| Ok((game.hand(), reply.pick(game.actions())?)))
        .collect()
}

impl Contest for Match {
    fn play(&self, games: u64, Streams { mut dice, .. }: Streams) -> Result<Tally> {
        let mut tally = Tally::default();
        for _ in 0..games {
            let mut game = Game::new(&mut dice)?;
            while !game.is_over() {
                let action = match self {
                    Self::Stock(ready) => ready.choose(game.hand()),
                    Self::Bot(memory) => {
                        memory.ask(game, || State(Some(game)).prompt())?.pick(game.actions())?
                    }
                };
                game.play(action, &mut dice)?;
            }
            tally.add(game.turns(), None);
        }
        Ok(tally)
    }

    fn exact(&self, solutions: &Solutions) -> Result<Option<Exact>> {
        let mean = match *self {
            Self::Stock(Ready::Optimal) => best_play(solutions)?.start(),
            Self::Stock(Ready::Always(always)) => Solution::always(always).start(),
            Self::Bot(_) => Solution::of(&*self.strategy()?).start(),
        };
        Ok(Some(Exact::mean(mean)))
    }
}
