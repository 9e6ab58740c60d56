use std::fmt;
use std::str::FromStr;

use super::category::Category;
use super::error::Error;
use super::keep::Keep;

/// A move. Its name is `roll`, dice to keep such as `keep 2 5 5`, or a box such as `full-house`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Roll all five dice. Every turn opens with this, and it is legal at no other time.
    Roll,
    /// Keep some dice, and roll the rest.
    Keep(Keep),
    /// Fill a box, which ends the turn.
    Score(Category),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.pad("roll"),
            Self::Keep(keep) => keep.fmt(f),
            Self::Score(category) => category.fmt(f),
        }
    }
}

/// Reads a move's name, in any letter case and with any padding.
impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.to_ascii_lowercase();
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["roll"] => Ok(Self::Roll),
            ["keep", "none"] => Ok(Self::Keep(Keep::NONE)),
            ["keep", ref faces @ ..] => {
                let faces = faces.iter().map(|face| face.parse().map_err(|_| Error::UnknownAction));
                Keep::new(&faces.collect::<Result<Vec<_>, _>>()?).map(Self::Keep)
            }
            _ => text.parse().map(Self::Score).map_err(|_| Error::UnknownAction),
        }
    }
}
