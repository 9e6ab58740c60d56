//! Batches played side by side, so that a bot has a question from each to answer at once.

use anyhow::Result;

use super::agent::Agent;
use super::running::Running;
use crate::arena::batches::{Batch, Ended};
use crate::arena::compete::Compete;
use crate::arena::tally::Tally;
use crate::contract::Next;

/// A batch, and its game in hand.
struct Lane<S> {
    batch: Batch,
    game: Running<S>,
}

/// Plays every game of `batches`. `watch` sees each choice before it is made, and `ended` is told
/// how many more games are over.
pub fn play<S: Compete>(
    opening: S,
    agents: &[&Agent<S>],
    batches: Vec<Batch>,
    ended: Ended,
    mut watch: impl FnMut(&S, S::Action),
) -> Result<Tally> {
    let fresh = Running::new(opening);
    let mut lanes: Vec<_> = batches.into_iter().map(|batch| Lane { batch, game: fresh }).collect();
    let mut tally = Tally::default();
    while !lanes.is_empty() {
        let mut games = 0;
        for Lane { batch, game } in &mut lanes {
            while batch.games > 0 && play_on(game, agents, batch, &mut watch)? == Next::Over {
                tally.add(1, game.outcome());
                *game = fresh;
                batch.games -= 1;
                games += 1;
            }
        }
        ended(games);
        lanes.retain(|lane| lane.batch.games > 0);
        for (seat, agent) in agents.iter().enumerate() {
            let Agent::Bot(bot) = agent else { continue };
            let waits = |lane: &&mut Lane<S>| lane.game.state.next() == Next::Choice(seat);
            let waiting: Vec<_> = lanes.iter_mut().filter(waits).collect();
            let positions: Vec<_> = waiting.iter().map(|lane| lane.game.state).collect();
            for (Lane { batch, game }, reply) in waiting.into_iter().zip(bot.ask(&positions)?) {
                let action = reply.drawn(&mut batch.coin)?.pick(game.state.moves())?;
                watch(&game.state, action);
                game.apply(Some(action), &mut batch.dice)?;
            }
        }
    }
    Ok(tally)
}

/// Plays until the game is over or a bot must be asked, and says which.
#[inline]
fn play_on<S: Compete>(
    game: &mut Running<S>,
    agents: &[&Agent<S>],
    batch: &mut Batch,
    watch: &mut impl FnMut(&S, S::Action),
) -> Result<Next> {
    loop {
        let next = game.state.next();
        let action = match next {
            Next::Over => return Ok(next),
            Next::Throw(_) => None,
            Next::Choice(seat) => {
                let Some(strategy) = agents[seat].strategy() else { return Ok(next) };
                let action = game.state.choose(strategy, &mut batch.coin)?;
                watch(&game.state, action);
                Some(action)
            }
        };
        game.apply(action, &mut batch.dice)?;
    }
}
