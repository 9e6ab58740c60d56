//! The strategies that come with a game: their names, and their moves.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use dice_core::Roller;

use super::{Play, Solutions};
use crate::plumbing::arguments::whole;

/// The built-in strategies of a game: how to build each, and how it picks a move.
pub trait Strategies: Play {
    /// A way to play, with all that it needs to move.
    type Strategy: Send + Sync;

    /// An enum with a variant for each [`StrategyFamily`] of the game, so that the compiler catches
    /// one that `build` leaves out.
    type Kind: Copy;

    const FAMILIES: &[(StrategyFamily, Self::Kind)];

    /// Why this strategy cannot play at this table, if it cannot.
    fn cannot_seat(&self, _: BuiltinStrategy) -> Option<String> {
        None
    }

    /// Builds a strategy for the rules of this position. `number` is the N of a series such as
    /// `hold-at-N`.
    fn build(&self, kind: Self::Kind, number: u32, solutions: &Solutions)
    -> Result<Self::Strategy>;

    /// The strategy that `builtin` names, for the rules of this position.
    fn builtin(&self, builtin: BuiltinStrategy, solutions: &Solutions) -> Result<Self::Strategy> {
        let listed = Self::FAMILIES.iter().find(|(family, _)| *family == builtin.family);
        let &(_, kind) = listed.with_context(|| format!("{builtin} does not play this game"))?;
        self.build(kind, builtin.number, solutions)
    }

    fn choose(&self, strategy: &Self::Strategy, coin: &mut impl Roller) -> Result<Self::Action>;
}

/// One strategy such as `coin`, or a numbered series such as `hold-at-N`.
#[derive(Clone, Copy, PartialEq)]
pub struct StrategyFamily {
    /// The whole name, or for a series the part before the number.
    pub name: &'static str,
    /// The lowest and the highest N of a series. `None` for a single strategy.
    pub numbers: Option<[u32; 2]>,
    /// Whether every release makes the same moves. If so, a replay checks the recorded moves
    /// against the strategy. A solver is not pinned, because a later release may break ties
    /// differently.
    pub pinned: bool,
}

/// The strategy of best play, which every game has.
pub const OPTIMAL: StrategyFamily =
    StrategyFamily { name: "optimal", numbers: None, pinned: false };

/// The families of a game's [`Strategies::FAMILIES`], without their kinds.
pub const fn families<K: Copy, const N: usize>(
    listed: [(StrategyFamily, K); N],
) -> [StrategyFamily; N] {
    let mut families = [OPTIMAL; N];
    // A constant cannot be made with `map` or `for`.
    let mut place = 0;
    while place < N {
        families[place] = listed[place].0;
        place += 1;
    }
    families
}

impl fmt::Display for StrategyFamily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, if self.numbers.is_some() { "N" } else { "" })
    }
}

/// One built-in strategy, such as `coin` or `hold-at-20`.
#[derive(Clone, Copy, PartialEq)]
pub struct BuiltinStrategy {
    pub family: StrategyFamily,
    /// The N of a series, or else 0.
    pub number: u32,
}

impl BuiltinStrategy {
    pub const OPTIMAL: Self = Self { family: OPTIMAL, number: 0 };

    /// The strategy called `word`, or `None` if it is of none of these families.
    pub fn named(word: &str, families: &[StrategyFamily]) -> Option<Result<Self>> {
        let word = word.trim().to_lowercase();
        families.iter().find_map(|&family| {
            let rest = word.strip_prefix(family.name)?;
            let number = match family.numbers {
                Some([low, high]) => whole(low..=high)(rest),
                None => rest.is_empty().then_some(Ok(0))?,
            };
            let number = number.map_err(|cause| anyhow!("in {family}, {cause}"));
            Some(number.map(|number| Self { family, number }))
        })
    }

    /// The strategies that `word` names: one, or a range such as `hold-at-15..30`. `None` if it is
    /// of none of these families.
    pub fn ranged(word: &str, families: &[StrategyFamily]) -> Option<Result<Vec<Self>>> {
        let Some((first, last)) = word.split_once("..") else {
            return Some(Self::named(word, families)?.map(|builtin| vec![builtin]));
        };
        Some(Self::named(first, families)?.and_then(|first| first.up_to(last)))
    }

    fn up_to(self, last: &str) -> Result<Vec<Self>> {
        let Self { family, number: first } = self;
        let Some([low, high]) = family.numbers else { bail!("{family} has no range") };
        let last = whole(low..=high)(last).map_err(|cause| anyhow!("in {family}, {cause}"))?;
        ensure!(first <= last, "a range ends in two numbers, the lower first, such as 15..30");
        Ok((first..=last).map(|number| Self { family, number }).collect())
    }
}

impl fmt::Display for BuiltinStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.family.numbers {
            Some(_) => write!(f, "{}{}", self.family.name, self.number),
            None => self.family.fmt(f),
        }
    }
}
