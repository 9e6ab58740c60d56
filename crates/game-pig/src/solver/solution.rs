//! A solved game, and the questions it answers.

use std::fmt;

use super::chance::Chance;
use super::turn::Turn;
use crate::strategy::checked_chance;
use crate::{Action, Error, Rules, Strategy, View};

/// A seat's strategy, or `None` for best play.
pub(super) type Player = Option<Box<dyn Strategy + Send + Sync>>;

/// A solved game. Each answer is for the seat to move, with both seats playing on as solved.
pub struct Solution {
    pub(super) rules: Rules,
    pub(super) players: [Player; 2],
    /// The chances at the start of a turn: by seat, its score, then the opponent's. Those within
    /// a turn would take hundreds of times the memory, and one pass finds them again.
    chances: Vec<Chance>,
}

impl Solution {
    pub(super) fn unsolved(rules: Rules, players: [Player; 2]) -> Self {
        let mut solution = Self { rules, players, chances: Vec::new() };
        let tables = if solution.alike() { 1 } else { 2 };
        solution.chances = vec![Chance::EVEN; tables * rules.goal().pow(2) as usize];
        solution
    }

    /// Whether both seats play their best, and so share one table of chances.
    pub(super) fn alike(&self) -> bool {
        self.players.iter().all(Option::is_none)
    }

    fn span(&self, seat: usize, score: usize) -> std::ops::Range<usize> {
        let goal = self.rules.goal() as usize;
        let start = (if self.alike() { score } else { seat * goal + score }) * goal;
        start..start + goal
    }

    pub(super) fn row(&self, seat: usize, score: usize) -> &[Chance] {
        &self.chances[self.span(seat, score)]
    }

    pub(super) fn row_mut(&mut self, seat: usize, score: usize) -> &mut [Chance] {
        let span = self.span(seat, score);
        &mut self.chances[span]
    }

    /// The rules that the game was solved for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The first seat's chance of winning a whole game.
    pub fn start(&self) -> f64 {
        self.chances[0].win
    }

    /// The mover's chance of winning.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] or [`Error::OtherRules`] for a view of a finished or a different game,
    /// and [`Error::HoldChance`] if the mover's strategy gives a chance outside 0 to 1.
    pub fn value(&self, view: View) -> Result<f64, Error> {
        if view.turn_total == 0 {
            self.check(view)?;
            return Ok(self.row(view.seat, view.score as usize)[view.opponent_score as usize].win);
        }
        let (roll, hold) = self.options(view)?;
        let chance = match &self.players[view.seat] {
            Some(strategy) => checked_chance(strategy.as_ref(), view)?,
            None => f64::from(hold.beats(roll)),
        };
        Ok(chance * hold.win + (1.0 - chance) * roll.win)
    }

    /// Each legal move with its chance of winning. At the start of a turn that is only a roll.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] or [`Error::OtherRules`] for a view of a finished or a different game,
    /// and [`Error::HoldChance`] if the mover's strategy gives a chance outside 0 to 1.
    pub fn moves(&self, view: View) -> Result<Vec<(Action, f64)>, Error> {
        let (roll, hold) = self.options(view)?;
        let hold = (view.turn_total > 0).then_some((Action::Hold, hold.win));
        Ok([(Action::Roll, roll.win)].into_iter().chain(hold).collect())
    }

    /// The move with the best chance of winning. A tie goes to rolling. Unlike
    /// [`moves`](Self::moves), this tells apart two chances so near 1 that they round to the same
    /// `f64`.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] or [`Error::OtherRules`] for a view of a finished or a different game,
    /// and [`Error::HoldChance`] if the mover's strategy gives a chance outside 0 to 1.
    pub fn best(&self, view: View) -> Result<Action, Error> {
        let (roll, hold) = self.options(view)?;
        Ok(if view.turn_total > 0 && hold.beats(roll) { Action::Hold } else { Action::Roll })
    }

    /// The turn totals at which holding is best at the scores of `view`, lowest first.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] or [`Error::OtherRules`] for a view of a finished or a different game.
    pub fn holds(&self, view: View) -> Result<Vec<u32>, Error> {
        let (opponent_chances, score) = (self.opponent_chances(view)?, view.score as usize);
        let mut turn = Turn::new(self.rules);
        turn.best(score, opponent_chances, opponent_chances[score].flip(), None);
        let holds =
            turn.holds(score).filter(|&(total, holds)| holds && self.rules.can_score(total));
        Ok(holds.map(|(total, _)| total).collect())
    }

    /// The mover's chances after rolling, and after holding. The second means nothing at a turn
    /// total of 0.
    fn options(&self, view: View) -> Result<(Chance, Chance), Error> {
        let opponent_chances = self.opponent_chances(view)?;
        let running = (view.score + view.turn_total) as usize;
        let after_bust = opponent_chances[view.score as usize].flip();
        let mut turn = Turn::new(self.rules);
        let ending = match &self.players[view.seat] {
            Some(strategy) => turn.fixed(view, opponent_chances, strategy.as_ref())?,
            None => turn.best(running, opponent_chances, after_bust, None),
        };
        let Chance { win, lose } = ending.given(after_bust);
        Ok((Chance::from_odds(win, lose), opponent_chances[running].flip()))
    }

    /// Checks `view`, and gives the opponent's chances for each score that the mover may bank.
    fn opponent_chances(&self, view: View) -> Result<&[Chance], Error> {
        self.check(view)?;
        Ok(self.row(1 - view.seat, view.opponent_score as usize))
    }

    fn check(&self, view: View) -> Result<(), Error> {
        if view.rules != self.rules || view.seat > 1 {
            return Err(Error::OtherRules);
        }
        if view.score.saturating_add(view.turn_total).max(view.opponent_score) >= self.rules.goal()
        {
            return Err(Error::GameOver);
        }
        Ok(())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", &self.rules).finish_non_exhaustive()
    }
}
