//! Why an answer made no move, whether a person gave it or a bot.

/// Why an answer made no move.
pub enum Refusal {
    /// The answer does not read as a move.
    Unknown,
    /// The answer cannot be played, for the reason in this sentence.
    Because(String),
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self::Because(format!("That cannot be played: {error:#}."))
    }
}
