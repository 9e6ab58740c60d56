//! Exact chances of winning, for two seats or three.
//!
//! A seat plays its best unless it is given a strategy. So one [`Solver`] covers perfect play,
//! the best reply to a strategy, and any pair of strategies.
//!
//! ```
//! use game_pig::{HoldAt, Rules, solver::Solver};
//!
//! let solver = || Solver::new(Rules::default());
//! let perfect = solver().solve()?;
//! let best_reply = solver().seat(1, HoldAt(20)).solve()?;
//! let pair = solver().seat(0, HoldAt(20)).seat(1, HoldAt(20)).solve()?;
//!
//! let first_seat = [perfect, best_reply, pair].map(|solution| format!("{:.4}", solution.start()));
//! assert_eq!(first_seat, ["0.5306", "0.5874", "0.5347"]);
//! # Ok::<(), game_pig::Error>(())
//! ```
//!
//! Memory grows with the square of the goal, and time at most with its cube. For three seats, see
//! [`ReplyToTwo`].

mod chance;
pub(crate) mod flow;
mod mistakes;
mod search;
mod solution;
mod three;
mod turn;
mod yields;

pub use mistakes::Mistake;
pub use search::Solver;
pub use solution::Solution;
pub use three::ReplyToTwo;
pub use yields::first_turn;
