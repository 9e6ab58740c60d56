//! Choosing what the computer says.

use std::collections::VecDeque;

use super::name::Name;
use crate::{Die, Seeded};

/// How many remarks must pass before one may come again.
const MEMORY: usize = 8;

/// How the computer talks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Manners {
    /// The computer is a poor sport, winning or losing.
    #[default]
    Taunting,
    /// The computer pays compliments.
    Kind,
    /// The computer says nothing.
    Quiet,
}

/// A kind of moment that the computer remarks on.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    /// What the computer may say when somebody else made the move.
    pub about_others: Sayings,
    /// What the computer may say when it made the move itself.
    pub about_itself: Sayings,
}

/// What could be said, by the computer's manners.
#[derive(Clone, Copy, Debug)]
pub struct Sayings {
    /// The lines for [`Manners::Taunting`].
    pub taunting: &'static [&'static str],
    /// The lines for [`Manners::Kind`].
    pub kind: &'static [&'static str],
}

/// Picks remarks, and remembers the latest so as not to repeat them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Remarks {
    stream: Seeded,
    manners: Manners,
    recent: VecDeque<String>,
}

impl Remarks {
    /// The remarks that go with the dice of this seed. They have a stream of their own, so that a
    /// taunt never changes a roll.
    pub fn new(seed: u64, manners: Manners) -> Self {
        let stream = Seeded::new(seed ^ u64::from_be_bytes(*b"remarks!"));
        Self { stream, manners, recent: VecDeque::new() }
    }

    /// Picks a line for `occasion` that has not been said lately, or `None` if there is no such
    /// line. `is_own` says whether the computer made the move.
    pub fn on(&mut self, occasion: &Occasion, is_own: bool) -> Option<&'static str> {
        let sayings = if is_own { occasion.about_itself } else { occasion.about_others };
        let lines = match self.manners {
            Manners::Taunting => sayings.taunting,
            Manners::Kind => sayings.kind,
            Manners::Quiet => &[],
        };
        let is_fresh = |line: &&str| self.recent.iter().all(|said| said != line);
        let fresh: Vec<_> = lines.iter().copied().filter(is_fresh).collect();
        let die = Die::new(fresh.len() as u32, &mut self.stream).ok();
        let line = die.map(|die| fresh[die.value() as usize - 1]);
        // A silence counts too, so that old lines come free again.
        self.recent.push_front(line.unwrap_or_default().into());
        self.recent.truncate(MEMORY);
        line
    }
}

impl Name {
    /// A remark as a line: `The computer says, "Greedy, greedy."`
    pub fn says(&self, remark: &str) -> String {
        format!("{} say{}, \"{remark}\"", self.subject, self.s)
    }
}
