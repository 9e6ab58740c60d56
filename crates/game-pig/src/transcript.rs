//! The dialogue on a script, for snapshot tests.

use dice_core::console::Transcript;
use dice_core::{Roller, Seeded};

use crate::dialogue::{self, Computer};

/// What the game prints for this seed, given one answer a line. `dice pig --seed SEED` prints the
/// same.
///
/// ```
/// let shown = game_pig::transcript(42, &["r", "h"]);
/// assert!(shown.text.contains(game_pig::words::QUESTION));
/// ```
pub fn transcript(seed: u64, answers: &[&str]) -> Transcript {
    transcript_with(Seeded::new(seed), Computer::new(seed), answers)
}

/// What the game prints with these dice, which may be owned or lent, given one answer a line.
///
/// ```
/// use game_pig::{Scripted, dialogue::Computer};
///
/// let shown = game_pig::transcript_with(Scripted::new([6, 4]), Computer::new(1), &["r"]);
/// assert_eq!(shown.fit, game_pig::console::Fit::RanOut); // at 10, it asks again
/// ```
pub fn transcript_with(
    mut dice: impl Roller,
    mut computer: Computer,
    answers: &[&str],
) -> Transcript {
    Transcript::of(answers, |console| dialogue::play(console, &mut dice, &mut computer))
}
