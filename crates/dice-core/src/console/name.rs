use crate::text::escape;

/// What a player is called, with the grammar that goes with it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Name {
    /// The name at the start of a sentence: "You", "The computer", "Ann".
    pub subject: String,
    /// The name inside a sentence: "you", "the computer", "Ann".
    pub within: String,
    /// The possessive at the start of a sentence: "Your", "The computer's", "Ann's".
    pub owner: String,
    /// The possessive inside a sentence: "your", "the computer's", "Ann's".
    pub owner_within: String,
    /// The subject again, just after it was named: "You", "It", "Ann".
    pub again: String,
    /// The possessive, just after the player was named: "Your", "Its", "Ann's".
    pub owner_again: String,
    /// "have" or "has".
    pub has: &'static str,
    /// The ending of a verb after the name: "" as in "you hold", or "s" as in "Ann holds".
    pub s: &'static str,
    /// Whether the player is addressed as "you".
    pub is_you: bool,
}

impl Name {
    /// The one person at the keyboard.
    pub fn you() -> Self {
        Self {
            subject: "You".into(),
            within: "you".into(),
            owner: "Your".into(),
            owner_within: "your".into(),
            again: "You".into(),
            owner_again: "Your".into(),
            has: "have",
            s: "",
            is_you: true,
        }
    }

    /// Somebody with a name. Whatever in it could steer a terminal is shown as an escape.
    pub fn person(name: &str) -> Self {
        let name = escape(name);
        let owner = format!("{name}'s");
        Self {
            subject: name.clone(),
            within: name.clone(),
            owner: owner.clone(),
            owner_within: owner.clone(),
            again: name,
            owner_again: owner,
            has: "has",
            s: "s",
            is_you: false,
        }
    }

    /// A computer with a name, such as "Computer 2", which is then "it".
    pub fn machine(name: &str) -> Self {
        Self { again: "It".into(), owner_again: "Its".into(), ..Self::person(name) }
    }

    /// The one computer at the table.
    pub fn computer() -> Self {
        Self {
            within: "the computer".into(),
            owner_within: "the computer's".into(),
            ..Self::machine("The computer")
        }
    }
}
