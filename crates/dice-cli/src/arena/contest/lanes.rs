//! Playing many batches of games in step, so that a bot can be sent a question from each at once.

use anyhow::Result;

use super::contestant::MoveSource;
use super::running::RunningGame;
use crate::arena::batches::{Batch, GameCounter};
use crate::arena::compete::Compete;
use crate::arena::tally::Tally;
use crate::contract::NextStep;

/// One of the batches that are played in step, with its game in progress.
struct Lane<S> {
    batch: Batch,
    game: RunningGame<S>,
}

/// Plays every game of `batches`. No mover may be a [`MoveSource::Fresh`]. As games finish, `ended`
/// is called with how many more are over.
pub fn play<S: Compete>(
    opening: S,
    movers: &[MoveSource<S>],
    batches: Vec<Batch>,
    ended: GameCounter,
) -> Result<Tally> {
    let fresh = RunningGame::new(opening);
    let mut lanes: Vec<_> = batches.into_iter().map(|batch| Lane { batch, game: fresh }).collect();
    let mut tally = Tally::default();
    while !lanes.is_empty() {
        let mut games = 0;
        for Lane { batch, game } in &mut lanes {
            while batch.games > 0 && play_on(game, movers, batch)? == NextStep::Over {
                tally.add(1, game.game_end());
                *game = fresh;
                batch.games -= 1;
                games += 1;
            }
        }
        ended(games);
        lanes.retain(|lane| lane.batch.games > 0);
        for (seat, mover) in movers.iter().enumerate() {
            let MoveSource::CachedBot(bot) = mover else { continue };
            let waits = |lane: &&mut Lane<S>| lane.game.state.next() == NextStep::Choice(seat);
            let waiting: Vec<_> = lanes.iter_mut().filter(waits).collect();
            let positions: Vec<_> = waiting.iter().map(|lane| lane.game.state).collect();
            for (Lane { batch, game }, reply) in waiting.into_iter().zip(bot.ask(&positions)?) {
                let action = reply.drawn(&mut batch.coin)?.pick(game.state.moves())?;
                game.apply(Some(action), &mut batch.dice)?;
            }
        }
    }
    Ok(tally)
}

/// Plays until the game is over or a bot must be asked, and says which.
#[inline]
fn play_on<S: Compete>(
    game: &mut RunningGame<S>,
    movers: &[MoveSource<S>],
    batch: &mut Batch,
) -> Result<NextStep> {
    loop {
        let next = game.state.next();
        let action = match next {
            NextStep::Over => return Ok(next),
            NextStep::Throw(_) => None,
            NextStep::Choice(seat) => {
                let MoveSource::Strategy(strategy) = movers[seat] else { return Ok(next) };
                Some(game.state.choose(strategy, &mut batch.coin)?)
            }
        };
        game.apply(action, &mut batch.dice)?;
    }
}
