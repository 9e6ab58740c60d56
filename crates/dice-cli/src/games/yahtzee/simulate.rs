//! Yahtzee played by a strategy.

use anyhow::Result;
use game_yahtzee::Game;
use game_yahtzee::solver::Solution;

use super::strategies::Ready;
use crate::contract::{Contest, Exact, Solutions, Streams, Tally};

impl Contest for Ready {
    fn play(&self, games: u64, Streams { mut dice, .. }: Streams) -> Result<Tally> {
        let mut tally = Tally::default();
        for _ in 0..games {
            let mut game = Game::new(&mut dice)?;
            while !game.is_over() {
                game.play(self.choose(game.hand()), &mut dice)?;
            }
            tally.add(game.turns(), None);
        }
        Ok(tally)
    }

    fn exact(&self, _: &Solutions) -> Result<Option<Exact>> {
        let solution = match *self {
            Self::Optimal => Solution::optimal(),
            Self::Always(always) => Solution::always(always),
        };
        Ok(Some(Exact::mean(solution.start())))
    }
}
