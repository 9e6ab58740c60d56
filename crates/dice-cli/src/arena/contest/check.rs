//! The one check of a bot: do the answers that it gives out of order describe its real play?
//!
//! If they do, it is *steady*. It can then be solved from those answers, or asked about many games at
//! once. If not, only real games can tell how it plays.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;

use super::Contest;
use super::asking::{BotWithCache, ask_all};
use super::contestant::{ContestantKind, Mover};
use super::real_games::{self, RealGameMove};
use crate::arena::batches::Batch;
use crate::arena::bots::{Bot, BotReply, BrokenBot};
use crate::arena::compete::Compete;

/// A bot's reply in a real game.
struct RealGameReply<S> {
    position: S,
    seat: usize,
    reply: BotReply,
}

impl<S: Compete> Contest<'_, S> {
    pub(super) fn check(&self, bot: &Arc<Bot>, seats: &[usize]) -> Result<ContestantKind<S>> {
        let answers = self.real_answers(bot, seats)?;
        let unsteady = |sign: &str| {
            let why = format!("{} is not steady. {sign}", bot.name());
            Ok(ContestantKind::Unsteady { bot: bot.clone(), why })
        };
        // It has just answered these positions in real games, so a fault at one must come of the order.
        // Where it cannot be asked about every position, they are all that it was asked.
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
                S::STEADINESS
            ));
        }
        if self.opening.can_learn() {
            bot.wind_up();
        }
        Ok(ContestantKind::Steady {
            check: self.sampler.for_check(),
            learnt,
            asker: BotWithCache::new(bot.clone()),
        })
    }

    /// Its answers in the real games of the check, which take `seats` in turn.
    fn real_answers(&self, bot: &Bot, seats: &[usize]) -> Result<Vec<RealGameReply<S>>> {
        let opening = self.opening;
        let opponent = opening.trial_opponent();
        let play = |batch: Batch| {
            let own = seats[batch.index as usize % seats.len()];
            let mover = |seat: usize| match &opponent {
                Some(strategy) if seat != own => Mover::Strategy(strategy),
                _ => Mover::Fresh(bot),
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

    /// What it says out of order about the positions of `answers`. Where it can be asked about every
    /// position, those replies come from the strategies that this puts in `learnt`.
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

/// Its replies in the positions of `answers`, when it is asked about the last of them first.
fn ask_backwards<S: Compete>(bot: &Bot, answers: &[RealGameReply<S>]) -> Result<Vec<BotReply>> {
    let backwards: Vec<_> = answers.iter().rev().map(|answer| answer.position).collect();
    let mut replies = ask_all(bot, &backwards)?;
    replies.reverse();
    Ok(replies)
}
