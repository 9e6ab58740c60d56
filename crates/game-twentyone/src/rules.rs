use std::cmp::Ordering;
use std::fmt;

/// The highest total that can win.
pub(crate) const LIMIT: u32 = 21;
pub(crate) const SIDES: u32 = 6;

/// The game's options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Rules {
    pub(crate) roll_before_asking: bool,
}

impl Rules {
    /// Sets whether the computer rolls before the player is asked, and so also in the round in
    /// which the player stands. By default it does not.
    #[must_use]
    pub fn with_roll_before_asking(self, roll_before_asking: bool) -> Self {
        Self { roll_before_asking }
    }

    /// Whether the computer rolls before the player is asked.
    pub fn roll_before_asking(self) -> bool {
        self.roll_before_asking
    }
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Winner {
    /// The player.
    Player,
    /// The computer.
    Computer,
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Player => "player",
            Self::Computer => "computer",
        })
    }
}

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outcome {
    /// The player's total.
    pub player: u32,
    /// The computer's total.
    pub computer: u32,
    /// Who won. `None` for a tie, and when both passed 21.
    pub winner: Option<Winner>,
}

impl Outcome {
    #[inline]
    pub(crate) fn new(player: u32, computer: u32) -> Self {
        // A total past the limit is `None`, which is less than any other and equal to itself.
        let standing = |total| (total <= LIMIT).then_some(total);
        let winner = match standing(player).cmp(&standing(computer)) {
            Ordering::Greater => Some(Winner::Player),
            Ordering::Less => Some(Winner::Computer),
            Ordering::Equal => None,
        };
        Self { player, computer, winner }
    }
}
