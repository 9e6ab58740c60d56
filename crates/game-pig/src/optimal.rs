use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::solver::{Mistake, Solution, Solver};
use crate::{Action, Error, Rules, Strategy, View};

/// `optimal`: perfect play against a perfect opponent. Clones share one solution.
///
/// Against a known weaker strategy a [best reply](crate::solver) wins more often. Under other
/// rules than it was solved for, its moves are legal but no longer best.
#[derive(Clone)]
pub struct Optimal(Arc<Table>);

/// Best moves, stored for quick look-up. A goal of 1,000 has 500 million positions, too many to list.
/// So each pair of scores lists only the turn totals at which the move changes. The first move is to
/// roll. The last entry ends the list: best play never reaches that total, and from there on `solution`
/// is asked.
struct Table {
    solution: Solution,
    goal: usize,
    /// Each pair's first change, which settles most questions.
    rolls_below: Vec<u16>,
    /// Each pair's part of `changes`.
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

    /// Like [`new`](Self::new), and reports the share of the work done, from 0 to 1.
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
        Ok(Self(Arc::new(Table { solution, goal, rolls_below, spans, changes })))
    }

    /// The values behind its moves.
    pub fn solution(&self) -> &Solution {
        &self.0.solution
    }

    /// The `most` costliest mistakes of `strategy`, moving first against this one. All of them
    /// together are what it loses beside best play.
    ///
    /// # Errors
    ///
    /// [`Error::HoldChance`] if the strategy gives a chance outside 0 to 1.
    pub fn mistakes(
        &self,
        strategy: &(impl Strategy + ?Sized),
        most: usize,
    ) -> Result<Vec<Mistake>, Error> {
        let keep_costliest = |mistakes: &mut Vec<Mistake>| {
            mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
            mistakes.truncate(most);
        };
        let mut mistakes = Vec::new();
        self.each_mistake(strategy, |mistake| {
            mistakes.push(mistake);
            if mistakes.len() / 2 > most.max(100) {
                keep_costliest(&mut mistakes);
            }
        })?;
        keep_costliest(&mut mistakes);
        Ok(mistakes)
    }

    /// Shows `found` every one of those [`mistakes`](Self::mistakes), without keeping them: a high
    /// goal has millions.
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
        let Table { goal, rolls_below, spans, changes, solution } = &*self.0;
        let (score, opponent_score) = (view.score as usize, view.opponent_score as usize);
        if score.max(opponent_score) >= *goal {
            return 1.0;
        }
        if view.turn_total < rolls_below[score * goal + opponent_score].into() {
            return 0.0;
        }
        let span = &spans[score * goal + opponent_score];
        let changes = &changes[span.start as usize..span.end as usize];
        let passed = changes.iter().take_while(|&&at| u32::from(at) <= view.turn_total).count();
        if passed == changes.len() {
            return f64::from(solution.best(view) != Ok(Action::Roll));
        }
        f64::from(passed % 2 == 1)
    }
}
