use dice_core::RollError;

use super::category::Category;

/// Why rules, a position or a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The number of seats is out of range.
    #[error("a game must have 1 to 8 seats, not {0}")]
    Seats(usize),
    /// The number is not on a six-sided die.
    #[error("a face is 1 to 6, not {0}")]
    Face(u32),
    /// The text is not the name of a move.
    #[error("a move is roll, a box such as full-house, keep none, or keep and one to four faces")]
    UnknownAction,
    /// The text is not the name of a box.
    #[error("a box is one of thirteen, such as ones, three-kind or full-house")]
    UnknownCategory,
    /// The text is not five faces.
    #[error("a hand is five faces, such as 5 5 2 4 1")]
    UnknownHand,
    /// This entry of a card, counted from 1, is not a box and its points.
    #[error("entry {0} of the card is not a box and its points, such as full house 25")]
    UnknownEntry(usize),
    /// A card's bonus or total does not follow from its boxes.
    #[error("the card's boxes cannot give a bonus or a total of {0}")]
    Sum(u32),
    /// The text is not the name of a strategy.
    #[error("a strategy is optimal or greedy")]
    UnknownStrategy,
    /// All five dice were kept, which leaves none to roll.
    #[error("keeping all five dice leaves none to roll")]
    KeepsAll,
    /// More dice of this face were to be kept than the hand shows.
    #[error("the dice do not show that many {0}s")]
    NotShown(u32),
    /// The turn has had its three rolls.
    #[error("there is no roll left")]
    NoRollLeft,
    /// A seat tried to keep or score before its first roll.
    #[error("a turn opens with a roll")]
    MustRoll,
    /// A seat tried to open its turn a second time.
    #[error("the dice are already rolled: keep some, or none, to roll again")]
    AlreadyRolled,
    /// The box is not open.
    #[error("{0} is already filled")]
    Filled(Category),
    /// Forced jokers send these five alike to this upper box.
    #[error("by the joker rule these dice must go in {0}")]
    JokerToUpper(Category),
    /// Forced jokers send these five alike to the lower section.
    #[error("by the joker rule these dice must go in an open lower box")]
    JokerToLower,
    /// Every card is full.
    #[error("the game is over")]
    GameOver,
    /// A position has more rolls left than a turn can.
    #[error("0, 1 or 2 rolls can be left, not {0}")]
    RollsLeft(u32),
    /// No dice score these points in this box.
    #[error("{0} cannot hold {1}")]
    Points(Category, u32),
    /// A bonus of 100 was claimed, and the `yahtzee` box does not hold 50.
    #[error("five alike earn 100 more only once the yahtzee box holds 50")]
    NoYahtzeeYet,
    /// A seat that is to leave is not in the game, or is the only one.
    #[error("seat {0} is not in the game, or is the only one in it")]
    CannotLeave(usize),
    /// A bonus of 100 was claimed with points that no five alike score in this box, on this card.
    #[error("on this card no five alike score {1} in {0}")]
    NotFiveAlike(Category, u32),
    /// No scores in the filled upper boxes add up to this.
    #[error("the filled upper boxes cannot add up to {0}")]
    Upper(u32),
    /// A position says that the `yahtzee` box is open, and also that it holds 50.
    #[error("the yahtzee box cannot be open and hold 50")]
    YahtzeeOpen,
    /// A card has more bonuses of 100 than its boxes allow.
    #[error("these boxes cannot hold {0} more five alike, for 100 each")]
    ExtraYahtzees(u32),
    /// There is not one card a seat, or their numbers of filled boxes do not fit the order of play.
    #[error("the cards do not fit the seats and their turns")]
    Cards,
    /// The dice failed.
    #[error(transparent)]
    Roll(#[from] RollError),
    /// `Solution::aim` or `Solution::to_win` was given this many open boxes, and solves at most
    /// eight.
    #[error("chances are solved for up to 8 open boxes, not {0}")]
    TooManyOpen(u32),
}

/// Both games share [`Face`](crate::Face) and [`Hand`](crate::Hand), and so their errors.
impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        match error {
            crate::Error::Face(pips) => Self::Face(pips),
            crate::Error::NoTurns => Self::MustRoll,
            crate::Error::GameOver => Self::GameOver,
            crate::Error::Roll(error) => Self::Roll(error),
            crate::Error::UnknownAction => Self::UnknownAction,
            crate::Error::UnknownHand => Self::UnknownHand,
            crate::Error::UnknownStrategy => Self::UnknownStrategy,
        }
    }
}
