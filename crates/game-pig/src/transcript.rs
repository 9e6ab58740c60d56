//! The dialogue on a script, for snapshot tests.

use dice_core::console::Transcript;
use dice_core::{Roller, Seeded};

use crate::dialogue::{self, Computer};

/// What the game prints for this seed, given one answer a line. `dice pig --seed SEED` prints the same.
///
/// ```
/// let shown = game_pig::transcript(42, &["r", "h"]);
/// assert!(shown.text.contains("You hold. Your score is 7."));
/// ```
pub fn transcript(seed: u64, answers: &[&str]) -> Transcript {
    transcript_with(Seeded::new(seed), Computer::new(seed), answers)
}

/// Like [`transcript`], with any dice.
///
/// ```
/// use game_pig::{Scripted, dialogue::Computer};
///
/// let shown = game_pig::transcript_with(Scripted::new([6, 4]), Computer::new(1), &["r"]);
/// assert!(shown.text.contains("Your score is 10 (10 this turn)."));
/// ```
pub fn transcript_with(
    mut dice: impl Roller,
    mut computer: Computer,
    answers: &[&str],
) -> Transcript {
    Transcript::of(answers, |console| dialogue::play(console, &mut dice, &mut computer))
}
