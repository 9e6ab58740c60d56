//! Moves, and the words for them.

use serde::Serializer;

/// One of a prompt's answers.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each choice with the words that make it: first its name in JSON and records, then the
    /// short form that the prompt suggests, if that differs.
    const WORDS: &'static [(Self, &'static [&'static str])];

    fn words(self) -> &'static [&'static str] {
        Self::WORDS.iter().find(|entry| entry.0 == self).expect("every choice has words").1
    }

    fn name(self) -> &'static str {
        self.words()[0]
    }

    fn short(self) -> &'static str {
        self.words().get(1).unwrap_or(&self.name())
    }

    fn names() -> Vec<&'static str> {
        Self::WORDS.iter().map(|entry| entry.1[0]).collect()
    }

    fn parse(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|entry| entry.1.contains(&word)).map(|entry| entry.0)
    }
}

/// Writes a choice to JSON as its name.
pub fn by_name<S: Serializer>(choice: &impl Choice, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(choice.name())
}

/// The answer to "play again?".
#[derive(Clone, Copy, PartialEq)]
pub enum Again {
    Yes,
    No,
}

impl Choice for Again {
    const WORDS: &'static [(Self, &'static [&'static str])] =
        &[(Self::Yes, &["yes", "y"]), (Self::No, &["no", "n"])];
}

/// One step of a sitting.
#[derive(Clone, Copy, PartialEq)]
pub enum Move<A> {
    /// A roll that the rules force.
    Throw,
    Play(A),
    Again(Again),
}

impl<A: Choice> Move<A> {
    pub fn name(self) -> &'static str {
        match self {
            Self::Throw => "throw",
            Self::Play(action) => action.name(),
            Self::Again(again) => again.name(),
        }
    }
}
