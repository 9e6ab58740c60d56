//! An entrant that is ready to play, and what is known of how it plays.

use std::collections::HashMap;
use std::sync::Arc;

use super::asking::BotWithCache;
use crate::arena::batches::Sample;
use crate::arena::bots::Bot;
use crate::arena::compete::Compete;

pub struct Contestant<S: Compete> {
    pub name: String,
    pub kind: ContestantKind<S>,
}

pub enum ContestantKind<S: Compete> {
    Builtin(S::Strategy),
    /// A bot whose answers out of order held in all the real games of its `check`.
    Steady {
        check: Sample,
        /// Its whole strategy, by seat, where there are few enough positions to ask about.
        learnt: HashMap<usize, S::Strategy>,
        asker: BotWithCache,
    },
    /// A bot that only real games can tell of, with the sentences that say why.
    Unsteady {
        bot: Arc<Bot>,
        why: String,
    },
}

/// Where a seat's moves come from.
pub enum Mover<'a, S: Compete> {
    Strategy(&'a S::Strategy),
    /// A bot that may be asked about any game's positions, in any order.
    Asker(&'a BotWithCache),
    /// A bot that is started afresh for each game.
    Fresh(&'a Bot),
}

impl<S: Compete> Contestant<S> {
    pub fn mover(&self, seat: usize) -> Mover<'_, S> {
        match &self.kind {
            ContestantKind::Builtin(strategy) => Mover::Strategy(strategy),
            ContestantKind::Steady { learnt, asker, .. } => {
                learnt.get(&seat).map_or(Mover::Asker(asker), Mover::Strategy)
            }
            ContestantKind::Unsteady { bot, .. } => Mover::Fresh(bot),
        }
    }

    /// Its whole strategy in `seat`, if that is known.
    pub fn strategy(&self, seat: usize) -> Option<&S::Strategy> {
        if let Mover::Strategy(strategy) = self.mover(seat) { Some(strategy) } else { None }
    }

    /// The real games that it passed, if it is a steady bot.
    pub fn check(&self) -> Option<Sample> {
        if let ContestantKind::Steady { check, .. } = self.kind { Some(check) } else { None }
    }

    /// Why it is not steady, if it is such a bot.
    pub fn unsteadiness(&self) -> Option<&str> {
        if let ContestantKind::Unsteady { why, .. } = &self.kind { Some(why) } else { None }
    }
}
