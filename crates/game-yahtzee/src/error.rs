use dice_core::RollError;
use dice_core::console::Stop;

/// Why a move or a position was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The number is not on a six-sided die.
    #[error("a face is 1 to 6, not {0}")]
    Face(u32),
    /// A position must count its first roll.
    #[error("a game with dice on the table has had at least 1 turn")]
    NoTurns,
    /// All five dice already match.
    #[error("the game is over")]
    GameOver,
    /// The dice failed.
    #[error(transparent)]
    Roll(#[from] RollError),
    /// The text is not the name of a move.
    #[error("a move is a face from 1 to 6")]
    UnknownAction,
    /// The text is not five faces.
    #[error("a hand is five faces, such as 5 5 2 4 1")]
    UnknownHand,
    /// The text is not the name of a strategy.
    #[error("a strategy is optimal, or always-1 to always-6")]
    UnknownStrategy,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Game(error.into())
    }
}
