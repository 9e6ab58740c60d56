//! What each seat is called, with the grammar that goes with it.

use anyhow::{Result, ensure};

use super::bots::Player;
use crate::text::phrases::escape;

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

    fn person(name: &str) -> Self {
        let owner = format!("{name}'s");
        Self::new([name, name, &owner, name, &owner])
    }

    fn machine(subject: &str, within: &str) -> Self {
        Self::new([subject, within, &format!("{subject}'s"), "It", "Its"])
    }
}

/// A lone human is "you" and a lone computer "the computer". Others go by name or seat.
pub fn of(players: &[Player]) -> Result<Vec<Name>> {
    let humans = players.iter().filter(|player| matches!(player, Player::Human(_))).count();
    let mut names: Vec<Name> = Vec::new();
    for (number, player) in (1..).zip(players) {
        let name = match player {
            Player::Human(Some(name)) => Name::person(&escape(name)),
            Player::Human(None) if humans > 1 => Name::person(&format!("Player {number}")),
            Player::Human(None) => {
                Name { has: "have", s: "", ..Name::new(["You", "you", "Your", "You", "Your"]) }
            }
            Player::Computer(_) if players.len() - humans == 1 => {
                Name::machine("The computer", "the computer")
            }
            Player::Computer(_) => {
                Name::machine(&format!("Computer {number}"), &format!("Computer {number}"))
            }
        };
        ensure!(
            names.iter().all(|other| other.subject != name.subject),
            "two seats are called {}",
            name.subject
        );
        names.push(name);
    }
    Ok(names)
}
