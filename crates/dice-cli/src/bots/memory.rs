//! Sparing a bot the same question twice.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use super::bot::{Bot, Broken};
use super::prompt::{Prompt, Reply};

/// The most answers that a `Memory` keeps.
const REMEMBERED: usize = 1 << 19;

/// A bot that is asked about each position, known by its `K`, only the first time it comes up.
pub struct Memory<K> {
    pub bot: Arc<Bot>,
    replies: Mutex<HashMap<K, Reply>>,
}

impl<K: Hash + Eq> Memory<K> {
    pub fn new(bot: &Arc<Bot>) -> Self {
        Self { bot: bot.clone(), replies: Mutex::default() }
    }

    pub fn ask(&self, position: K, prompt: impl FnOnce() -> Prompt) -> Result<Reply, Broken> {
        let mut replies = self.replies.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&reply) = replies.get(&position) {
            return Ok(reply);
        }
        let reply = self.bot.ask(prompt())?;
        if replies.len() < REMEMBERED {
            replies.insert(position, reply);
        }
        Ok(reply)
    }
}
