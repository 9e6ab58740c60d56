//! What each seat is called, with the grammar that goes with it.

pub struct Name {
    /// "You", "The computer", "Ann".
    pub subject: String,
    /// The same inside a sentence: "you", "the computer", "Ann".
    pub within: String,
    /// "Your", "The computer's", "Ann's".
    pub owner: String,
    /// The subject again, just after it was named: "You", "It", "Ann".
    pub again: String,
    /// "Your", "Its", "Ann's".
    pub owner_again: String,
    /// "have" or "has".
    pub has: &'static str,
    /// The ending of a verb: "hold" or "holds".
    pub s: &'static str,
}

impl Name {
    fn new(forms: [&str; 5]) -> Self {
        let [subject, within, owner, again, owner_again] = forms.map(String::from);
        Self { subject, within, owner, again, owner_again, has: "has", s: "s" }
    }

    pub(super) fn you() -> Self {
        Self { has: "have", s: "", ..Self::new(["You", "you", "Your", "You", "Your"]) }
    }

    pub(super) fn proper(name: &str) -> Self {
        let owner = format!("{name}'s");
        Self::new([name, name, &owner, name, &owner])
    }

    pub(super) fn machine(subject: &str, within: &str) -> Self {
        Self::new([subject, within, &format!("{subject}'s"), "It", "Its"])
    }

    /// The owner inside a sentence: "your", "the computer's", "Ann's".
    pub fn owner_within(&self) -> String {
        if self.is_you() { "your".into() } else { format!("{}'s", self.within) }
    }

    pub fn is_you(&self) -> bool {
        self.s.is_empty()
    }
}
