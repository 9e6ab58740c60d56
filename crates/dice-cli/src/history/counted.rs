//! What one finished game counts for, for one person.

use anyhow::Result;

use super::luck::{Decision, Detail, Review};
use crate::sitting::driver::{HelpLevel, Sitting};

pub struct CountedGame {
    /// Whether its dice were scripted or foreseen, so that it shows nothing.
    pub is_practice: bool,
    pub help: HelpLevel,
    /// `None` if luck cannot be told from skill, or a hint has spoilt that.
    pub judged: Option<JudgedGame>,
}

/// One person's luck and skill in a game.
pub struct JudgedGame {
    pub luck: f64,
    pub skill: f64,
    /// The result that best play expects at the start.
    pub expected: f64,
    /// The decisions that make up the skill.
    pub mistakes: Vec<Decision>,
}

impl CountedGame {
    /// For the game that has just ended.
    pub fn of(sitting: &Sitting, seat: usize) -> Result<Self> {
        let position = sitting.position();
        let is_practice = sitting.is_practice();
        let help = sitting.help_level(seat);
        let is_solved = position.unsolvable().is_none() && !position.is_slow_to_solve();
        if is_practice || help == HelpLevel::Hinted || !is_solved {
            return Ok(Self { is_practice, help, judged: None });
        }
        let Review { luck, skill, expected, written, decisions: mut mistakes, .. } =
            Review::of(sitting, seat, Detail::Sums)?;
        mistakes.retain(|made| made.verdict.cost > 0.0);
        // A turn that was written as points would pass for one without a mistake.
        let judged = (written == 0).then_some(JudgedGame { luck, skill, expected, mistakes });
        Ok(Self { is_practice, help, judged })
    }
}
