//! What a single turn brings in.

use crate::strategy::checked_chance;
use crate::{Error, Game, Rules, Strategy, View};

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
    let (goal, sides) = (rules.goal() as usize, rules.sides() as usize);
    let opening = Game::new(rules).view();
    // Going up the totals, each keeps the share that holds and hands on the share that rolls.
    let mut chances = vec![0.0; goal + sides];
    chances[0] = 1.0;
    for total in 0..goal {
        let view = View { turn_total: total as u32, ..opening };
        let holds = if total < 2 { 0.0 } else { checked_chance(strategy, view)? };
        let each_face = chances[total] * (1.0 - holds) / sides as f64;
        chances[total] *= holds;
        chances[0] += each_face;
        for chance in &mut chances[total + 2..=total + sides] {
            *chance += each_face;
        }
    }
    Ok(chances)
}
