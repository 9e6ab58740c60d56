//! The strategies behind Pig's names, and the best reply to each.

use std::sync::Arc;

use anyhow::{Result, ensure};
use dice_core::{RollError, Roller};
use game_pig::race::Racer;
use game_pig::solver::{Solution, Solver};
use game_pig::{Action, Optimal, Rules, Strategy, View};

use super::asked::Asked;
use crate::contract::{Entrant, Family, OPTIMAL, Solutions, Stock};
use crate::text::arguments::misuse;

const COIN: Family = Family { name: "coin", numbers: None, pinned: true };
const HOLD_AT: Family = Family { name: "hold-at-", numbers: Some([1, 1000]), pinned: true };
pub const FAMILIES: [Family; 3] = [COIN, HOLD_AT, OPTIMAL];

/// Refuses a strategy that cannot play under these rules.
pub fn check(stock: Stock, rules: Rules) -> Result<()> {
    if stock == Stock::OPTIMAL {
        need_two_seats(rules, "optimal needs").map_err(misuse)
    } else {
        Ok(())
    }
}

pub fn need_two_seats(rules: Rules, what_needs: &str) -> Result<()> {
    ensure!(rules.seats() == 2, "{what_needs} exactly 2 seats, not {}", rules.seats());
    Ok(())
}

/// A strategy with all that it needs to move.
#[derive(Clone)]
pub enum Ready {
    Racer(Racer),
    Optimal(Optimal),
    Asked(Arc<Asked>),
}

impl Ready {
    /// For two seats. A bot is asked about every position.
    pub fn of(entrant: &Entrant, rules: Rules, solutions: &Solutions) -> Result<Self> {
        match entrant {
            Entrant::Stock(stock) => Self::new(*stock, rules, solutions),
            Entrant::Bot(bot) => Asked::of(bot, rules, solutions).map(Self::Asked),
        }
    }

    pub fn new(stock: Stock, rules: Rules, solutions: &Solutions) -> Result<Self> {
        check(stock, rules)?;
        Ok(match stock.family {
            COIN => Self::Racer(Racer::Coin),
            HOLD_AT => Self::Racer(Racer::HoldAt(stock.number)),
            _ => Self::Optimal(optimal(rules, solutions)?),
        })
    }

    fn inner(&self) -> &dyn Strategy {
        match self {
            Self::Racer(racer) => racer,
            Self::Optimal(optimal) => optimal,
            Self::Asked(asked) => &**asked,
        }
    }
}

impl Strategy for Ready {
    fn hold_chance(&self, view: View) -> f64 {
        self.inner().hold_chance(view)
    }

    fn choose(&self, view: View, coin: &mut dyn Roller) -> Result<Action, RollError> {
        self.inner().choose(view, coin)
    }
}

pub fn optimal(rules: Rules, solutions: &Solutions) -> Result<Optimal> {
    let solved = solutions.get(rules, |progress| Ok(Optimal::with_progress(rules, progress)?))?;
    Ok(Optimal::clone(&solved))
}

/// Best play against one opponent.
pub enum Reply {
    Perfect(Optimal),
    Fitted(Arc<Solution>),
}

impl Reply {
    /// The best reply to `opponent` in `seat`.
    pub fn to(
        opponent: &Entrant,
        seat: usize,
        rules: Rules,
        solutions: &Solutions,
    ) -> Result<Self> {
        match Ready::of(opponent, rules, solutions)? {
            Ready::Optimal(optimal) => Ok(Self::Perfect(optimal)),
            ready => {
                let solve = |progress: &dyn Fn(f64)| {
                    Ok(Solver::new(rules).seat(seat, ready).solve_with_progress(progress)?)
                };
                solutions.get((rules, seat, opponent.to_string()), solve).map(Self::Fitted)
            }
        }
    }

    pub fn solution(&self) -> &Solution {
        match self {
            Self::Perfect(optimal) => optimal.solution(),
            Self::Fitted(solution) => solution,
        }
    }
}
