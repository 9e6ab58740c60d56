//! What one finished game counts for, for one person.

use anyhow::Result;

use super::luck::{Decision, Review, ReviewDetail};
use crate::sitting::driver::{HelpLevel, Sitting};

/// What one finished game counts for in one person's statistics.
pub struct CountedGame {
    /// Whether the dice were scripted or known in advance, so that the game does not count.
    pub is_practice: bool,
    pub help: HelpLevel,
    /// The person's luck and skill. `None` if the two cannot be separated, as after a hint or in
    /// practice.
    pub judged: Option<JudgedGame>,
}

/// One person's luck and skill in a game.
pub struct JudgedGame {
    pub luck: f64,
    pub skill: f64,
    /// The result that best play expects at the start.
    pub expected: f64,
    /// The decisions that cost something. The skill is minus the sum of their costs.
    pub mistakes: Vec<Decision>,
}

impl CountedGame {
    /// Works out what the game that has just ended counts for, for the person in `seat`.
    pub fn of(sitting: &Sitting, seat: usize) -> Result<Self> {
        let position = sitting.position();
        let is_practice = sitting.is_practice();
        let help = sitting.help_level(seat);
        let is_solved = position.unsolvable().is_none() && !position.is_slow_to_solve();
        if is_practice || help == HelpLevel::Hinted || !is_solved {
            return Ok(Self { is_practice, help, judged: None });
        }
        let Review { luck, skill, expected, written, decisions: mut mistakes, .. } =
            Review::of(sitting, seat, ReviewDetail::Sums)?;
        mistakes.retain(|made| made.verdict.cost > 0.0);
        // A turn that was written as points would pass for one without a mistake.
        let judged = (written == 0).then_some(JudgedGame { luck, skill, expected, mistakes });
        Ok(Self { is_practice, help, judged })
    }
}
