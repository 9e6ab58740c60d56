//! The dialogue on a script, for snapshot tests.

use dice_core::console::Transcript;
use dice_core::{Roller, Seeded};

use crate::dialogue;

/// What the game prints for this seed, given one answer a line. `dice yahtzee --seed SEED` prints
/// the same.
///
/// ```
/// let shown = game_yahtzee::transcript(42, &["5"]);
/// assert!(shown.text.contains("5 2 6 5 5"));
/// ```
pub fn transcript(seed: u64, answers: &[&str]) -> Transcript {
    transcript_with(Seeded::new(seed), answers)
}

/// What the game prints with these dice, which may be owned or lent, given one answer a line.
///
/// ```
/// let dice = game_yahtzee::Scripted::new([5, 5, 2, 4, 1, 5, 5, 5]);
/// let shown = game_yahtzee::transcript_with(dice, &["5", "n"]);
/// assert!(shown.text.contains("5 5 5 5 5"));
/// ```
pub fn transcript_with(mut dice: impl Roller, answers: &[&str]) -> Transcript {
    Transcript::of(answers, |console| dialogue::play(console, &mut dice))
}
