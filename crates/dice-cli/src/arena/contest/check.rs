//! Checking whether a bot is *steady*: whether its answer depends on the position alone.
//!
//! The bot first plays some *real games*, in which it is started afresh and asked for its moves in
//! order. It is then asked about the same positions out of order. If the answers agree, the bot can
//! be solved from its answers, or asked about many games at once. If not, it must play every game
//! as a real game.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;

use super::Contest;
use super::asking::{BotWithCache, ask_all};
use super::contestant::{ContestantKind, MoveSource};
use super::real_games::{self, RealGameMove};
use crate::arena::batches::Batch;
use crate::arena::bots::{Bot, BotReply, BrokenBot};
use crate::arena::compete::Compete;

/// What a bot replied in one position, while it played a game from a fresh start.
struct RealGameReply<S> {
    position: S,
    seat: usize,
    reply: BotReply,
}

impl<S: Compete> Contest<'_, S> {
    /// Finds out whether `bot`, playing in `seats`, answers from the position alone. Its answers in
    /// whole games are compared with those that it gives out of order.
    pub(super) fn check(&self, bot: &Arc<Bot>, seats: &[usize]) -> Result<ContestantKind<S>> {
        let answers = self.real_answers(bot, seats)?;
        let unsteady = |sign: &str| {
            let why = format!("{} is not steady. {sign}", bot.name());
            Ok(ContestantKind::Unsteady { bot: bot.clone(), why })
        };
        // Whether the order of the questions is what broke the bot. It has just answered the
        // positions of `answers` in real games, so a fault at one of them must be due to the order.
        // A bot whose strategy cannot be learnt is asked about no others.
        let is_from_order = |broken: &BrokenBot| {
            broken.minds_order
                || !self.opening.can_learn()
                || ask_backwards(&bot.fresh(), &answers).is_err()
        };
        let mut learnt = HashMap::new();
        let replies = match self.out_of_order(bot, seats, &answers, &mut learnt) {
            Err(error) if error.downcast_ref().is_some_and(is_from_order) => {
                return unsteady(
                    "It plays real games, but broke down when it was asked out of order. So it must remember earlier questions.",
                );
            }
            replies => replies?,
        };
        if let Some((answer, other)) =
            answers.iter().zip(replies).find(|(answer, other)| answer.reply != *other)
        {
            return unsteady(&format!(
                "{}, it said `{}` in a real game, but `{}` when asked out of order. {}",
                answer.position.describe_fully(),
                answer.reply.written(&answer.position),
                other.written(&answer.position),
                S::UNSTEADY_BOT_ADVICE
            ));
        }
        Ok(ContestantKind::Steady {
            check: self.sampler.for_check(),
            learnt,
            cached_bot: BotWithCache::new(bot.clone()),
        })
    }

    /// Has `bot` play the games of its check, each from a fresh start, and collects its replies.
    /// The bot takes each of `seats` in turn.
    fn real_answers(&self, bot: &Bot, seats: &[usize]) -> Result<Vec<RealGameReply<S>>> {
        let opening = self.opening;
        let opponent = opening.trial_opponent();
        let play = |batch: Batch| {
            let own = seats[batch.index as usize % seats.len()];
            let mover = |seat: usize| match &opponent {
                Some(strategy) if seat != own => MoveSource::Strategy(strategy),
                _ => MoveSource::Fresh(bot),
            };
            real_games::play(opening, mover, batch)
        };
        let task = self.solutions.progress.start("Checking");
        let mut answers = Vec::new();
        self.sampler.sampling(self.sampler.for_check(), &|share| task.show(share)).one_by_one(
            play,
            |game| {
                let answer = |RealGameMove { position, seat, reply, .. }| {
                    Some(RealGameReply { position, seat, reply: reply? })
                };
                answers.extend(game.choices.into_iter().filter_map(answer));
                Ok(())
            },
        )?;
        Ok(answers)
    }

    /// Asks `bot` again, out of order, about the positions of `answers`. If the game has few enough
    /// positions, the bot is asked about all of them, and its strategy for each seat is put in
    /// `learnt`.
    fn out_of_order(
        &self,
        bot: &Bot,
        seats: &[usize],
        answers: &[RealGameReply<S>],
        learnt: &mut HashMap<usize, S::Strategy>,
    ) -> Result<Vec<BotReply>> {
        if !self.opening.can_learn() {
            return ask_backwards(bot, answers);
        }
        for &seat in seats {
            learnt.insert(seat, self.opening.learn(bot, seat, self.solutions)?);
        }
        answers.iter().map(|answer| answer.position.learnt_reply(&learnt[&answer.seat])).collect()
    }
}

/// Asks `bot` about the positions of `answers`, the last one first. The replies are returned in the
/// order of `answers`.
fn ask_backwards<S: Compete>(bot: &Bot, answers: &[RealGameReply<S>]) -> Result<Vec<BotReply>> {
    let backwards: Vec<_> = answers.iter().rev().map(|answer| answer.position).collect();
    let mut replies = ask_all(bot, &backwards)?;
    replies.reverse();
    Ok(replies)
}
