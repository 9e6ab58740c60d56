//! A *real game*: each bot in it is started afresh, and is asked for its moves in order.

use std::collections::HashMap;

use anyhow::Result;

use super::running::Running;
use crate::arena::batches::Batch;
use crate::arena::bots::{Bot, Reply};
use crate::arena::compete::Compete;
use crate::arena::tally::Outcome;
use crate::contract::Next;

/// Who has a seat.
pub enum Mover<'a, S: Compete> {
    Strategy(&'a S::Strategy),
    Bot(&'a Bot),
}

/// What a bot said in one position.
#[derive(Clone, Copy)]
pub struct Answer<S> {
    pub position: S,
    pub reply: Reply,
}

pub struct RealGame<S> {
    pub outcome: Outcome,
    /// All that the bots said, in order.
    pub answers: Vec<Answer<S>>,
}

/// What to do with a bot when its game is over.
#[derive(Clone, Copy, PartialEq)]
pub enum Afterwards {
    Stop,
    /// Wait a moment for an answer too many, which would mean that its answers were out of step.
    ListenThenStop,
}

/// Plays one game, with the next dice of `batch`. `mover` says who has a seat.
pub fn play<'a, S: Compete>(
    opening: S,
    mover: impl Fn(usize) -> Mover<'a, S>,
    batch: &mut Batch,
    afterwards: Afterwards,
) -> Result<RealGame<S>> {
    let mut game = Running::new(opening);
    let mut bots_by_seat = HashMap::new();
    let mut answers = Vec::new();
    loop {
        let position = game.state;
        let action = match position.next() {
            Next::Over => break,
            Next::Throw(_) => None,
            Next::Choice(seat) => Some(match mover(seat) {
                Mover::Strategy(strategy) => position.choose(strategy, &mut batch.coin)?,
                Mover::Bot(bot) => {
                    let (bot, last_asked) =
                        bots_by_seat.entry(seat).or_insert_with(|| (bot.fresh(), position));
                    *last_asked = position;
                    let reply = bot.ask_in_game(&position)?;
                    answers.push(Answer { position, reply });
                    reply.drawn(&mut batch.coin)?.pick(position.moves())?
                }
            }),
        };
        game.apply(action, &mut batch.dice)?;
    }
    for (bot, last_asked) in bots_by_seat.values() {
        if afterwards == Afterwards::ListenThenStop {
            bot.expect_silence(last_asked)?;
        }
        bot.stop();
    }
    Ok(RealGame { outcome: game.outcome(), answers })
}
