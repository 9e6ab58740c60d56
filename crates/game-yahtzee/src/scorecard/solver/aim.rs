//! One turn, played for some aim, such as reaching a target or winning.
//!
//! If two moves' values for the aim agree to nine digits, the better is the one worth more points.
//! So a game that is won or lost for sure is still played well.

use std::array::from_fn;
use std::fmt;
use std::sync::Arc;

use super::Solution;
use super::boxes::{Boxes, SETTLED};
use super::ends::{BoxScore, TurnTables};
use super::follow::{Choices, Start};
use super::moves::{Move, Moves, ROUNDING};
use super::search::Search;
use super::workers::{Alone, Workers};
use crate::scorecard::action::Action;
use crate::scorecard::category::Category;
use crate::scorecard::error::Error;
use crate::scorecard::keep::Keep;
use crate::scorecard::rules::REROLLS;
use crate::scorecard::view::View;

/// The most open boxes for which [`Solution::aim`] solves. `at_least` needs no limit: a total is
/// worth only 0 or 1 to it, which leaves far fewer totals to solve.
pub const MOST_OPEN: u32 = 8;
/// Values for the aim are equal if they are within this share of each other.
const EQUAL: f64 = 1e-9;

/// Best play for one turn towards some aim, such as a target or a win. Every later turn is taken to
/// be played for the same aim.
///
/// An `Aim` is made for one card. Its methods read only the dice and the rolls left from a view.
#[derive(Clone)]
pub struct Aim {
    solution: Solution,
    start: View,
    /// Every value for the aim is kept as its distance from this: the payoff of the lowest total or
    /// of the highest, whichever is nearer to that of an average total.
    ///
    /// A float cannot tell 1 - 1e-20 from 1, but it can tell -1e-20 from 0. So with a large lead,
    /// a tiny risk still shows in the values, and only a certainty is 1.
    base: f64,
    /// Each move's two figures: the `aim` and the `points` of its [`Rating`].
    moves: Arc<Moves<2>>,
}

/// How good a move is.
#[derive(Clone, Copy)]
struct Rating {
    /// The move's value for the aim, measured from `Aim::base`.
    aim: f64,
    /// The points to come, if play went on for points. They only break ties.
    points: f64,
}

/// One way that a turn may end.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ending {
    /// The box that is filled.
    pub category: Category,
    /// The points that go in the box.
    pub points: u32,
    /// The chance that the turn ends this way.
    pub chance: f64,
}

impl Solution {
    /// The aim of [`Optimal`](crate::scorecard::Optimal): the most points, on average.
    pub fn for_points(&self, view: View) -> Aim {
        Aim::new(self, view, 0.0, |_, points| points)
    }

    /// Aims at the highest mean `payoff`, which is a function of the points still to come, bonuses
    /// included.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyOpen`] past eight open boxes, unless no play can change the payoff.
    pub fn aim(&self, view: View, payoff: impl Fn(u32) -> f64) -> Result<Aim, Error> {
        let payoffs = payoffs(view, payoff);
        let open = view.standing.open.count_ones();
        if open > MOST_OPEN && payoffs.iter().any(|&other| other != payoffs[0]) {
            return Err(Error::TooManyOpen(open));
        }
        Ok(self.search(view, payoffs, &Alone))
    }

    /// Aims at the best chance of at least `need` more points.
    ///
    /// Each open box more than doubles the work. A blank card takes many seconds, and some hundreds
    /// of megabytes.
    pub fn at_least(&self, view: View, need: u32) -> Aim {
        self.at_least_with(view, need, &Alone)
    }

    /// Aims at the best chance of at least `need` more points, with the work shared among
    /// `workers`.
    pub fn at_least_with(&self, view: View, need: u32, workers: &dyn Workers) -> Aim {
        self.search(view, payoffs(view, |points| f64::from(points >= need)), workers)
    }

    fn search(&self, view: View, payoffs: Vec<f64>, workers: &dyn Workers) -> Aim {
        let usual = payoffs[self.value(View::before_rolling(view.jokers, view.standing)) as usize];
        let [lowest, highest] = [payoffs[0], payoffs[payoffs.len() - 1]];
        let base = if (usual - lowest).abs() <= (usual - highest).abs() { lowest } else { highest };
        let distances = payoffs.iter().map(|payoff| payoff - base).collect();
        let ends = Search::new(&self.tables, view.jokers, distances).solve(view.standing, workers);
        let of_end =
            |end, _| ends.iter().find(|solved| solved.0 == end).map_or(0.0, |solved| solved.1);
        Aim::new(self, view, base, of_end)
    }
}

/// The payoff for each number of points that can still come.
fn payoffs(view: View, payoff: impl Fn(u32) -> f64) -> Vec<f64> {
    (0..=view.standing.most_to_come()).map(payoff).collect()
}

