use std::fmt;
use std::str::FromStr;

use crate::{Error, Face};

/// A move. Its name is the face to hold, `1` to `6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Keep the dice that show this face, if any do, and roll the rest.
    Hold(Face),
}

impl Action {
    pub(crate) fn all() -> [Self; 6] {
        Face::ALL.map(Self::Hold)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Hold(face) = self;
        face.fmt(f)
    }
}

/// Reads a move's name, with any padding.
impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = |action: &Self| action.to_string() == text.trim();
        Self::all().into_iter().find(named).ok_or(Error::UnknownAction)
    }
}
