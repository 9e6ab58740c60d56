//! Why an answer made no move, whether a person gave it or a bot.

pub enum Refusal {
    /// It does not read as a move.
    Unknown,
    /// It cannot be played, for the reason in this sentence.
    Because(String),
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self::Because(format!("That cannot be played: {error:#}."))
    }
}
