//! Asking a bot about many positions at once, in an order that no game would reach them in.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use crate::arena::bots::{Bot, BotReply};
use crate::arena::compete::Compete;

/// The most replies that a [`BotWithCache`] keeps. They take about 70 MB.
const REMEMBERED: usize = 1_800_000;

/// Asks a bot for its reply in each of `positions`, and checks that it prints nothing more.
pub fn ask_all<S: Compete>(bot: &Bot, positions: &[S]) -> Result<Vec<BotReply>> {
    let replies = bot.ask_out_of_order(positions)?;
    positions.last().map_or(Ok(()), |last| bot.expect_silence(last))?;
    Ok(replies)
}

/// Asks a bot for its move in each of `positions`. The moves are keyed by `view`, which gives the
/// part of a position that a strategy sees.
pub fn moves_by_view<S: Compete, V: Hash + Eq>(
    bot: &Bot,
    positions: &[S],
    view: impl Fn(&S) -> V,
) -> Result<HashMap<V, S::Action>> {
    let answered = positions.iter().zip(ask_all(bot, positions)?);
    answered.map(|(state, reply)| Ok((view(state), reply.pick(state.moves())?))).collect()
}

/// A bot whose replies are cached, so that it is seldom asked about a position twice. This is sound
/// only for a bot that answers from the position alone.
pub struct BotWithCache {
    bot: Arc<Bot>,
    /// The replies so far, by [`Compete::key`].
    replies: Mutex<HashMap<u128, BotReply>>,
}

impl BotWithCache {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self { bot, replies: Mutex::default() }
    }

    pub fn ask<S: Compete>(&self, positions: &[S]) -> Result<Vec<BotReply>> {
        // A game gives a key to all of its positions, or to none.
        let Some(keys) = positions.iter().map(S::key).collect::<Option<Vec<_>>>() else {
            return Ok(self.bot.ask_out_of_order(positions)?);
        };
        let mut replies = self.replies.lock().unwrap_or_else(PoisonError::into_inner);
        if replies.len() > REMEMBERED {
            replies.clear();
        }
        let mut seen = HashSet::new();
        let is_new = |(key, _): &(u128, S)| !replies.contains_key(key) && seen.insert(*key);
        let (new_keys, new): (Vec<_>, Vec<_>) =
            keys.iter().copied().zip(positions.iter().copied()).filter(is_new).unzip();
        replies.extend(new_keys.into_iter().zip(self.bot.ask_out_of_order(&new)?));
        Ok(keys.iter().map(|key| replies[key]).collect())
    }
}
