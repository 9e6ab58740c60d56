//! Knowing a person again in another record.

use crate::console::phrases::{as_seen, normal};
use crate::contract::{Player, Seats};

/// What makes the seats of two records one person.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct PersonKey {
    in_lower_case: String,
    /// Only for a name that differs from an earlier one at its table by its letter case alone.
    spelling: Option<String>,
}

impl PersonKey {
    pub fn of(name: &str) -> Self {
        Self { in_lower_case: normal(name), spelling: None }
    }
}

/// A person at a table, matched by name across records.
#[derive(Clone)]
pub struct SeatedPerson {
    pub seat: usize,
    pub name: String,
    pub key: PersonKey,
}

/// The people at a table. Whoever plays without a name is "You". Of several such, only the first can be
/// taken for the same one each time.
pub fn at(seats: &Seats) -> Vec<SeatedPerson> {
    let unnamed = seats.players.iter().position(|player| *player == Player::Person(None));
    let mut people: Vec<SeatedPerson> = Vec::new();
    for (seat, player) in seats.players.iter().enumerate() {
        let name = match player {
            Player::Person(Some(name)) => name.clone(),
            _ if Some(seat) == unnamed => "You".into(),
            _ => continue,
        };
        let mut key = PersonKey::of(&name);
        if people.iter().any(|earlier| earlier.key == key) {
            key.spelling = Some(as_seen(&name));
        }
        people.push(SeatedPerson { seat, name, key });
    }
    people
}
