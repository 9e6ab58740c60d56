//! Who moves for a seat in a contest.

use anyhow::Result;

use super::asking::Asker;
use super::steadiness::check_and_learn;
use crate::arena::compete::Compete;
use crate::arena::entrant::Entrant;
use crate::contract::Solutions;

pub enum Agent<S: Compete> {
    /// A built-in strategy, or one learnt from all of a steady bot's answers.
    Strategy(S::Strategy),
    /// A bot that has to be asked as it plays.
    Bot(Asker<S>),
}

impl<S: Compete> Agent<S> {
    /// A bot is checked here, and if it can be it is asked about every position of `seat`.
    pub fn new(opening: &S, entrant: &Entrant, seat: usize, solutions: &Solutions) -> Result<Self> {
        Ok(match entrant {
            Entrant::Builtin(builtin) => Self::Strategy(opening.builtin(*builtin, solutions)?),
            Entrant::Bot(bot) => match check_and_learn(opening, bot, seat, solutions)? {
                Some(strategy) => Self::Strategy(strategy),
                None => Self::Bot(Asker::new(bot.clone())),
            },
        })
    }

    pub fn strategy(&self) -> Option<&S::Strategy> {
        if let Self::Strategy(strategy) = self { Some(strategy) } else { None }
    }
}
