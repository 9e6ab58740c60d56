//! Pig between strategies that never look at the other seats, at a table of any size.
//!
//! Such a game is only a race: the numbers of turns that the seats need are independent. So
//! [`Races`] solves it one seat at a time, and [`play`] simulates many games at once with the
//! processor's vector instructions.
//!
//! ```
//! use game_pig::race::{self, Racer, Races};
//! use game_pig::{Rules, Seeded};
//!
//! let rules = Rules::default().with_seats(3)?;
//! let seats = [Racer::HoldAt(20); 3];
//! let exact = Races::new(rules).chances(&seats)?.unwrap();
//! assert_eq!(format!("{exact:.4?}"), "[0.3729, 0.3315, 0.2957]");
//!
//! let by_turns = race::play(rules, &seats, 100_000, &mut Seeded::new(1))?;
//! let first_seat: u64 = by_turns.iter().skip(1).step_by(3).sum();
//! assert!((36_500..38_000).contains(&first_seat));
//! # Ok::<(), game_pig::Error>(())
//! ```

mod exact;
mod kernel;
mod throws;

use crate::{Action, Coin, Error, HoldAt, Roller, Strategy, View};
pub use exact::Races;
pub use kernel::{ROLL_LIMIT, play};

/// A strategy that looks only at its own turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Racer {
    /// Plays as [`Coin`] does.
    Coin,
    /// Plays as [`HoldAt`] does.
    HoldAt(u32),
}

impl Strategy for Racer {
    fn hold_chance(&self, view: View) -> f64 {
        match *self {
            Self::Coin => Coin.hold_chance(view),
            Self::HoldAt(total) => HoldAt(total).hold_chance(view),
        }
    }

    #[inline(always)]
    fn choose(&self, view: View, coin: &mut dyn Roller) -> Result<Action, Error> {
        match *self {
            Self::Coin => Coin.choose(view, coin),
            Self::HoldAt(total) => HoldAt(total).choose(view, coin),
        }
    }
}
