//! Exact values, in expected rolls still to come. Lower is better.
//!
//! All that a roll depends on is which dice are held. So the game is a Markov chain, whose steps
//! are found by counting every throw.
//!
//! ```
//! use game_yahtzee::{Action, Face, Hand, solver::Solution};
//!
//! assert!((Solution::optimal().start() - 191283.0 / 17248.0).abs() < 1e-12);
//!
//! let leftmost = |hand: Hand| Action::Hold(Face::ALL[hand.faces()[0] as usize - 1]);
//! assert_eq!(format!("{:.2}", Solution::of(&leftmost).start()), "11.93");
//! ```

mod chain;
mod mistakes;
mod plan;

use std::collections::HashMap;

use crate::hand::throws;
use crate::{Action, Always, Face, Hand, Strategy};
use chain::Chain;
pub use mistakes::{Mistake, mistakes};
use plan::Plan;

/// Values closer than this differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// The game solved for one strategy.
#[derive(Clone, Debug)]
pub struct Solution {
    plan: Plan,
    chain: Chain,
    /// Expected rolls to come, by state.
    rolls: Vec<f64>,
}

impl Solution {
    /// Solves best play.
    pub fn optimal() -> Self {
        Self::solve(Plan::Optimal)
    }

    /// Solves `always-N`.
    pub fn always(strategy: Always) -> Self {
        Self::solve(Plan::Always(strategy.0))
    }

    /// Solves any strategy. It is asked once about each hand that is not five of a kind.
    pub fn of(strategy: &(impl Strategy + ?Sized)) -> Self {
        Self::solve(Plan::asking(strategy))
    }

    fn solve(plan: Plan) -> Self {
        let chain = plan.chain();
        Self { rolls: chain.expected_steps(), plan, chain }
    }

    /// Expected rolls in a whole game, the first included.
    pub fn start(&self) -> f64 {
        self.rolls[0]
    }

    /// Expected rolls still to come from `hand`: 0 for five of a kind.
    pub fn value(&self, hand: Hand) -> f64 {
        self.rolls[self.plan.after(hand)]
    }

    /// Each legal move with the expected rolls to come, that move's roll included, if the solved
    /// strategy plays on from there. [`always`](Self::always) values only its own move.
    pub fn moves(&self, hand: Hand) -> Vec<(Action, f64)> {
        let valued = |face: &Face| match self.plan {
            _ if hand.yahtzee().is_some() => false,
            Plan::Always(own) => own == *face,
            Plan::Optimal | Plan::Listed(_) => true,
        };
        let faces = Face::ALL.into_iter().filter(valued);
        faces.map(|face| (Action::Hold(face), self.rolls[self.plan.holding(hand, face)])).collect()
    }

    /// The best of [`moves`](Self::moves), or the lowest face in a tie. `None` when the game is
    /// over.
    pub fn best(&self, hand: Hand) -> Option<Action> {
        let moves = self.moves(hand).into_iter();
        moves.reduce(|best, next| if next.1 < best.1 - ROUNDING { next } else { best }).map(|m| m.0)
    }

    /// The chance that a game is over within 1 roll, within 2, and so on without end.
    pub fn finished_within(&self) -> impl Iterator<Item = f64> + use<> {
        self.chain.clone().finished_within()
    }
}

/// How often each hand comes up in an average game of `strategy`. The same dice in another order
/// are a different hand.
///
/// ```
/// use game_yahtzee::{Optimal, solver::visits};
///
/// let rolls: f64 = visits(&Optimal).values().sum();
/// assert!((rolls - 191283.0 / 17248.0).abs() < 1e-9);
/// ```
pub fn visits(strategy: &(impl Strategy + ?Sized)) -> HashMap<Hand, f64> {
    let plan = Plan::asking(strategy);
    let mut by_hand = HashMap::new();
    for (state, visits) in plan.chain().visits().into_iter().enumerate() {
        let hands: Vec<Hand> = throws(plan.kept(state)).collect();
        hands
            .iter()
            .for_each(|&hand| *by_hand.entry(hand).or_default() += visits / hands.len() as f64);
    }
    by_hand
}
