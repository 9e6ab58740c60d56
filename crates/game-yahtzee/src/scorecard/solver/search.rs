//! Best play for any *payoff*: a value that is put on each number of points that may still come.
//!
//! A position here is a [`CardState`] together with the points earned on the way to it, which is
//! called its *total*. A total is *in doubt* if later play can still change the payoff.
//!
//! A pass forwards finds, for each standing, the range of totals that can be reached and are in
//! doubt. A pass backwards solves them, round by round, with eight neighbouring totals side by side
//! in one SIMD vector.

use std::array::from_fn;
use std::collections::HashMap;

use fearless_simd::{Level, dispatch};

use super::LANES;
use super::boxes::{Boxes, UPPERS};
use super::ends::{BoxScore, Tables};
use super::run::PointsRange;
use super::turn::{Lanes, Turn};
use super::workers::{self, JOBS_AT_A_TIME, Workers};
use crate::scorecard::rules::{CardState, Jokers};

/// For each upper total, the range of points that may have been earned so far. A range is empty
/// where there is nothing to solve.
type Runs = [PointsRange; UPPERS];

/// The values of one [`CardState`], for each number of points earned from `lowest` up.
#[derive(Default)]
struct RunValues {
    lowest: usize,
    values: Box<[f64]>,
}

/// The values of every [`CardState`] that has the same [`Boxes`], indexed by upper total.
type ByUpper = Vec<RunValues>;

/// Solves best play for a payoff, which is a value put on each number of points still to come.
pub struct Search<'a> {
    tables: &'a Tables,
    jokers: Jokers,
    /// The value of finishing with each number of points earned. The last entry is repeated, so
    /// that `LANES` entries can be read from any total.
    payoff: Vec<f64>,
    /// For each total, the next higher one that has another payoff.
    next_change: Vec<usize>,
    solved: HashMap<Boxes, ByUpper>,
}

/// One way to end a turn, with what is known of the [`Boxes`] that it leads to.
struct Successor<'a> {
    end: BoxScore,
    /// The lowest upper total that can still earn the bonus after this turn.
    lowest_in_reach: usize,
    /// The values after this turn. `None` if no later play can change the payoff.
    solved: Option<&'a ByUpper>,
}

impl<'a> Search<'a> {
    pub fn new(tables: &'a Tables, jokers: Jokers, mut payoff: Vec<f64>) -> Self {
        payoff.extend([payoff[payoff.len() - 1]; LANES]);
        let mut next_change = vec![usize::MAX; payoff.len()];
        for total in (1..payoff.len()).rev() {
            next_change[total - 1] =
                if payoff[total] == payoff[total - 1] { next_change[total] } else { total };
        }
        Self { tables, jokers, payoff, next_change, solved: HashMap::new() }
    }

    /// Each [`BoxScore`] of the turn that starts at `first`, with the mean payoff of best play
    /// after it.
    pub fn solve(mut self, first: CardState, workers: &dyn Workers) -> Vec<(BoxScore, f64)> {
        let rounds = self.find_totals_in_doubt(first);
        let size = |(_, runs): &(Boxes, Runs)| runs.iter().map(|run| run.all.len()).sum::<usize>();
        let all: usize = rounds.iter().flatten().map(size).sum();
        let mut done = 0;
        for round in rounds.iter().skip(1).rev() {
            let mut solved = HashMap::new();
            for some in round.chunks(JOBS_AT_A_TIME) {
                let solve = |(boxes, runs): &(Boxes, Runs)| {
                    (*boxes, dispatch!(Level::new(), _ => self.solve_boxes(*boxes, runs)))
                };
                solved.extend(workers::map(workers, some, solve));
                done += some.iter().map(size).sum::<usize>();
                workers.progress(done as f64 / all as f64);
            }
            // A round needs only the one after it.
            self.solved = solved;
        }
        let upper = first.settled().upper as usize;
        let value = |successor: &Successor| {
            let (earned, next) = successor.follows_from(upper);
            (successor.end, self.value(next, earned))
        };
        self.successors(Boxes::of(first)).iter().map(value).collect()
    }

