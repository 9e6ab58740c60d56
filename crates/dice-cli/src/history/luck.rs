//! A finished game's result, split into luck and skill.

use anyhow::Result;
use serde::Serialize;

use crate::contract::{
    AnyStep, Ending, Entered, JudgedCost, Next, Position, Scale, Seats, Solutions, Verdict,
};
use crate::sitting::driver::Sitting;

#[derive(Serialize)]
pub struct Decision {
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Its place among the game's steps.
    #[serde(skip)]
    pub step: usize,
    /// The position, in words.
    #[serde(skip)]
    pub place: String,
}

/// One game, seen from one seat.
#[derive(Serialize)]
pub struct Review {
    pub expected: f64,
    pub result: f64,
    pub luck: f64,
    pub skill: f64,
    pub gifts: f64,
    /// What was taken back, by all seats.
    pub undos: u32,
    /// The turns that were written as points. What was chosen in them is unknown, and counts as luck.
    pub written: usize,
    /// The decisions that had a hint or a warning.
    pub helped: usize,
    pub decisions: Vec<Decision>,
    /// The outlook before the first move and after each.
    pub outlook: Vec<f64>,
    #[serde(skip)]
    pub ending: Ending,
    /// The step that begins each of the seat's turns. In a one-seat game with at most one forced throw,
    /// every step counts as a turn.
    #[serde(skip)]
    pub turns: Vec<usize>,
}

impl Review {
    /// Reviews the game that has just ended.
    pub fn of(sitting: &Sitting, seat: usize, detail: Detail) -> Result<Self> {
        let history = History {
            steps: sitting.steps(),
            end: sitting.position(),
            seats: &sitting.table.seats,
            scale: &sitting.table.about().scale,
            undos: sitting.undos(),
        };
        history.review(seat, detail, sitting.solutions)
    }

    /// The costliest decision of those that are judged by the game's own value, such as points.
    pub fn worst_before_endgame(&self) -> Option<&Decision> {
        self.worst(|verdict| verdict.chance_cost.is_none().then_some(verdict.cost))
    }

    /// The costliest decision in the endgame, where moves are judged by the chance of winning.
    pub fn worst_in_endgame(&self) -> Option<&Decision> {
        self.worst(|verdict| verdict.chance_cost)
    }

    fn worst(&self, cost: impl Fn(&Verdict) -> Option<f64>) -> Option<&Decision> {
        let costs = self.decisions.iter().filter_map(|made| Some((made, cost(&made.verdict)?)));
        costs
            .filter(|&(_, cost)| cost > 0.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|worst| worst.0)
    }

    /// The decisions that cost anything: the worst of each kind, and then the others by their cost.
    pub fn slips(&self, scale: &Scale) -> Vec<&Decision> {
        // Points and chances are compared by what it takes of each to be costly.
        let weight = |made: &Decision| {
            let JudgedCost { scale, cost } = made.verdict.judged(scale);
            if scale.costly > 0.0 { cost / scale.costly } else { cost }
        };
        let mut slips: Vec<_> = self.decisions.iter().filter(|made| weight(made) > 0.0).collect();
        slips.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        for worst in [self.worst_in_endgame(), self.worst_before_endgame()].into_iter().flatten() {
            slips.sort_by_key(|slip| slip.step != worst.step);
        }
        slips
    }
}

/// How much of a review is wanted.
#[derive(Clone, Copy)]
pub enum Detail {
    /// Only the totals of luck and skill. This skips the endgame's chances of winning, which need
    /// another solve.
    Sums,
    Decisions,
}

/// A finished game.
pub struct History<'a> {
    pub steps: &'a [AnyStep],
    pub end: &'a dyn Position,
    pub seats: &'a Seats,
    pub scale: &'a Scale,
    pub undos: u32,
}

impl History<'_> {
    /// Follows the outlook of `seat` through the game. A move first changes it by the cost of the
    /// choice; what the dice, the coin or the hidden total then do to it is that throw's luck.
    pub fn review(&self, seat: usize, detail: Detail, solutions: &Solutions) -> Result<Review> {
        let Self { steps, end, seats, scale, undos } = *self;
        let positions = steps.iter().map(|step| &*step.before).chain([end]);
        let outlook = positions.map(|position| position.expected_result(seat, seats, solutions));
        let outlook = outlook.collect::<Result<Vec<_>>>()?;
        let (mut luck, mut skill, mut gifts) = (0.0, 0.0, 0.0);
        let mut decisions = Vec::new();
        for (step, AnyStep { before, chosen, .. }) in steps.iter().enumerate() {
            let mut by_choice = 0.0;
            // The outlook already allows for how a built-in strategy plays.
            if let (Next::Choice(mover), Some(played)) = (before.next(), chosen)
                && seats.players[mover].builtin().is_none()
            {
                if mover == seat {
                    let advice = match detail {
                        Detail::Decisions => before.advice(seats, solutions)?,
                        Detail::Sums => before.values(seats, solutions)?,
                    };
                    let verdict = Verdict::of(played, &advice, scale);
                    by_choice = -verdict.cost;
                    skill += by_choice;
                    decisions.push(Decision { verdict, step, place: before.describe_in_review() });
                } else {
                    by_choice = before.gift(played, seat, seats, solutions)?;
                    gifts += by_choice;
                }
            }
            luck += scale.gain(outlook[step + 1], outlook[step]) - by_choice;
        }
        let mut turns: Vec<_> = (0..steps.len())
            .filter(|&step| steps[step].before.next() == Next::Throw(seat))
            .collect();
        if turns.len() <= 1 && seats.count() == 1 {
            turns = (0..steps.len()).collect();
        }
        let is_written = |step: &&AnyStep| matches!(step.entered, Entered::Points(_));
        Ok(Review {
            written: steps
                .iter()
                .filter(is_written)
                .filter(|step| step.seat() == Some(seat))
                .count(),
            helped: decisions.iter().filter(|made| steps[made.step].helped).count(),
            turns,
            expected: outlook[0],
            result: outlook[steps.len()],
            luck,
            skill,
            gifts,
            undos,
            decisions,
            outlook,
            ending: end.ending(seat, seats),
        })
    }
}
