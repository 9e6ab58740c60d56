use dice_core::RollError;
use dice_core::console::Stop;

/// Why a move or a position was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Two dice a round cannot make this total.
    #[error("each round adds 2 to 12, so the total after round {rounds} cannot be {total}")]
    Unreachable {
        /// The rounds played.
        rounds: u32,
        /// The total asked for.
        total: u32,
    },
    /// The player has stood or passed 21.
    #[error("the game is over: the player has stood or passed 21")]
    GameOver,
    /// The dice failed.
    #[error(transparent)]
    Roll(#[from] RollError),
    /// The text is not the name of a move.
    #[error("a move is roll or stand")]
    UnknownAction,
    /// The text is not the name of a strategy.
    #[error("a strategy is optimal, or stand-at-N with a whole number for N")]
    UnknownStrategy,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Game(error.into())
    }
}