    /// The pass forwards. For each round, it finds the totals that can be reached and whose payoff
    /// play can still change.
    fn find_totals_in_doubt(&self, first: CardState) -> Vec<Vec<(Boxes, Runs)>> {
        let none = || from_fn(|_| PointsRange::default());
        let mut start: Runs = none();
        start[first.settled().upper as usize] = PointsRange::NO_POINTS;
        let mut reached = HashMap::from([(Boxes::of(first), start)]);
        let mut rounds = Vec::new();
        for round in Boxes::of(first).rounds() {
            let mut in_doubt = Vec::new();
            for boxes in round {
                let Some(runs) = reached.remove(&boxes) else { continue };
                let runs: Runs =
                    from_fn(|upper| self.trimmed(&runs[upper], boxes.with_upper(upper)));
                let uppers: Vec<_> = (0..UPPERS).filter(|&upper| !runs[upper].is_empty()).collect();
                if uppers.is_empty() {
                    continue;
                }
                for successor in self.successors(boxes) {
                    let next = reached.entry(successor.end.leaves(boxes)).or_insert_with(none);
                    for &upper in &uppers {
                        let landing = successor.end.lands(upper, successor.lowest_in_reach);
                        next[landing.upper].widen(&runs[upper], successor.end, landing.earned);
                    }
                }
                in_doubt.push((boxes, runs));
            }
            rounds.push(in_doubt);
        }
        rounds
    }

    /// `run`, without the totals at either end whose payoff no play can change.
    fn trimmed(&self, run: &PointsRange, standing: CardState) -> PointsRange {
        let mut run = run.clone();
        if run.is_empty() {
            return run;
        }
        let most = standing.most_to_come() as usize;
        let matters = |&total: &u16| {
            self.next_change
                .get(usize::from(total))
                .is_some_and(|&change| change <= usize::from(total) + most)
        };
        run.all = match (run.all.clone().find(matters), run.all.clone().rfind(matters)) {
            (Some(lowest), Some(highest)) => lowest..highest + 1,
            _ => 0..0,
        };
        run
    }

    /// One step of the pass backwards: solves every upper total with these boxes, for the points
    /// earned in `runs`.
    #[inline(always)]
    fn solve_boxes(&self, boxes: Boxes, runs: &Runs) -> ByUpper {
        let tables = self.tables.for_turn(boxes, self.jokers);
        let successors = self.successors(boxes);
        let mut turn = Turn::<Lanes<LANES>>::new();
        let mut solved = Vec::with_capacity(UPPERS);
        for (upper, run) in runs.iter().enumerate() {
            if run.is_empty() {
                solved.push(RunValues::default());
                continue;
            }
            let landings: Vec<_> = successors
                .iter()
                .map(|successor| (successor.end.number, successor.follows_from(upper)))
                .collect();
            let lowest = usize::from(run.all.start);
            // Entries that stay 0 are totals that no play reaches. See `PointsRange`.
            let mut values = vec![0.0; run.all.len()].into_boxed_slice();
            let mut total = run.next_from(lowest);
            while let Some(unsolved @ [_, ..]) = values.get_mut(total - lowest..) {
                for &(end, (earned, next)) in &landings {
                    turn.ends[usize::from(end)] = self.values_from(next, total + earned);
                }
                unsolved.iter_mut().zip(turn.solve(tables)).for_each(|(value, lane)| *value = lane);
                total = run.next_from(total + LANES);
            }
            solved.push(RunValues { lowest, values });
        }
        solved
    }

    fn successors(&self, boxes: Boxes) -> Vec<Successor<'_>> {
        let successor = |&end: &BoxScore| {
            let next = end.leaves(boxes);
            Successor {
                end,
                lowest_in_reach: next.lowest_in_reach(),
                solved: self.solved.get(&next),
            }
        };
        self.tables.for_turn(boxes, self.jokers).ends.all.iter().map(successor).collect()
    }

    /// The values of `LANES` totals, from `total` up. Most often they can be copied as one slice.
    #[inline(always)]
    fn values_from(&self, standing: Option<&RunValues>, total: usize) -> Lanes<LANES> {
        let side_by_side = match standing {
            Some(run) if total + LANES > run.lowest && total < run.lowest + run.values.len() => {
                total.checked_sub(run.lowest).map(|place| &run.values[place..])
            }
            _ => self.payoff.get(total..),
        };
        if let Some(&lanes) = side_by_side.and_then(<[f64]>::first_chunk) {
            return lanes;
        }
        from_fn(|lane| self.value(standing, total + lane))
    }

    /// The value of reaching `standing` with `total` points earned. A total is left unsolved only
    /// if play cannot change its payoff, so that payoff is its value.
    #[inline(always)]
    fn value(&self, standing: Option<&RunValues>, total: usize) -> f64 {
        let solved = standing.and_then(|run| run.values.get(total.checked_sub(run.lowest)?));
        solved.copied().unwrap_or(self.payoff[total.min(self.payoff.len() - 1)])
    }
}

impl<'a> Successor<'a> {
    /// The points that ending the turn this way earns from the upper total `upper`, and the values
    /// of the position that follows.
    #[inline(always)]
    fn follows_from(&self, upper: usize) -> (usize, Option<&'a RunValues>) {
        let landing = self.end.lands(upper, self.lowest_in_reach);
        (landing.earned, self.solved.map(|solved| &solved[landing.upper]))
    }
}
