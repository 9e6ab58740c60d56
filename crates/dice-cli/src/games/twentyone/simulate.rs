//! Twenty-one played by a strategy.

use anyhow::Result;
use game_twentyone::solver::Solution;
use game_twentyone::{Game, Rules, Strategy, Winner};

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
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            tally.add(
                game.view().total(),
                winner.map(|winner| usize::from(winner == Winner::Computer)),
            );
        }
        Ok(tally)
    }

    fn exact(&self, _: &Solutions) -> Result<Option<Exact>> {
        Ok(Some(Exact::mean(Solution::of(self.rules, &self.strategy).start().value())))
    }
}
