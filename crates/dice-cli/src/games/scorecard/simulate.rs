//! The scorecard played by a strategy.

use anyhow::Result;
use game_yahtzee::scorecard::{Game, Rules};

use super::strategies::Ready;
use crate::contract::{Contest, Exact, Solutions, Streams, Tally};

pub struct Match {
    pub rules: Rules,
    pub strategy: Ready,
}

impl Contest for Match {
    fn play(&self, games: u64, Streams { mut dice, .. }: Streams) -> Result<Tally> {
        let mut tally = Tally::default();
        for _ in 0..games {
            let mut game = Game::new(self.rules);
            while !game.is_over() {
                game.play(self.strategy.choose(game.view()), &mut dice)?;
            }
            tally.add(game.cards()[0].total(), None);
        }
        Ok(tally)
    }

    fn exact(&self, _: &Solutions) -> Result<Option<Exact>> {
        Ok(match &self.strategy {
            Ready::Optimal(optimal) => Some(Exact::mean(optimal.solution().start())),
            Ready::Greedy(_) => None,
        })
    }
}
