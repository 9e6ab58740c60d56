//! The whole game, solved one pair of scores at a time.
//!
//! Banked scores never fall, so going down from the goal, a hold always leads to a pair already
//! solved. A 1 leads to the same pair with the other seat to move: those two are solved together.
//!
//! For each pair, the solver guesses the chances after a 1, and finds the best turn for that guess
//! in one pass (`turn.rs`). The two turns then give the chances after a 1 exactly. If those would
//! change a choice, it makes another pass. This is Newton's method, and it ends on the exact
//! answer.

use std::fmt;

use super::Solution;
use super::chance::{Chance, Ending};
use super::solution::Player;
use super::turn::{Turn, Wall};
use crate::{Error, Rules, Strategy, View};

/// A builder that sets each seat's strategy, and then solves the two-seat game.
#[must_use]
pub struct Solver {
    rules: Rules,
    strategies: Vec<(usize, Player)>,
}

impl Solver {
    /// A solver in which both seats play their best.
    pub fn new(rules: Rules) -> Self {
        Self { rules, strategies: Vec::new() }
    }

    /// Binds seat 0 or 1 to a strategy. The solution keeps it, to value positions within a turn.
    pub fn seat(mut self, seat: usize, strategy: impl Strategy + Send + Sync + 'static) -> Self {
        self.strategies.push((seat, Some(Box::new(strategy))));
        self
    }

    /// Solves the game.
    ///
    /// # Errors
    ///
    /// [`Error::NotTwoSeats`], [`Error::NoSuchSeat`] if a strategy was bound to a third seat, or
    /// [`Error::HoldChance`] if one gives a chance outside 0 to 1.
    pub fn solve(self) -> Result<Solution, Error> {
        self.solve_with_progress(|_| {})
    }

    /// Solves the game, and tells `progress` the share of the work done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// [`Error::NotTwoSeats`], [`Error::NoSuchSeat`] if a strategy was bound to a third seat, or
    /// [`Error::HoldChance`] if one gives a chance outside 0 to 1.
    pub fn solve_with_progress(self, progress: impl FnMut(f64)) -> Result<Solution, Error> {
        self.run(progress, |_, _, _| {})
    }

    /// Solves the game. For each solved turn it calls `visit` with the mover's score, the
    /// opponent's, and the turn.
    pub(crate) fn run(
        self,
        mut progress: impl FnMut(f64),
        mut visit: impl FnMut(usize, usize, &Turn),
    ) -> Result<Solution, Error> {
        if self.rules.seats() != 2 {
            return Err(Error::NotTwoSeats(self.rules.seats()));
        }
        let mut players = [None, None];
        for (seat, player) in self.strategies {
            *players.get_mut(seat).ok_or(Error::NoSuchSeat(seat))? = player;
        }
        let mut solution = Solution::unsolved(self.rules, players);
        let mut turns = [Turn::new(self.rules), Turn::new(self.rules)];
        let goal = self.rules.goal() as usize;
        // When the seats play alike, (j, i) is the pair (i, j) seen from the other side.
        let alike = solution.alike();
        let partners = |i| if alike { i..goal } else { 0..goal };
        // The last `Wall` found for each seat, by the opponent's score. The next pass starts there.
        let (mut walls, second_table) = ([vec![None; goal], vec![None; goal]], usize::from(!alike));
        let (mut done, all) = (0, (0..goal).map(|i| partners(i).len()).sum::<usize>());
        for i in (0..goal).rev() {
            for j in partners(i).rev() {
                let [first, second] = Pair {
                    solution: &solution,
                    scores: [i, j],
                    walls: [walls[0][j], walls[second_table][i]],
                    turns: &mut turns,
                }
                .settle()?;
                solution.row_mut(0, i)[j] = first.against(second);
                solution.row_mut(1, j)[i] = second.against(first);
                (walls[0][j], walls[second_table][i]) = (turns[0].wall(i), turns[1].wall(j));
                visit(i, j, &turns[0]);
                visit(j, i, &turns[1]);
            }
            done += partners(i).len();
            progress(done as f64 / all as f64);
        }
        Ok(solution)
    }
}

impl Solution {
    /// Solves best play by both seats. [`Solver`] solves any other pair.
    ///
    /// # Errors
    ///
    /// [`Error::NotTwoSeats`].
    pub fn optimal(rules: Rules) -> Result<Self, Error> {
        Solver::new(rules).solve()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// The two turns that can start from one pair of scores.
struct Pair<'a> {
    solution: &'a Solution,
    scores: [usize; 2],
    walls: [Option<Wall>; 2],
    turns: &'a mut [Turn; 2],
}

impl Pair<'_> {
    /// Finds how each seat's turn goes, by policy iteration, which here is Newton's method.
    ///
    /// Any two ways to play the turns have an exact value, so there is no tolerance to stop at:
    /// the search ends when neither seat can do better. Seat 1 replies fully before seat 0
    /// changes, so seat 0's value only rises and the search cannot cycle.
    fn settle(mut self) -> Result<[Ending; 2], Error> {
        let mut endings = [self.first_try(0)?, self.first_try(1)?];
        let mut assured = None;
        loop {
            while self.improve(1, &mut endings) {}
            let value = endings[0].against(endings[1]);
            if assured.is_some_and(|before| !value.beats(before)) || !self.improve(0, &mut endings)
            {
                return Ok(endings);
            }
            assured = Some(value);
        }
    }

    fn first_try(&mut self, seat: usize) -> Result<Ending, Error> {
        let (score, opponent_score) = (self.scores[seat], self.scores[1 - seat]);
        let opponent_chances = self.solution.row(1 - seat, opponent_score);
        let Some(strategy) = &self.solution.players[seat] else {
            let guess = self.guess(1 - seat).flip();
            return Ok(self.turns[seat].best(score, opponent_chances, guess, self.walls[seat]));
        };
        let (score, opponent_score) = (score as u32, opponent_score as u32);
        let view = View { rules: self.solution.rules, seat, score, opponent_score, turn_total: 0 };
        self.turns[seat].fixed(view, opponent_chances, strategy.as_ref())
    }

    /// Estimates the chances of `seat` from three neighbouring pairs of scores, which are already
    /// solved. A poor guess costs only another pass.
    fn guess(&self, seat: usize) -> Chance {
        let (i, j) = (self.scores[seat], self.scores[1 - seat]);
        if i.max(j) + 1 == self.solution.rules.goal() as usize {
            return Chance::EVEN;
        }
        let (row, next) = (self.solution.row(seat, i), self.solution.row(seat, i + 1));
        let (a, b, both) = (row[j + 1], next[j], next[j + 1]);
        Chance::from_odds(a.win / both.win * b.win, a.lose / both.lose * b.lose)
    }

    /// Lets a seat that is free to choose play its turn better, and says whether it could.
    fn improve(&mut self, seat: usize, endings: &mut [Ending; 2]) -> bool {
        if self.solution.players[seat].is_some() {
            return false;
        }
        let opponent_chances = self.solution.row(1 - seat, self.scores[1 - seat]);
        let both = [endings[seat], endings[1 - seat]];
        let better =
            self.turns[seat].improve(self.scores[seat], opponent_chances, both, self.walls[seat]);
        endings[seat] = better.unwrap_or(endings[seat]);
        better.is_some()
    }
}
