//! Where a strategy loses most against best play.
//!
//! Scores never fall. So when the pairs of scores are taken in rising order, every way into a pair
//! has been counted before that pair is played out.

use super::Solution;
use super::flow::Flow;
use super::turn::Turn;
use crate::{Action, Error, Game, Strategy, View};

/// Pairs of scores that come up less often than this are passed over, and so are smaller costs.
const NEGLIGIBLE: f64 = 1e-15;

/// A position in which a strategy does not always make the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The position.
    pub view: View,
    /// The worse move.
    pub played: Action,
    /// The better move.
    pub best: Action,
    /// The chance of winning that this mistake loses in an average game: what the move costs, times
    /// how often it is made.
    pub cost: f64,
}

impl Solution {
    /// Passes each mistake of `strategy` to `found`. `strategy` moves first, against `opponent`.
    /// `self` must be solved for best play by both seats, and `opponent` must play that way.
    pub(crate) fn mistakes(
        &self,
        strategy: &(impl Strategy + ?Sized),
        opponent: &impl Strategy,
        found: &mut impl FnMut(Mistake),
    ) -> Result<(), Error> {
        let goal = self.rules.goal() as usize;
        // For each seat, by the first seat's score and the second's: the chance that a hold has
        // just left it to move.
        let mut arrivals = [vec![0.0; goal * goal], vec![0.0; goal * goal]];
        arrivals[0][0] = 1.0;
        let mut turn = Turn::new(self.rules);
        for pair in 0..goal * goal {
            let [first, second] = [arrivals[0][pair], arrivals[1][pair]];
            if first + second < NEGLIGIBLE {
                continue;
            }
            let scores = [(pair / goal) as u32, (pair % goal) as u32];
            let view = Game::at(self.rules, &scores, 0, 0)?.view();
            let own = Flow::of(view, strategy)?;
            let other = Flow::of(Game::at(self.rules, &scores, 1, 0)?.view(), opponent)?;
            // The seats take turns at these scores until one of them scores.
            let someone_scores =
                own.scores.iter().sum::<f64>() + own.bust() * other.scores.iter().sum::<f64>();
            let own_turns = (first + second * other.bust()) / someone_scores;
            let other_turns = second + own_turns * own.bust();
            for (banked, chance) in own.holds().iter().enumerate().skip(1) {
                arrivals[1][pair + banked * goal] += own_turns * chance;
            }
            for (banked, chance) in other.holds().iter().enumerate().skip(1) {
                arrivals[0][pair + banked] += other_turns * chance;
            }
            self.in_turn(view, &own, own_turns, &mut turn).for_each(&mut *found);
        }
        Ok(())
    }

    /// The mistakes of a turn from `view`, which is played `turns` times in an average game.
    fn in_turn(
        &self,
        view: View,
        flow: &Flow,
        turns: f64,
        turn: &mut Turn,
    ) -> impl Iterator<Item = Mistake> {
        let score = view.score as usize;
        let opponent_chances = self.row(1, view.opponent_score as usize);
        let after_bust = opponent_chances[score].flip();
        turn.best(score, opponent_chances, after_bust, None);
        let sides = f64::from(self.rules.sides());
        let turn = &*turn;
        turn.holds(score).take(flow.each_face.len().saturating_sub(2)).filter_map(
            move |(turn_total, holds)| {
                let total = turn_total as usize;
                let (played, best, chance) = match holds {
                    true => (Action::Roll, Action::Hold, flow.each_face[total] * sides),
                    false => (Action::Hold, Action::Roll, flow.scores[total]),
                };
                if chance == 0.0 {
                    return None;
                }
                let gap = turn
                    .roll(score + total)
                    .given(after_bust)
                    .lead(opponent_chances[score + total].flip());
                let cost = turns * chance * gap.abs();
                (cost > NEGLIGIBLE).then_some(Mistake {
                    view: View { turn_total, ..view },
                    played,
                    best,
                    cost,
                })
            },
        )
    }
}
