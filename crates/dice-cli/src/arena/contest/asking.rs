//! Asking a bot about many of a game's positions, in no game's order.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::real_games::Answer;
use super::steadiness::SpotCheck;
use crate::arena::bots::{Bot, Reply};
use crate::arena::compete::Compete;

/// The most answers that are remembered, which take about 70 MB.
const REMEMBERED: usize = 1_800_000;

/// A bot's reply in each of these positions.
pub fn ask_all<S: Compete>(
    bot: &Bot,
    positions: impl Iterator<Item = S> + Clone,
    progress: impl FnMut(usize),
) -> Result<Vec<Reply>> {
    let replies = bot.ask_out_of_order(positions.clone(), progress)?;
    let mut check = SpotCheck::new();
    positions.zip(&replies).for_each(|(position, &reply)| check.offer(Answer { position, reply }));
    check.run(bot)?;
    Ok(replies)
}

/// A bot's move in each of these positions, by the `view` that a strategy has of it.
pub fn moves_by_view<S: Compete, V: Hash + Eq>(
    bot: &Bot,
    positions: &[S],
    view: impl Fn(&S) -> V,
) -> Result<HashMap<V, S::Action>> {
    let answered = positions.iter().zip(ask_all(bot, positions.iter().copied(), |_| {})?);
    answered.map(|(state, reply)| Ok((view(state), reply.pick(state.moves())?))).collect()
}

/// A bot that is asked as many games go on side by side.
pub struct Asker<S> {
    pub bot: Arc<Bot>,
    memory: Mutex<Memory<S>>,
}

struct Memory<S> {
    /// By the position's key.
    replies: HashMap<u128, Reply>,
    check: SpotCheck<S>,
}

impl<S: Compete> Asker<S> {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self {
            bot,
            memory: Mutex::new(Memory { replies: HashMap::new(), check: SpotCheck::new() }),
        }
    }

    pub fn ask(&self, positions: &[S]) -> Result<Vec<Reply>> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        let Memory { replies, check } = &mut *memory;
        if replies.len() > REMEMBERED {
            replies.clear();
        }
        let mut keys = HashSet::new();
        let mut new = positions.to_vec();
        new.retain(|at| at.key().is_none_or(|key| !replies.contains_key(&key) && keys.insert(key)));
        let mut unkeyed = Vec::new();
        for (&position, reply) in
            new.iter().zip(self.bot.ask_out_of_order(new.iter().copied(), |_| {})?)
        {
            check.offer(Answer { position, reply });
            match position.key() {
                Some(key) => drop(replies.insert(key, reply)),
                None => unkeyed.push(reply),
            }
        }
        // A game gives a key to all of its positions, or to none.
        Ok(positions.iter().filter_map(S::key).map(|key| replies[&key]).chain(unkeyed).collect())
    }

    /// Checks the answers given since the last check.
    pub fn check(&self) -> Result<()> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut memory.check, SpotCheck::new()).run(&self.bot)
    }
}
