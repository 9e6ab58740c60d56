//! Twenty-one played by a strategy or a bot.

use anyhow::Result;
use game_twentyone::solver::Solution;
use game_twentyone::{Game, Rules, Strategy, Winner};

use super::play::State;
use super::strategies::{Ready, views};
use super::wire::Setup;
use crate::contract::{Contest, Entrant, Exact, Position, Solutions, Streams, Tally};

pub struct Match {
    rules: Rules,
    pub strategy: Ready,
}

impl Match {
    /// There are so few positions that a bot is asked about them all at once.
    pub fn new(entrant: &Entrant, setup: Setup, solutions: &Solutions) -> Result<Self> {
        let strategy = match entrant {
            Entrant::Stock(stock) => Ready::new(*stock, setup.rules(), solutions)?,
            Entrant::Bot(bot) => Ready::Listed(bot.table(|| {
                let states =
                    views().map(|view| State::at(setup, view)).collect::<Result<Vec<_>>>()?;
                let replies = bot.ask_all(states.iter().map(State::prompt), |_| {})?;
                let games = states.iter().map(|state| state.game);
                games
                    .zip(replies)
                    .map(|(game, reply)| Ok((game.view(), reply.pick(game.actions())?)))
                    .collect()
            })?),
        };
        Ok(Self { rules: setup.rules(), strategy })
    }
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
