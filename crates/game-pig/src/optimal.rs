use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::solver::{Mistake, Solution, Solver};
use crate::{Action, Error, Roller, Rules, Strategy, View};

/// `optimal`: perfect play against a perfect opponent. Clones share one solution.
///
/// Against a known weaker strategy a [best reply](crate::solver) wins more often. At a table
/// of more than two, it plays against the highest other score.
///
/// It refuses another goal or die than it was solved for: `choose` with [`Error::OtherRules`], and
/// `hold_chance` with NaN.
#[derive(Clone)]
pub struct Optimal(Arc<Table>);

/// Best moves, stored for quick look-up.
///
/// A goal of 1,000 has 500 million positions, too many to list. So each pair of scores lists only
/// the turn totals at which the move changes, starting from a roll. The last entry ends the list:
/// best play never reaches that total, and from there on `solution` is asked.
struct Table {
    solution: Solution,
    goal: usize,
    sides: u32,
    /// For each pair of scores, the first turn total in its list. That settles most look-ups.
    rolls_below: Vec<u16>,
    /// For each pair of scores, where its list lies in `changes`.
    spans: Vec<Range<u32>>,
    changes: Vec<u16>,
}

impl Optimal {
    /// Solves the game under these rules, which must have two seats.
    ///
    /// # Errors
    ///
    /// [`Error::NotTwoSeats`].
    pub fn new(rules: Rules) -> Result<Self, Error> {
        Self::with_progress(rules, |_| {})
    }

    /// Solves the game for two seats, and tells `progress` the share of the work done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// [`Error::NotTwoSeats`].
    pub fn with_progress(rules: Rules, progress: impl FnMut(f64)) -> Result<Self, Error> {
        let goal = rules.goal() as usize;
        let (mut spans, mut changes) = (vec![0..0; goal * goal], Vec::new());
        let solution = Solver::new(rules).run(progress, |score, opponent_score, turn| {
            let end =
                turn.wall(score).map_or(goal, |wall| wall.score - score + rules.sides() as usize);
            let (start, mut holding) = (changes.len() as u32, false);
            for (turn_total, holds) in turn.holds(score).take_while(|at| (at.0 as usize) < end) {
                if holds != std::mem::replace(&mut holding, holds) {
                    changes.push(turn_total as u16);
                }
            }
            changes.push(end as u16);
            spans[score * goal + opponent_score] = start..changes.len() as u32;
        })?;
        let rolls_below = spans.iter().map(|span| changes[span.start as usize]).collect();
        Ok(Self(Arc::new(Table {
            solution,
            goal,
            sides: rules.sides(),
            rolls_below,
            spans,
            changes,
        })))
    }

    /// The solved game from which this strategy takes its moves.
    pub fn solution(&self) -> &Solution {
        &self.0.solution
    }

    /// Calls `found` with each mistake that `strategy` makes when it moves first against `optimal`.
    ///
    /// The costs add up to the chance of winning that `strategy` loses, compared with best play.
    /// The mistakes are not collected, since a high goal has millions.
    ///
    /// # Errors
    ///
    /// [`Error::HoldChance`] if the strategy gives a chance outside 0 to 1.
    pub fn each_mistake(
        &self,
        strategy: &(impl Strategy + ?Sized),
        mut found: impl FnMut(Mistake),
    ) -> Result<(), Error> {
        self.solution().mistakes(strategy, self, &mut found)
    }
}

impl fmt::Debug for Optimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Optimal").field(self.solution()).finish()
    }
}

impl fmt::Display for Optimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("optimal")
    }
}

impl Strategy for Optimal {
    #[inline(always)]
    fn hold_chance(&self, view: View) -> f64 {
        if self.0.fits(view.rules) { self.0.holds(view).into() } else { f64::NAN }
    }

    #[inline(always)]
    fn choose(&self, view: View, _: &mut dyn Roller) -> Result<Action, Error> {
        if !self.0.fits(view.rules) {
            return Err(Error::OtherRules);
        }
        Ok(if view.turn_total > 0 && self.0.holds(view) { Action::Hold } else { Action::Roll })
    }
}

impl Table {
    #[inline(always)]
    fn fits(&self, rules: Rules) -> bool {
        rules.goal() as usize == self.goal && rules.sides() == self.sides
    }

    #[inline(always)]
    fn holds(&self, view: View) -> bool {
        let Self { goal, rolls_below, spans, changes, solution, .. } = self;
        let (score, opponent_score) = (view.score as usize, view.opponent_score as usize);
        if score.max(opponent_score) >= *goal {
            return true;
        }
        if view.turn_total < rolls_below[score * goal + opponent_score].into() {
            return false;
        }
        let span = &spans[score * goal + opponent_score];
        let changes = &changes[span.start as usize..span.end as usize];
        let passed = changes.iter().take_while(|&&at| u32::from(at) <= view.turn_total).count();
        if passed == changes.len() {
            return solution.best(View { rules: solution.rules(), seat: 0, ..view })
                != Ok(Action::Roll);
        }
        passed % 2 == 1
    }
}
