//! One turn, followed forwards: where it gets to, and how often.

use crate::strategy::checked_chance;
use crate::{Error, Strategy, View};

/// The chances of reaching each turn total in one turn of a strategy. Both lists are indexed by
/// turn total, as far as the turn can get.
pub(crate) struct Flow {
    /// The chance that the turn ends at this total with its points: by a hold, or by reaching the
    /// goal.
    pub scores: Vec<f64>,
    /// The chance that the turn reaches this total, rolls again, and throws one particular face.
    /// This list has no entries at or past the goal.
    pub each_face: Vec<f64>,
}

impl Flow {
    /// The rest of the turn, from a roll at `view`.
    pub fn of(view: View, strategy: &(impl Strategy + ?Sized)) -> Result<Self, Error> {
        let needed = (view.rules.goal() - view.score) as usize;
        let sides = view.rules.sides() as usize;
        let start = view.turn_total as usize;
        let mut flow = Self { scores: vec![0.0; start], each_face: vec![0.0; start] };
        flow.scores.push(1.0);
        // Going up the totals, the share that holds stays, and the share that rolls moves on.
        let mut total = start;
        while total < flow.scores.len().min(needed) {
            let arrives = flow.scores[total];
            let is_asked = total > start && arrives > 0.0;
            let holds = if is_asked {
                checked_chance(strategy, View { turn_total: total as u32, ..view })?
            } else {
                0.0
            };
            let each_face = arrives * (1.0 - holds) / sides as f64;
            flow.scores[total] *= holds;
            flow.each_face.push(each_face);
            if each_face > 0.0 {
                flow.scores.resize(total + sides + 1, 0.0);
                flow.scores[total + 2..].iter_mut().for_each(|chance| *chance += each_face);
            }
            total += 1;
        }
        Ok(flow)
    }

    /// The chance of rolling a 1.
    pub fn bust(&self) -> f64 {
        self.each_face.iter().sum()
    }

    /// The chance of holding at each total short of the goal.
    pub fn holds(&self) -> &[f64] {
        &self.scores[..self.each_face.len()]
    }
}
