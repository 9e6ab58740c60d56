use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A move. Its name is `roll` or `hold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Action {
    /// Roll the die. Every turn opens with this.
    Roll,
    /// Bank the turn's points and pass the die.
    Hold,
}

impl Action {
    pub(crate) const ALL: [Self; 2] = [Self::Roll, Self::Hold];
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Roll => "roll",
            Self::Hold => "hold",
        })
    }
}

/// Reads a move's name, in any letter case and with any padding.
impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = |action: &Self| action.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(Error::UnknownAction)
    }
}
