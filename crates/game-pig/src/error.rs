use dice_core::RollError;
use dice_core::console::Stop;

use crate::rules::{MAX_GOAL, MAX_SEATS, MAX_SIDES};

/// Why rules, a position, a move or a solve was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The goal is out of range.
    #[error("the goal must be 1 to {MAX_GOAL}, not {0}")]
    Goal(u32),
    /// The number of sides is out of range.
    #[error("the die must have 2 to {MAX_SIDES} sides, not {0}")]
    Sides(u32),
    /// The number of seats is out of range.
    #[error("a game must have 2 to {MAX_SEATS} seats, not {0}")]
    Seats(usize),
    /// The game has no seat with this index.
    #[error("the game has no seat {0}")]
    NoSuchSeat(usize),
    /// No run of safe rolls adds up to these points.
    #[error("a 1 scores nothing, and this die's other faces cannot add up to {0}")]
    Unreachable(u32),
    /// A position was made for other rules.
    #[error("the position does not fit the rules")]
    OtherRules,
    /// A seat tried to hold before its first roll.
    #[error("a turn opens with a roll")]
    MustRoll,
    /// A seat has reached the goal.
    #[error("the game is over: a score has reached the goal")]
    GameOver,
    /// The solver was given more than two seats.
    #[error("exact odds need exactly 2 seats, not {0}")]
    NotTwoSeats(usize),
    /// A reply to two strategies was asked for at a table that does not have three seats.
    #[error("a reply to two strategies needs exactly 3 seats, not {0}")]
    NotThreeSeats(usize),
    /// The goal is too high to solve for three seats.
    #[error("three seats are solved up to a goal of {max}, not {0}", max = crate::solver::ReplyToTwo::MAX_GOAL)]
    GoalForThree(u32),
    /// A strategy's chance of holding in this position is not from 0 to 1.
    #[error("a chance of holding must be 0 to 1, and is not at {0:?}")]
    HoldChance(crate::View),
    /// The dice or the coin failed.
    #[error(transparent)]
    Roll(#[from] RollError),
    /// A game of a [batch](crate::race::play) was still going after
    /// [`ROLL_LIMIT`](crate::race::ROLL_LIMIT) rolls.
    #[error("a game reached the limit of rolls, and may never end")]
    Endless,
    /// The text is not the name of a move.
    #[error("a move is roll or hold")]
    UnknownAction,
    /// The text is not the name of a strategy.
    #[error("a strategy is coin, optimal, or hold-at-N with a whole number for N")]
    UnknownStrategy,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Game(error.into())
    }
}
