//! The scorecard played by a strategy or a bot.

use std::sync::Arc;

use anyhow::Result;
use dice_core::Seeded;
use game_yahtzee::scorecard::{Action, Game, Rules};

use super::play::State;
use super::strategies::Ready;
use crate::bots::Bot;
use crate::contract::{Contest, Entrant, Exact, Position, Solutions, Streams, Tally};

pub struct Match {
    rules: Rules,
    mover: Mover,
}

enum Mover {
    Stock(Ready),
    /// Positions hardly ever come again, so its answers are not worth remembering.
    Bot(Arc<Bot>),
}

impl Match {
    pub fn new(entrant: &Entrant, rules: Rules, solutions: &Solutions) -> Result<Self> {
        let mover = match entrant {
            Entrant::Stock(stock) => Mover::Stock(Ready::new(*stock, rules, solutions)?),
            Entrant::Bot(bot) => Mover::Bot(bot.clone()),
        };
        Ok(Self { rules, mover })
    }

    /// Plays one game, showing `watch` each choice before it is made, and gives the total.
    pub fn play_one(&self, dice: &mut Seeded, mut watch: impl FnMut(&Game, Action)) -> Result<u32> {
        let mut game = Game::new(self.rules);
        while !game.is_over() {
            if game.view().hand().is_none() {
                game.play(Action::Roll, dice)?;
            }
            let action = match &self.mover {
                Mover::Stock(ready) => ready.choose(game.view()),
                Mover::Bot(bot) => bot.ask(State::from(game).prompt())?.pick(game.actions())?,
            };
            watch(&game, action);
            game.play(action, dice)?;
        }
        Ok(game.cards()[0].total())
    }
}

impl Contest for Match {
    fn play(&self, games: u64, Streams { mut dice, .. }: Streams) -> Result<Tally> {
        let mut tally = Tally::default();
        for _ in 0..games {
            tally.add(self.play_one(&mut dice, |_, _| {})?, None);
        }
        Ok(tally)
    }

    /// A bot takes long over a game, and the progress bar moves only between batches.
    fn batch(&self) -> u64 {
        64
    }

    fn exact(&self, _: &Solutions) -> Result<Option<Exact>> {
        Ok(match &self.mover {
            Mover::Stock(Ready::Optimal(optimal)) => Some(Exact::mean(optimal.solution().start())),
            _ => None,
        })
    }
}
