//! Play for points, followed forwards to the end of the game: the chance of each total.
//!
//! A *standing* is a card's open boxes, its upper total, and whether `yahtzee` holds 50. For each
//! one that play reaches, this module holds the chance of getting there with each number of points.
//! A round takes three steps:
//!
//! 1. Solve the standing's turn again, and note the best move for each hand.
//! 2. Pass the chance of each hand on to its move, and of each set of kept dice on to the next
//!    hands. That gives the chance of each box and score.
//! 3. Add up the chances of each standing in the next round, from all the turns that lead to it.

use std::array::from_fn;
use std::collections::HashMap;

use dice_core::Distribution;
use fearless_simd::{Level, dispatch};

use super::Solution;
use super::boxes::{Boxes, UPPERS};
use super::ends::BoxScore;
use super::follow::{PointsWithMove, Start};
use super::moves::Move;
use super::turn::Turn;
use super::workers::{self, Alone, JOBS_AT_A_TIME, Workers};
use crate::scorecard::category::Category;
use crate::scorecard::rules::{Jokers, UPPER_BONUS, UPPER_GOAL};
use crate::scorecard::view::View;

/// How many positions have their turns followed side by side. It is half of `LANES`, since each
/// needs room for its moves as well as its values.
const FOLLOWED_TOGETHER: usize = 4;

/// What is still to come on a card that is played for points, as
/// [`Optimal`](crate::scorecard::Optimal) plays it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The points to come, bonuses included.
    pub points: Distribution,
    /// The chance that the card ends with the upper bonus. It is 1 if the card has it already.
    pub bonus: f64,
    /// The mean of the points that bonuses of 100 will bring.
    pub extra_yahtzees: f64,
    /// The open boxes, in the card's order.
    pub boxes: Vec<BoxForecast>,
}

/// What an open box will come to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoxForecast {
    /// The box.
    pub category: Category,
    /// The mean points in the box, without bonuses.
    pub mean: f64,
    /// The chance that the box gets a 0.
    pub zero: f64,
}

/// A position between turns that play reaches. Its [`Boxes`] are its key in a [`Round`].
struct Reached {
    upper: usize,
    lowest: usize,
    /// The chance of getting there with each number of points, from `lowest` up.
    chances: Box<[f64]>,
    /// Each way that the turn from this position can end, with its chance.
    ends: Box<[(BoxScore, f64)]>,
}

/// The positions that play reaches after the same number of turns.
type Round = HashMap<Boxes, Vec<Reached>>;

impl Solution {
    /// What is still to come from `view`, when it is played for points.
    ///
    /// Each open box more than doubles the work. A blank card takes a few seconds.
    pub fn forecast(&self, view: View) -> Forecast {
        self.forecast_with(view, &Alone)
    }

    /// What is still to come from `view` when it is played for points, with the work shared among
    /// `workers`.
    pub fn forecast_with(&self, view: View, workers: &dyn Workers) -> Forecast {
        let first = Boxes::of(view.standing);
        let start = match view.hand {
            Some(hand) => Start::Hand(self.tables.sets.number_of_hand(hand), view.rolls_left),
            None => Start::FIRST_ROLL,
        };
        let upper = view.standing.settled().upper as usize;
        let opening = vec![Reached { upper, lowest: 0, chances: [1.0].into(), ends: [].into() }];
        let mut earlier =
            Round::from([(first, self.follow_turns(first, view.jokers, opening, start))]);
        let mut sums = Sums::new(view);
        sums.count_ends(&earlier[&first]);

        let rounds = first.rounds();
        let all: usize = rounds.iter().map(Vec::len).sum();
        let mut done = 1;
        for boxes in &rounds[1..] {
            let mut round = Round::new();
            for some in boxes.chunks(JOBS_AT_A_TIME) {
                let reach = |&boxes: &Boxes| {
                    let reached = dispatch!(Level::new(), _ => arrivals(boxes, &earlier));
                    self.follow_turns(boxes, view.jokers, reached, Start::FIRST_ROLL)
                };
                for (&boxes, reached) in some.iter().zip(workers::map(workers, some, reach)) {
                    sums.count_ends(&reached);
                    round.insert(boxes, reached);
                }
                forget_finished(&mut earlier, some[some.len() - 1]);
                done += some.len();
                workers.progress(done as f64 / all as f64);
            }
            earlier = round;
        }
        for boxes in &rounds[rounds.len() - 1] {
            earlier[boxes].iter().for_each(|full| sums.count_points(full));
        }
        sums.into_forecast()
    }

    /// Fills in the `ends` of each of `standings`: how its turn ends under best play.
    fn follow_turns(
        &self,
        boxes: Boxes,
        jokers: Jokers,
        mut standings: Vec<Reached>,
        start: Start,
    ) -> Vec<Reached> {
        if boxes.open != 0 && !standings.is_empty() {
            dispatch!(Level::new(), _ => self.follow_in_lanes(boxes, jokers, &mut standings, start));
        }
        standings
    }

