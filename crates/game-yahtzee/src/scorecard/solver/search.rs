//! Best play for any worth that is put on the points still to come.
//!
//! A position is now a standing, and the points earned on the way to it. A pass forwards finds, for
//! each standing, the run of such totals that can be reached and are still in doubt. A pass backwards
//! solves them, round by round, with neighbouring totals side by side.

use std::array::from_fn;
use std::collections::HashMap;

use fearless_simd::{Level, dispatch};

use super::LANES;
use super::boxes::{Boxes, UPPERS};
use super::ends::{End, Tables};
use super::run::Run;
use super::turn::{Lanes, Turn};
use super::workers::{self, JOBS_AT_A_TIME, Workers};
use crate::scorecard::rules::{Jokers, Standing};

/// For each upper total, a run of totals earned. It is empty where there is nothing to solve.
type Runs = [Run; UPPERS];

/// The values of one standing, for a run of totals earned.
#[derive(Default)]
struct Values {
    lowest: usize,
    values: Box<[f64]>,
}

/// By the upper total.
type Solved = Vec<Values>;

pub struct Search<'a> {
    tables: &'a Tables,
    jokers: Jokers,
    /// By the points earned in all. Past the highest total it goes on for one more set of lanes.
    worth: Vec<f64>,
    /// For each total, the next higher one that has another worth.
    next_change: Vec<usize>,
    solved: HashMap<Boxes, Solved>,
}

/// An end of a turn, with what is known of the boxes that it leaves.
struct Way<'a> {
    end: End,
    lowest_in_reach: usize,
    solved: Option<&'a Solved>,
}

impl<'a> Search<'a> {
    pub fn new(tables: &'a Tables, jokers: Jokers, mut worth: Vec<f64>) -> Self {
        worth.extend([worth[worth.len() - 1]; LANES]);
        let mut next_change = vec![usize::MAX; worth.len()];
        for total in (1..worth.len()).rev() {
            next_change[total - 1] =
                if worth[total] == worth[total - 1] { next_change[total] } else { total };
        }
        Self { tables, jokers, worth, next_change, solved: HashMap::new() }
    }

    /// What each end of a turn from `first` is worth.
    pub fn solve(mut self, first: Standing, workers: &dyn Workers) -> Vec<(End, f64)> {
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
        let worth = |way: &Way| {
            let (earned, next) = way.lands(upper);
            (way.end, self.value(next, earned))
        };
        self.ways(Boxes::of(first)).iter().map(worth).collect()
    }

    /// The pass forwards. For each round, it gives the boxes that have totals to solve.
    fn find_totals_in_doubt(&self, first: Standing) -> Vec<Vec<(Boxes, Runs)>> {
        let none = || from_fn(|_| Run::default());
        let mut start: Runs = none();
        start[first.settled().upper as usize] = Run::NO_POINTS;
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
                for way in self.ways(boxes) {
                    let next = reached.entry(way.end.leaves(boxes)).or_insert_with(none);
                    for &upper in &uppers {
                        let landing = way.end.lands(upper, way.lowest_in_reach);
                        next[landing.upper].widen(&runs[upper], way.end, landing.earned);
                    }
                }
                in_doubt.push((boxes, runs));
            }
            rounds.push(in_doubt);
        }
        rounds
    }

    /// `run`, without the totals at either end whose worth no play can change.
    fn trimmed(&self, run: &Run, standing: Standing) -> Run {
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

    #[inline(always)]
    fn solve_boxes(&self, boxes: Boxes, runs: &Runs) -> Solved {
        let tables = self.tables.for_turn(boxes, self.jokers);
        let ways = self.ways(boxes);
        let mut turn = Turn::<Lanes<LANES>>::new();
        let mut solved = Vec::with_capacity(UPPERS);
        for (upper, run) in runs.iter().enumerate() {
            if run.is_empty() {
                solved.push(Values::default());
                continue;
            }
            let landings: Vec<_> =
                ways.iter().map(|way| (way.end.number, way.lands(upper))).collect();
            let lowest = usize::from(run.all.start);
            // What stays 0 is in a gap, which no play reaches.
            let mut values = vec![0.0; run.all.len()].into_boxed_slice();
            let mut total = run.next_from(lowest);
            while let Some(unsolved @ [_, ..]) = values.get_mut(total - lowest..) {
                for &(end, (earned, next)) in &landings {
                    turn.ends[usize::from(end)] = self.lanes(next, total + earned);
                }
                unsolved.iter_mut().zip(turn.solve(tables)).for_each(|(value, lane)| *value = lane);
                total = run.next_from(total + LANES);
            }
            solved.push(Values { lowest, values });
        }
        solved
    }

    fn ways(&self, boxes: Boxes) -> Vec<Way<'_>> {
        let way = |&end: &End| {
            let next = end.leaves(boxes);
            Way { end, lowest_in_reach: next.lowest_in_reach(), solved: self.solved.get(&next) }
        };
        self.tables.for_turn(boxes, self.jokers).ends.all.iter().map(way).collect()
    }

    /// The values of `total` and the totals after it. Most often they lie side by side already.
    #[inline(always)]
    fn lanes(&self, standing: Option<&Values>, total: usize) -> Lanes<LANES> {
        let side_by_side = match standing {
            Some(run) if total + LANES > run.lowest && total < run.lowest + run.values.len() => {
                total.checked_sub(run.lowest).map(|place| &run.values[place..])
            }
            _ => self.worth.get(total..),
        };
        if let Some(&lanes) = side_by_side.and_then(<[f64]>::first_chunk) {
            return lanes;
        }
        from_fn(|lane| self.value(standing, total + lane))
    }

    /// A total that has not been solved is not in doubt, so it is worth what it is now.
    #[inline(always)]
    fn value(&self, standing: Option<&Values>, total: usize) -> f64 {
        let solved = standing.and_then(|run| run.values.get(total.checked_sub(run.lowest)?));
        solved.copied().unwrap_or(self.worth[total.min(self.worth.len() - 1)])
    }
}

impl<'a> Way<'a> {
    /// What it earns from an upper total, and the values of the standing that it leaves.
    #[inline(always)]
    fn lands(&self, upper: usize) -> (usize, Option<&'a Values>) {
        let landing = self.end.lands(upper, self.lowest_in_reach);
        (landing.earned, self.solved.map(|solved| &solved[landing.upper]))
    }
}
