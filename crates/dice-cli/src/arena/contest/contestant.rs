//! An entrant that is ready to play, and what is known of how it plays.

use std::collections::HashMap;
use std::sync::Arc;

use super::asking::BotWithCache;
use crate::arena::batches::Sample;
use crate::arena::bots::Bot;
use crate::arena::compete::Compete;

/// A strategy or a bot that is ready to play: the strategy is built, or the bot is checked.
pub struct Contestant<S: Compete> {
    pub name: String,
    pub kind: ContestantKind<S>,
}

/// What is known of how a contestant plays, which decides whether it can be solved.
pub enum ContestantKind<S: Compete> {
    Builtin(S::Strategy),
    /// A bot that answers from the position alone, as far as the games of `check` show. It gave the
    /// same answers in those games as when it was asked out of order.
    Steady {
        check: Sample,
        /// The bot's whole strategy, by seat. Empty if there are too many positions to ask about.
        learnt: HashMap<usize, S::Strategy>,
        cached_bot: BotWithCache,
    },
    /// A bot whose answers depend on more than the position, so it must be started afresh for each
    /// game. `why` gives the evidence, in sentences for the user.
    Unsteady {
        bot: Arc<Bot>,
        why: String,
    },
}

/// Where a seat's moves come from.
pub enum MoveSource<'a, S: Compete> {
    Strategy(&'a S::Strategy),
    /// A bot that may be asked about any game's positions, in any order.
    CachedBot(&'a BotWithCache),
    /// A bot that is started afresh for each game.
    Fresh(&'a Bot),
}

impl<S: Compete> Contestant<S> {
    pub fn mover(&self, seat: usize) -> MoveSource<'_, S> {
        match &self.kind {
            ContestantKind::Builtin(strategy) => MoveSource::Strategy(strategy),
            ContestantKind::Steady { learnt, cached_bot, .. } => {
                learnt.get(&seat).map_or(MoveSource::CachedBot(cached_bot), MoveSource::Strategy)
            }
            ContestantKind::Unsteady { bot, .. } => MoveSource::Fresh(bot),
        }
    }

    /// The contestant's whole strategy in `seat`, if it is built in or was learnt from a bot.
    pub fn strategy(&self, seat: usize) -> Option<&S::Strategy> {
        if let MoveSource::Strategy(strategy) = self.mover(seat) { Some(strategy) } else { None }
    }

    /// For a [steady](ContestantKind::Steady) bot, the games in which it was checked.
    pub fn check(&self) -> Option<Sample> {
        if let ContestantKind::Steady { check, .. } = self.kind { Some(check) } else { None }
    }

    /// For an [unsteady](ContestantKind::Unsteady) bot, the sentences that tell the user why it is.
    pub fn unsteadiness(&self) -> Option<&str> {
        if let ContestantKind::Unsteady { why, .. } = &self.kind { Some(why) } else { None }
    }
}
