//! Exact chances, from what the player can see.
//!
//! The computer's total depends only on how often it has rolled, and every round raises the
//! player's total. So each position follows from those of the next round, last round first.
//!
//! ```
//! use game_twentyone::{Action, Rules, View, solver::Solution};
//!
//! let solution = Solution::optimal(Rules::default());
//! assert_eq!(solution.best(View::new(2, 14)?), Some(Action::Roll));
//! assert_eq!(solution.best(View::new(2, 15)?), Some(Action::Stand));
//! # Ok::<(), game_twentyone::Error>(())
//! ```

mod mistakes;

use crate::rules::{LIMIT, SIDES};
use crate::{Action, Outcome, Rules, Strategy, View, Winner};
pub use mistakes::{Mistake, mistakes};

/// By this round even a run of double ones has passed the limit.
const LAST_ROUND: u32 = LIMIT / 2 + 1;
/// Values closer than this differ only by rounding.
const ROUNDING: f64 = 1e-14;

/// The chances of the three endings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The player wins.
    pub win: f64,
    /// Nobody wins: equal totals, or both past 21.
    pub tie: f64,
    /// The computer wins.
    pub loss: f64,
}

impl Odds {
    /// What best play maximises: the chance of winning, plus half the chance that nobody wins.
    #[inline]
    pub fn value(self) -> f64 {
        self.win + self.tie / 2.0
    }
}

/// The game solved for one strategy.
#[derive(Clone, Debug)]
pub struct Solution {
    /// Every position up to 21, indexed by rounds played and then by the player's total.
    positions: Vec<[Position; LIMIT as usize + 1]>,
    /// The odds of a player who has passed the limit, by rounds played.
    bust: Vec<Odds>,
}

/// The odds after each move in one position, and which move the solved strategy makes.
#[derive(Clone, Copy, Debug, Default)]
struct Position {
    roll: Odds,
    stand: Odds,
    stands: bool,
}

impl Position {
    #[inline]
    fn best(&self) -> Action {
        if self.stand.value() > self.roll.value() + ROUNDING { Action::Stand } else { Action::Roll }
    }
}

impl Solution {
    /// Solves best play.
    pub fn optimal(rules: Rules) -> Self {
        Self::solve(rules, |_, position| position.best())
    }

    /// Solves any strategy.
    pub fn of(rules: Rules, strategy: &(impl Strategy + ?Sized)) -> Self {
        Self::solve(rules, |view, _| strategy.choose(view))
    }

    fn solve(rules: Rules, choose: impl Fn(View, &Position) -> Action) -> Self {
        let hidden = totals_by_round();
        let mut solution = Self {
            positions: vec![Default::default(); LAST_ROUND as usize],
            bust: hidden.iter().map(|computer| showdown(LIMIT + 1, computer)).collect(),
        };
        for rounds in (0..LAST_ROUND).rev() {
            let computer = &hidden[rounds as usize + usize::from(rules.roll_before_asking)];
            for view in (0..=LIMIT).filter_map(|total| View::new(rounds, total).ok()) {
                let mut position =
                    Position { stand: showdown(view.total, computer), ..Default::default() };
                for (points, chance) in (0..).zip(&hidden[1]).filter(|(_, chance)| **chance > 0.0) {
                    let next =
                        solution.odds(View { rounds: rounds + 1, total: view.total + points });
                    position.roll.win += chance * next.win;
                    position.roll.tie += chance * next.tie;
                    position.roll.loss += chance * next.loss;
                }
                position.stands = choose(view, &position) == Action::Stand;
                solution.positions[rounds as usize][view.total as usize] = position;
            }
        }
        solution
    }

    #[inline]
    fn position(&self, view: View) -> Option<&Position> {
        self.positions.get(view.rounds as usize)?.get(view.total as usize)
    }

    /// The odds of a whole game.
    pub fn start(&self) -> Odds {
        self.odds(View::default())
    }

    /// The odds from `view` on.
    pub fn odds(&self, view: View) -> Odds {
        match self.position(view) {
            Some(position) if position.stands => position.stand,
            Some(position) => position.roll,
            None => self.bust[view.rounds as usize],
        }
    }

    /// Each legal move with its odds, if the solved strategy plays on from there. The list is empty
    /// past 21.
    pub fn moves(&self, view: View) -> Vec<(Action, Odds)> {
        let both = |at: &Position| vec![(Action::Roll, at.roll), (Action::Stand, at.stand)];
        self.position(view).map(both).unwrap_or_default()
    }

    /// The best of [`moves`](Self::moves). A tie goes to rolling. `None` past 21.
    #[inline]
    pub fn best(&self, view: View) -> Option<Action> {
        self.position(view).map(Position::best)
    }
}

/// `[rounds][total]`: the chance of each total after so many throws of two dice.
fn totals_by_round() -> Vec<Vec<f64>> {
    let add_die = |totals: &[f64]| {
        let mut next = vec![0.0; totals.len() + SIDES as usize];
        for (total, chance) in totals.iter().enumerate() {
            for face in 1..=SIDES as usize {
                next[total + face] += chance / f64::from(SIDES);
            }
        }
        next
    };
    let rounds = std::iter::successors(Some(vec![1.0]), |totals| Some(add_die(&add_die(totals))));
    rounds.take(LAST_ROUND as usize + 1).collect()
}

/// The odds when the player ends with the total `player`, given the chance of each total for the
/// computer.
fn showdown(player: u32, computer: &[f64]) -> Odds {
    let (mut win, mut tie, mut loss) = (0.0, 0.0, 0.0);
    for (total, chance) in (0..).zip(computer) {
        match Outcome::new(player, total).winner {
            Some(Winner::Player) => win += chance,
            Some(Winner::Computer) => loss += chance,
            None => tie += chance,
        }
    }
    // Dividing by the sum makes a certainty exactly 1.
    let all = win + tie + loss;
    Odds { win: win / all, tie: tie / all, loss: loss / all }
}
