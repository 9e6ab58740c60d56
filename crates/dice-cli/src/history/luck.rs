//! A finished game's result, split into luck and skill.

use std::rc::Rc;

use anyhow::Result;
use serde::Serialize;

use crate::contract::{
    AnyStep, NextStep, Position, SeatResult, Seats, Solutions, StepKind, ValueScale, Verdict,
};
use crate::sitting::driver::Sitting;

/// One choice that a player made. If the tutor stopped a move there, the stopped move is the one
/// judged.
#[derive(Serialize)]
pub struct Decision {
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The choice's index in the game's list of steps.
    #[serde(skip)]
    pub step: usize,
    #[serde(skip)]
    pub position: Rc<dyn Position>,
}

/// One seat's result in one finished game, split into luck, skill and gifts from others' moves.
#[derive(Serialize)]
pub struct Review {
    pub expected: f64,
    pub result: f64,
    pub luck: f64,
    pub skill: f64,
    /// The part of `skill` that was points rightly given up for a better chance of winning. It is 0
    /// or less.
    pub traded: f64,
    pub gifts: f64,
    /// The part of `gifts` that came from changing a move which the tutor had stopped.
    #[serde(skip)]
    pub saved_by_tutor: f64,
    /// How many undos there were, by all seats.
    pub undos: u32,
    /// How many turns were written as points. What was chosen in them is unknown, and counts as
    /// luck.
    pub written: usize,
    /// How many decisions had a hint or a warning.
    pub helped: usize,
    pub decisions: Vec<Decision>,
    /// The result that the seat could expect at the start, and after each move or throw.
    pub outlook: Vec<f64>,
    #[serde(skip)]
    pub seat_result: SeatResult,
    /// The step that begins each of the seat's turns. In a one-seat game with at most one forced
    /// throw, every step counts as a turn.
    #[serde(skip)]
    pub turns: Vec<usize>,
}

impl Review {
    /// Reviews the game that has just ended.
    pub fn of(sitting: &Sitting, seat: usize, detail: ReviewDetail) -> Result<Self> {
        let history = GameLog {
            steps: sitting.steps(),
            end: sitting.position(),
            seats: &sitting.table.seats,
            scale: &sitting.table.about().scale,
            undos: sitting.undos(),
        };
        history.review(seat, detail, sitting.solutions)
    }

    /// The decisions that were not among the best, the worst first.
    pub fn slips(&self) -> Vec<&Decision> {
        let mut slips: Vec<_> =
            self.decisions.iter().filter(|made| !made.verdict.is_best()).collect();
        slips.sort_by(|a, b| b.verdict.severity().total_cmp(&a.verdict.severity()));
        slips
    }
}

/// How much of a review is wanted.
#[derive(Clone, Copy)]
pub enum ReviewDetail {
    /// Only the totals of luck and skill. This skips the endgame's chances of winning, which need
    /// another solve.
    Sums,
    Decisions,
}

/// The moves and throws of a finished game, with all else that is needed to review it.
pub struct GameLog<'a> {
    pub steps: &'a [AnyStep],
    pub end: &'a dyn Position,
    pub seats: &'a Seats,
    pub scale: &'static ValueScale,
    pub undos: u32,
}

impl GameLog<'_> {
    /// Reviews the game for `seat`, by following the result that it can expect. A move first
    /// changes that by the cost of the choice. Any further change, from the dice, the coin or the
    /// hidden total, is luck.
    pub fn review(
        &self,
        seat: usize,
        detail: ReviewDetail,
        solutions: &Solutions,
    ) -> Result<Review> {
        let Self { steps, end, seats, scale, undos } = *self;
        let positions = steps.iter().map(|step| &*step.before).chain([end]);
        let outlook = positions.map(|position| position.expected_result(seat, seats, solutions));
        let outlook = outlook.collect::<Result<Vec<_>>>()?;
        let mut luck = 0.0;
        let mut gifts = 0.0;
        let mut saved_by_tutor = 0.0;
        let mut decisions = Vec::new();
        for (step, AnyStep { before, chosen, help, .. }) in steps.iter().enumerate() {
            let mut by_choice = 0.0;
            // The outlook already allows for how a built-in strategy plays.
            if let (NextStep::Choice(mover), Some(played)) = (before.next(), chosen)
                && seats.players[mover].builtin().is_none()
            {
                if mover == seat {
                    let advice = match detail {
                        ReviewDetail::Decisions => before.advice(seats, solutions)?,
                        ReviewDetail::Sums => before.values(seats, solutions)?,
                    };
                    let verdict =
                        Verdict::of(help.stopped.as_ref().unwrap_or(played), &advice, scale);
                    by_choice = -advice.cost(played, scale);
                    saved_by_tutor += verdict.cost + by_choice;
                    decisions.push(Decision { verdict, step, position: before.clone() });
                } else {
                    by_choice = before.gift(played, seat, seats, solutions)?;
                    gifts += by_choice;
                }
            }
            luck += scale.gain(outlook[step + 1], outlook[step]) - by_choice;
        }
        let mut turns: Vec<_> = (0..steps.len())
            .filter(|&step| steps[step].before.next() == NextStep::Throw(seat))
            .collect();
        if turns.len() <= 1 && seats.count() == 1 {
            turns = (0..steps.len()).collect();
        }
        let minus_cost = |counts: fn(&Verdict) -> bool| {
            let verdicts = decisions.iter().map(|made| &made.verdict);
            verdicts.filter(|verdict| counts(verdict)).fold(0.0, |sum, verdict| sum - verdict.cost)
        };
        let is_written = |step: &&AnyStep| matches!(step.kind, StepKind::Points(_));
        Ok(Review {
            written: steps
                .iter()
                .filter(is_written)
                .filter(|step| step.seat() == Some(seat))
                .count(),
            helped: decisions.iter().filter(|made| steps[made.step].help.was_given).count(),
            turns,
            expected: outlook[0],
            result: outlook[steps.len()],
            luck,
            skill: minus_cost(|_| true),
            traded: minus_cost(Verdict::is_best),
            gifts: gifts + saved_by_tutor,
            saved_by_tutor,
            undos,
            decisions,
            outlook,
            seat_result: end.seat_result(seat, seats),
        })
    }
}
