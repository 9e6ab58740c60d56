//! Playing a *real game*: one game by itself, from start to end, with each move asked for in order.
//!
//! This is slower than playing in bulk, but it suits a bot that remembers earlier questions.

use std::collections::HashMap;

use anyhow::Result;

use super::contestant::MoveSource;
use super::running::RunningGame;
use crate::arena::batches::Batch;
use crate::arena::bots::BotReply;
use crate::arena::compete::Compete;
use crate::arena::tally::GameEnd;
use crate::contract::NextStep;

/// How many games, at the start of a sample, end with a short wait for an extra line from each bot.
/// Such a line would mean that the bot's answers were out of step.
const LISTENED_TO: u64 = 10;

/// A move that was made in a [`RealGame`], with the position that it was made in.
pub struct RealGameMove<S: Compete> {
    pub position: S,
    pub seat: usize,
    pub action: S::Action,
    /// The bot's reply, if a bot chose the move.
    pub reply: Option<BotReply>,
}

/// A finished game that was played by itself, with every move that was chosen in it.
pub struct RealGame<S: Compete> {
    pub game_end: GameEnd,
    pub choices: Vec<RealGameMove<S>>,
}

/// Plays one game, with the dice of `batch`. `mover` says where a seat's moves come from.
pub fn play<'a, S: Compete>(
    opening: S,
    mover: impl Fn(usize) -> MoveSource<'a, S>,
    mut batch: Batch,
) -> Result<RealGame<S>> {
    let mut game = RunningGame::new(opening);
    let mut bots_by_seat = HashMap::new();
    let mut choices: Vec<RealGameMove<S>> = Vec::new();
    while let next @ (NextStep::Throw(seat) | NextStep::Choice(seat)) = game.state.next() {
        if next == NextStep::Throw(seat) {
            game.apply(None, &mut batch.dice)?;
            continue;
        }
        let position = game.state;
        let mut by_reply = |reply: BotReply| {
            anyhow::Ok((reply.drawn(&mut batch.coin)?.pick(position.moves())?, Some(reply)))
        };
        let (action, reply) = match mover(seat) {
            MoveSource::Strategy(strategy) => (position.choose(strategy, &mut batch.coin)?, None),
            MoveSource::CachedBot(cached_bot) => by_reply(cached_bot.ask(&[position])?[0])?,
            MoveSource::Fresh(bot) => {
                let bot = bots_by_seat.entry(seat).or_insert_with(|| bot.fresh());
                by_reply(bot.ask_in_game(&position)?)?
            }
        };
        choices.push(RealGameMove { position, seat, action, reply });
        game.apply(Some(action), &mut batch.dice)?;
    }
    for (seat, bot) in bots_by_seat {
        let last = choices.iter().rfind(|choice| choice.seat == seat);
        if let Some(last) = last.filter(|_| batch.index < LISTENED_TO) {
            bot.expect_silence(&last.position)?;
        }
        bot.stop();
    }
    Ok(RealGame { game_end: game.game_end(), choices })
}