impl Aim {
    /// Solves the turn. `value` is given each [`BoxScore`] and its expected points to come, and
    /// returns what that end is worth for the aim, measured from `base`.
    fn new(
        solution: &Solution,
        view: View,
        base: f64,
        value: impl Fn(BoxScore, f64) -> f64,
    ) -> Self {
        let boxes = Boxes::of(view.standing);
        let tables = solution.tables.for_turn(boxes, view.jokers);
        let onward = solution.onward(boxes, view.jokers);
        let moves = Moves::solve(tables, REROLLS + 1, |end| {
            let [points] = onward.points(end, [SETTLED.min(view.upper() as usize)]);
            [value(end, points), points]
        });
        let start = View::before_rolling(view.jokers, view.standing);
        Self { solution: solution.clone(), start, base, moves: Arc::new(moves) }
    }

    /// The value of the position: a chance, where that is the aim.
    pub fn value(&self, view: View) -> f64 {
        let values = self.ratings(view).into_iter().map(|(_, rating)| rating.aim);
        self.with_base(values.reduce(f64::max).unwrap_or(0.0))
    }

    /// Each legal move, with its value.
    pub fn moves(&self, view: View) -> Vec<(Action, f64)> {
        let valued = |(action, rating): (Action, Rating)| (action, self.with_base(rating.aim));
        self.ratings(view).into_iter().map(valued).collect()
    }

    /// The best move for the aim. Of moves whose values agree to a relative 1e-9, the one worth the
    /// most points is taken.
    pub fn best(&self, view: View) -> Option<Action> {
        self.best_of(self.ratings(view).into_iter())
    }

    /// How the turn ends after `keep`, with best play.
    pub fn endings(&self, view: View, keep: Keep) -> Vec<Ending> {
        let tables = self.tables();
        let best = |rolls_left: usize, hand| {
            [self.best_of(self.of_hand(&tables, hand, rolls_left as u32)).unwrap_or(Move(0))]
        };
        let choices = Choices(from_fn(|rolls_left| from_fn(|hand| best(rolls_left, hand))));
        let start = Start::Keep(tables.sets.number_of_keep(keep), view.rolls_left);
        let chances = choices.follow(tables.sets, start);
        let ending = |end: &BoxScore| Ending {
            category: end.category,
            points: end.points.into(),
            chance: chances[usize::from(end.number)][0],
        };
        let mut endings: Vec<_> = tables.ends.all.iter().map(ending).collect();
        endings.retain(|ending| ending.chance > 0.0);
        endings.sort_by_key(|ending| ending.category);
        endings
    }

    fn tables(&self) -> TurnTables<'_> {
        self.solution.tables.for_turn(Boxes::of(self.start.standing), self.start.jokers)
    }

    fn ratings(&self, view: View) -> Vec<(Action, Rating)> {
        let Some(hand) = view.hand else {
            let [aim, points] = self.moves.start;
            return self.start.actions().map(|roll| (roll, Rating { aim, points })).collect();
        };
        let tables = self.tables();
        let moves = self.of_hand(&tables, tables.sets.number_of_hand(hand), view.rolls_left);
        moves.map(|(chosen, rating)| (chosen.action(&self.solution.tables), rating)).collect()
    }

    fn of_hand<'a>(
        &'a self,
        tables: &'a TurnTables,
        hand: usize,
        rolls_left: u32,
    ) -> impl Iterator<Item = (Move, Rating)> {
        let moves = self.moves.of(tables, hand, rolls_left);
        moves.map(|(chosen, [aim, points])| (chosen, Rating { aim, points }))
    }

    /// The best of `moves`. Those that are equal for the aim go by their points, so a game that is
    /// won or lost for sure is still played well. Of those that are equal in both, the first is
    /// taken.
    fn best_of<T>(&self, moves: impl Iterator<Item = (T, Rating)>) -> Option<T> {
        let beats = |next: Rating, best: Rating| {
            let is_equal = (next.aim - best.aim).abs() <= EQUAL * (self.base + best.aim).abs();
            if is_equal { next.points > best.points + ROUNDING } else { next.aim > best.aim }
        };
        Some(moves.reduce(|best, next| if beats(next.1, best.1) { next } else { best })?.0)
    }

    /// Turns a distance from `base` back into a value. A negative distance, however small, gives a
    /// value below `base`.
    fn with_base(&self, distance: f64) -> f64 {
        let value = self.base + distance;
        if distance < 0.0 { value.min(self.base.next_down()) } else { value }
    }
}

impl fmt::Debug for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Aim").field("start", &self.start).finish_non_exhaustive()
    }
}