    #[inline(always)]
    fn follow_in_lanes(
        &self,
        boxes: Boxes,
        jokers: Jokers,
        standings: &mut [Reached],
        start: Start,
    ) {
        let tables = self.tables.for_turn(boxes, jokers);
        let onward = self.onward(boxes, jokers);
        let mut turn = Turn::<PointsWithMove<FOLLOWED_TOGETHER>>::new();
        for chunk in standings.chunks_mut(FOLLOWED_TOGETHER) {
            let uppers = from_fn(|lane| chunk[lane.min(chunk.len() - 1)].upper);
            for &end in &tables.ends.all {
                let picked =
                    PointsWithMove::new(Move(end.number.into()), onward.points(end, uppers));
                turn.ends[usize::from(end.number)] = picked;
            }
            let chances = turn.choices(tables).follow(tables.sets, start);
            for (lane, standing) in chunk.iter_mut().enumerate() {
                let ends = tables
                    .ends
                    .all
                    .iter()
                    .map(|&end| (end, chances[usize::from(end.number)][lane]));
                standing.ends = ends.filter(|&(_, chance)| chance > 0.0).collect();
            }
        }
    }
}

/// Frees the positions of the round before that are no longer needed, once this round has been
/// worked out as far as `latest`.
///
/// A round goes through its sets of open boxes in rising order of their bits. The last set that a
/// position leads to is therefore its own without the lowest bit.
fn forget_finished(earlier: &mut Round, latest: Boxes) {
    let without_lowest_bit = |open: u16| open & (open - 1);
    earlier.retain(|boxes, _| without_lowest_bit(boxes.open) >= latest.open);
}

/// The positions with these boxes that play reaches from the round before, with their chances.
#[inline(always)]
fn arrivals(boxes: Boxes, earlier: &Round) -> Vec<Reached> {
    struct Arrival<'a> {
        from: &'a [f64],
        share: f64,
        lowest: usize,
    }
    let lowest_in_reach = boxes.lowest_in_reach();
    let mut by_upper: [Vec<Arrival>; UPPERS] = from_fn(|_| Vec::new());
    for category in Category::ALL.into_iter().filter(|category| boxes.open & category.bit() == 0) {
        let had_yahtzee = boxes.had_yahtzee && category != Category::Yahtzee;
        let before = Boxes { open: boxes.open | category.bit(), had_yahtzee };
        for standing in earlier.get(&before).into_iter().flatten() {
            for &(end, share) in &standing.ends {
                if end.category == category && end.leaves(before) == boxes {
                    let landing = end.lands(standing.upper, lowest_in_reach);
                    let lowest = standing.lowest + landing.earned;
                    by_upper[landing.upper].push(Arrival {
                        from: &standing.chances,
                        share,
                        lowest,
                    });
                }
            }
        }
    }
    let mut reached = Vec::new();
    for (upper, arrivals) in by_upper.iter().enumerate() {
        let Some(lowest) = arrivals.iter().map(|arrival| arrival.lowest).min() else { continue };
        let end = arrivals.iter().map(|arrival| arrival.lowest + arrival.from.len()).max();
        let mut chances = vec![0.0; end.unwrap_or(lowest) - lowest].into_boxed_slice();
        for arrival in arrivals {
            for (sum, chance) in chances[arrival.lowest - lowest..].iter_mut().zip(arrival.from) {
                *sum += arrival.share * chance;
            }
        }
        reached.push(Reached { upper, lowest, chances, ends: [].into() });
    }
    reached
}

/// The parts of a [`Forecast`], while they are being added up.
struct Sums {
    /// The chance of each number of points to come, from 0.
    chances: Vec<f64>,
    bonus: f64,
    extra_yahtzees: f64,
    boxes: Vec<BoxForecast>,
}

impl Sums {
    fn into_forecast(self) -> Forecast {
        let points = Distribution::from_chances((0..).zip(self.chances));
        // A sum of chances may pass 1 by a rounding.
        let at_most_sure = |open: BoxForecast| BoxForecast { zero: open.zero.min(1.0), ..open };
        Forecast {
            points: points.expect("each turn passes on all of its chance"),
            bonus: self.bonus.min(1.0),
            extra_yahtzees: self.extra_yahtzees,
            boxes: self.boxes.into_iter().map(at_most_sure).collect(),
        }
    }

    fn new(view: View) -> Self {
        let blank = |category| BoxForecast { category, mean: 0.0, zero: 0.0 };
        Self {
            chances: Vec::new(),
            bonus: f64::from(view.upper() >= UPPER_GOAL),
            extra_yahtzees: 0.0,
            boxes: view.open().map(blank).collect(),
        }
    }

    /// Adds what the turns of these standings put in the boxes, and the bonuses that they earn.
    fn count_ends(&mut self, standings: &[Reached]) {
        for standing in standings {
            let reach: f64 = standing.chances.iter().sum();
            for &(end, share) in &standing.ends {
                let chance = reach * share;
                let bonuses =
                    end.lands_unsettled(standing.upper).earned as u32 - u32::from(end.points);
                if bonuses - end.yahtzee_bonus() == UPPER_BONUS {
                    self.bonus += chance;
                }
                self.extra_yahtzees += chance * f64::from(end.yahtzee_bonus());
                if let Some(filled) =
                    self.boxes.iter_mut().find(|open| open.category == end.category)
                {
                    filled.mean += chance * f64::from(end.points);
                    filled.zero += if end.points == 0 { chance } else { 0.0 };
                }
            }
        }
    }

    fn count_points(&mut self, full: &Reached) {
        let end = full.lowest + full.chances.len();
        self.chances.resize(self.chances.len().max(end), 0.0);
        let sums = self.chances[full.lowest..].iter_mut();
        sums.zip(&full.chances).for_each(|(sum, chance)| *sum += chance);
    }
}
