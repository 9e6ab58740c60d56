//! Why some text is refused.

use std::fmt;

/// Why some text is not dice notation, or could mean more than one thing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("at character {}, {problem}", position + 1)]
pub struct ParseError {
    pub(super) position: usize,
    pub(super) problem: Problem,
}

impl ParseError {
    /// How many characters come before the fault.
    pub fn position(&self) -> usize {
        self.position
    }

    /// If the text could mean several things, the whole text rewritten for each meaning.
    ///
    /// ```
    /// let error = "2d6ro<2 + 1".parse::<dice_core::Expression>().unwrap_err();
    /// assert_eq!(error.spellings(), ["2d6ro<=2 + 1", "2d6ro<=1 + 1"]);
    /// ```
    pub fn spellings(&self) -> Vec<&str> {
        self.problem.readings.iter().filter_map(|reading| reading.spelling.as_deref()).collect()
    }
}

/// What is wrong with some text, and what the writer may have meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub cause: String,
    /// What the text could mean. It is empty unless the parser is refusing to guess.
    pub readings: Vec<Reading>,
}

/// One thing that some text could mean.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    /// The whole text, rewritten to have this meaning. `None` if the notation has no way to say it.
    pub spelling: Option<String>,
    /// What the spelling does, such as "to compare the total": one for each kind of place that is
    /// rewritten.
    pub meanings: Vec<&'static str>,
}

impl Reading {
    pub fn new(spelling: impl Into<Option<String>>, meaning: &'static str) -> Self {
        Self { spelling: spelling.into(), meanings: vec![meaning] }
    }
}

impl Problem {
    pub fn unclear(cause: impl Into<String>, readings: Vec<Reading>) -> Self {
        Self { cause: cause.into(), readings }
    }
}

impl<T: Into<String>> From<T> for Problem {
    fn from(cause: T) -> Self {
        Self::unclear(cause, Vec::new())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        let mut lead = ": write";
        for Reading { spelling, meanings } in &self.readings {
            if let Some(spelling) = spelling {
                write!(f, "{lead} `{spelling}` {}", meanings.join(" and "))?;
                lead = "; or";
            }
        }
        for reading in self.readings.iter().filter(|reading| reading.spelling.is_none()) {
            write!(f, "; there is no way here {}", reading.meanings.join(" and "))?;
        }
        Ok(())
    }
}
