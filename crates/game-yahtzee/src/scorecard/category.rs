use std::fmt;
use std::str::FromStr;

use super::error::Error;
use crate::Face;

/// One of a card's thirteen boxes. Its name is in small letters with hyphens: `full-house`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// The sum of the ones.
    Ones,
    /// The sum of the twos.
    Twos,
    /// The sum of the threes.
    Threes,
    /// The sum of the fours.
    Fours,
    /// The sum of the fives.
    Fives,
    /// The sum of the sixes.
    Sixes,
    /// At least three alike: the sum of all five.
    ThreeKind,
    /// At least four alike: the sum of all five.
    FourKind,
    /// Three of one face and two of another: 25.
    FullHouse,
    /// Four faces in a run: 30.
    SmallStraight,
    /// Five faces in a run: 40.
    LargeStraight,
    /// Five alike: 50.
    Yahtzee,
    /// Anything: the sum of all five.
    Chance,
}

impl Category {
    /// The boxes in the card's order. The first six are the upper section.
    pub const ALL: [Self; 13] = [
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::ThreeKind,
        Self::FourKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
        Self::Yahtzee,
        Self::Chance,
    ];

    /// The face that an upper box counts, or `None` for a lower box.
    #[inline]
    pub fn face(self) -> Option<Face> {
        Face::ALL.get(self as usize).copied()
    }

    /// The upper box that counts `face`.
    pub(super) fn upper(face: Face) -> Self {
        Self::ALL[face.get() as usize - 1]
    }

    /// The bit that stands for this box in a set of boxes.
    pub(super) fn bit(self) -> u16 {
        1 << self as u16
    }

    /// Every name of the box: its usual one, and then others such as `aces` or `3k`.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let others: &[&str] = match self {
            Self::Ones => &["1s", "aces"],
            Self::Twos => &["2s"],
            Self::Threes => &["3s"],
            Self::Fours => &["4s"],
            Self::Fives => &["5s"],
            Self::Sixes => &["6s"],
            Self::ThreeKind => &["3k", "3 kind", "3 of a kind", "three of a kind"],
            Self::FourKind => &["4k", "4 kind", "4 of a kind", "four of a kind"],
            Self::FullHouse => &["fh"],
            Self::SmallStraight => &["ss", "sm straight"],
            Self::LargeStraight => &["ls", "lg straight", "big straight"],
            Self::Yahtzee => &["5 of a kind"],
            Self::Chance => &[],
        };
        [self.name()].into_iter().chain(others.iter().copied())
    }

    /// The letters and digits of `name`, in lower case. Names are compared in this form.
    pub fn simplify(name: &str) -> String {
        name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Ones => "ones",
            Self::Twos => "twos",
            Self::Threes => "threes",
            Self::Fours => "fours",
            Self::Fives => "fives",
            Self::Sixes => "sixes",
            Self::ThreeKind => "three-kind",
            Self::FourKind => "four-kind",
            Self::FullHouse => "full-house",
            Self::SmallStraight => "small-straight",
            Self::LargeStraight => "large-straight",
            Self::Yahtzee => "yahtzee",
            Self::Chance => "chance",
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads any of a box's [names](Self::names), whatever the letter case, the spaces and the
/// punctuation.
impl FromStr for Category {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let typed = Self::simplify(text);
        let is_called =
            |category: &Self| category.names().any(|name| Self::simplify(name) == typed);
        Self::ALL.into_iter().find(is_called).ok_or(Error::UnknownCategory)
    }
}
