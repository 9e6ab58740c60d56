//! Asking a bot about a game's positions, and checking that its answers hold.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use crate::bots::{Bot, Prompt, Question, Reply};
use crate::contract::State;
use crate::text::refusal::Refusal;

/// The most answers that are remembered, which take about 70 MB.
const REMEMBERED: usize = 1_800_000;

impl<S: State> Question for S {
    fn prompt(&self) -> Prompt {
        let choices = self.moves().map(|action| action.to_string()).collect();
        Prompt { choices, fields: self.fields(), mixed: S::TAKES_CHANCES }
    }

    fn meaning(&self, answer: &str) -> Result<String, Refusal> {
        self.read(answer).map(|action| action.to_string())
    }
}

/// A bot's reply in each of these positions.
pub fn ask_all<S: State>(
    bot: &Bot,
    positions: impl Iterator<Item = S> + Clone,
    progress: impl FnMut(usize),
) -> Result<Vec<Reply>> {
    let replies = bot.ask(positions.clone(), progress)?;
    let mut check = Check::new();
    positions.zip(&replies).for_each(|(position, &reply)| check.offer(position, reply));
    check.make(bot)?;
    Ok(replies)
}

/// A bot's move in each of these positions, by the `view` that a strategy has of it.
pub fn listed<S: State, V: Hash + Eq>(
    bot: &Bot,
    positions: &[S],
    view: impl Fn(&S) -> V,
) -> Result<HashMap<V, S::Action>> {
    let answered = positions.iter().zip(ask_all(bot, positions.iter().copied(), |_| {})?);
    answered.map(|(state, reply)| Ok((view(state), reply.pick(state.moves())?))).collect()
}

/// A bot that is asked as games go.
pub struct Asker<S> {
    bot: Arc<Bot>,
    memory: Mutex<Memory<S>>,
}

struct Memory<S> {
    /// By the position's key.
    replies: HashMap<u128, Reply>,
    check: Check<S>,
}

impl<S: State> Asker<S> {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self { bot, memory: Mutex::new(Memory { replies: HashMap::new(), check: Check::new() }) }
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
        for (&position, reply) in new.iter().zip(self.bot.ask(new.iter().copied(), |_| {})?) {
            check.offer(position, reply);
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
        std::mem::replace(&mut memory.check, Check::new()).make(&self.bot)
    }
}

/// Some answers, spread evenly over all that were given, to be asked for again.
struct Check<S> {
    kept: Vec<(S, Reply)>,
    offered: usize,
    /// One in this many is kept.
    stride: usize,
}

impl<S: State> Check<S> {
    fn new() -> Self {
        Self { kept: Vec::new(), offered: 0, stride: 1 }
    }

    fn offer(&mut self, position: S, reply: Reply) {
        if self.offered.is_multiple_of(self.stride) {
            self.kept.push((position, reply));
        }
        self.offered += 1;
        if self.kept.len() > (400 + self.offered / 50).min(20_000) {
            self.kept = self.kept.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// Asks in the reverse order, which also shows up a bot that remembers earlier questions.
    fn make(mut self, bot: &Bot) -> Result<()> {
        self.kept.reverse();
        let again = bot.ask(self.kept.iter().map(|(position, _)| position.recurring()), |_| {})?;
        let Some((last, _)) = self.kept.last() else { return Ok(()) };
        bot.hear_out(&last.recurring())?;
        let mut both = self.kept.into_iter().zip(again);
        if let Some(((position, first), second)) =
            both.rfind(|((_, first), second)| first != second)
        {
            let [first, second] = [first, second].map(|reply| position.prompt().written(reply));
            bot.wavering.get_or_init(|| {
                format!(
                    "{} is not steady, so its value is not exact, and may be far from its play. {}, it said `{first}`, and later `{second}`. {}",
                    bot.name,
                    position.describe(),
                    S::STEADINESS
                )
            });
        }
        Ok(())
    }
}
