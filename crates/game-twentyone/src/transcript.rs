//! The dialogue on a script, for snapshot tests.

use dice_core::console::Transcript;
use dice_core::{Roller, Seeded};

use crate::dialogue;

/// What the game prints for this seed, given one answer a line. `dice twentyone --seed SEED` prints
/// the same.
///
/// ```
/// let shown = game_twentyone::transcript(3, &["y", "y", "n"]);
/// assert!(shown.text.starts_with(game_twentyone::words::WELCOME));
/// ```
pub fn transcript(seed: u64, answers: &[&str]) -> Transcript {
    transcript_with(Seeded::new(seed), answers)
}

/// What the game prints with these dice, which may be owned or lent, given one answer a line.
///
/// ```
/// use game_twentyone::console::Fit;
///
/// // In a round, the computer's two dice fall first.
/// let shown = game_twentyone::transcript_with(game_twentyone::Scripted::new([1, 2, 5, 6]), &["y"]);
/// assert!(shown.text.contains("11") && shown.fit == Fit::RanOut);
/// ```
pub fn transcript_with(mut dice: impl Roller, answers: &[&str]) -> Transcript {
    Transcript::of(answers, |console| dialogue::play(console, &mut dice))
}
