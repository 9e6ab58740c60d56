//! What a single turn brings in.

use super::flow::Flow;
use crate::{Error, Game, Rules, Strategy};

/// The chance of each score after a game's first turn. Entry 0 is the chance of rolling a 1.
///
/// ```
/// use game_pig::{HoldAt, Rules, solver::first_turn};
///
/// let chances = first_turn(Rules::default(), &HoldAt(20))?;
/// let mean: f64 = chances.iter().zip(0..).map(|(chance, points)| chance * f64::from(points)).sum();
/// assert_eq!(format!("{:.4} {mean:.4}", chances[0]), "0.6245 8.1418");
/// # Ok::<(), game_pig::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::HoldChance`] if the strategy gives a chance outside 0 to 1.
pub fn first_turn(rules: Rules, strategy: &(impl Strategy + ?Sized)) -> Result<Vec<f64>, Error> {
    let flow = Flow::of(Game::new(rules).view(), strategy)?;
    let bust = flow.bust();
    let mut chances = flow.scores;
    chances[0] = bust;
    chances.resize((rules.goal() + rules.sides()) as usize, 0.0);
    Ok(chances)
}
