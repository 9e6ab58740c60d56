//! Exact values, in expected rolls still to come. Lower is better.
//!
//! Under both stock strategies only the number of dice held matters, and it never falls. So the
//! game is a Markov chain of six states, whose steps are found by counting every throw.
//!
//! ```
//! use game_yahtzee::solver::Solution;
//!
//! assert!((Solution::optimal().start() - 191283.0 / 17248.0).abs() < 1e-12);
//! ```

use crate::hand::{DICE, SIDES};
use crate::{Action, Always, Face, Hand, Optimal, Strategy};

/// Values closer than this differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// The game solved for one strategy.
#[derive(Clone, Debug)]
pub struct Solution {
    /// `steps[a][b]`: the chance that a roll with `a` dice held leaves `b` to hold.
    steps: [[f64; DICE + 1]; DICE],
    /// Expected rolls to come, by the number of dice held.
    rolls: [f64; DICE + 1],
    /// The face that `always-N` is bound to.
    always: Option<Face>,
}

impl Solution {
    /// Solves best play.
    pub fn optimal() -> Self {
        Self::solve(None)
    }

    /// Solves `always-N`.
    pub fn always(strategy: Always) -> Self {
        Self::solve(Some(strategy.0))
    }

    fn solve(always: Option<Face>) -> Self {
        let mut solution = Self { steps: Default::default(), rolls: Default::default(), always };
        for held in (0..DICE).rev() {
            let throws = SIDES.pow((DICE - held) as u32);
            let mut counts = [0_u32; DICE + 1];
            for mut throw in 0..throws {
                let mut faces = [always.map_or(1, Face::get); DICE];
                for face in &mut faces[held..] {
                    *face = throw % SIDES + 1;
                    throw /= SIDES;
                }
                counts[solution.held(Hand(faces))] += 1;
            }
            let step = counts.map(|count| f64::from(count) / f64::from(throws));
            // rolls[held] stands on both sides of its equation, as a roll may gain nothing.
            let onward: f64 = (held + 1..DICE).map(|more| step[more] * solution.rolls[more]).sum();
            solution.rolls[held] = (1.0 + onward) / (1.0 - step[held]);
            solution.steps[held] = step;
        }
        solution
    }

    /// How many dice the strategy keeps from `hand`.
    fn held(&self, hand: Hand) -> usize {
        let Action::Hold(face) = self.always.map_or_else(|| Optimal.choose(hand), Action::Hold);
        hand.count(hand.yahtzee().unwrap_or(face))
    }

    /// Expected rolls in a whole game, the first included.
    pub fn start(&self) -> f64 {
        self.rolls[0]
    }

    /// Expected rolls still to come from `hand`: 0 for five of a kind.
    pub fn value(&self, hand: Hand) -> f64 {
        self.rolls[self.held(hand)]
    }

    /// Each legal move with the expected rolls to come, that move's roll included.
    ///
    /// Best play values every move. `always-N` values only its own.
    pub fn moves(&self, hand: Hand) -> Vec<(Action, f64)> {
        let open = |face: &Face| hand.yahtzee().is_none() && self.always.is_none_or(|n| n == *face);
        let faces = Face::ALL.into_iter().filter(open);
        faces.map(|face| (Action::Hold(face), self.rolls[hand.count(face)])).collect()
    }

    /// The best of [`moves`](Self::moves), the first of equals. `None` when the game is over.
    pub fn best(&self, hand: Hand) -> Option<Action> {
        let moves = self.moves(hand).into_iter();
        moves.reduce(|best, next| if next.1 < best.1 - ROUNDING { next } else { best }).map(|m| m.0)
    }

    /// The chance that a game is over within 1 roll, within 2, and so on without end.
    pub fn finished_within(&self) -> impl Iterator<Item = f64> + use<> {
        let steps = self.steps;
        let mut chances = [0.0; DICE + 1];
        chances[0] = 1.0;
        std::iter::repeat_with(move || {
            let finished = chances[DICE];
            chances = std::array::from_fn(|to| {
                (0..DICE).map(|from| chances[from] * steps[from][to]).sum()
            });
            chances[DICE] += finished;
            chances[DICE]
        })
    }
}
