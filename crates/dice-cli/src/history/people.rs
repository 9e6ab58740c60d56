//! Matching people by name across records.

use std::collections::HashSet;

use crate::contract::{Player, Seats};
use crate::plumbing::phrases::{as_seen, normal};

/// What makes the seats of two records one person: their name, as [`CaseSensitiveNames::key`] reduces it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct PersonKey(String);

/// A person at a table, matched by name across records.
#[derive(Clone)]
pub struct SeatedPerson {
    pub seat: usize,
    pub name: String,
    pub key: PersonKey,
}

/// The names, in lower case, whose letter case matters. Old records may have `Ann` and `ANN` at one
/// table, who are then two people wherever they play.
#[derive(Default)]
pub struct CaseSensitiveNames(HashSet<String>);

impl CaseSensitiveNames {
    /// Takes note of any two names at this table that differ only in letter case.
    pub fn learn(&mut self, seats: &Seats) {
        let mut seen = HashSet::new();
        let names = named(seats).map(|(_, name)| normal(&name));
        self.0.extend(names.filter(|name| !seen.insert(name.clone())));
    }

    pub fn key(&self, name: &str) -> PersonKey {
        PersonKey(if self.0.contains(&normal(name)) { as_seen(name) } else { normal(name) })
    }

    /// The people at a table who can be matched across records: all with a name, and the first
    /// without.
    pub fn people(&self, seats: &Seats) -> Vec<SeatedPerson> {
        named(seats).map(|(seat, name)| SeatedPerson { seat, key: self.key(&name), name }).collect()
    }
}

/// Each person's seat and name. The first person without a name is "You". Any others without one
/// are left out, since they cannot be matched across records.
fn named(seats: &Seats) -> impl Iterator<Item = (usize, String)> {
    let unnamed = seats.players.iter().position(|player| *player == Player::Person(None));
    seats.players.iter().enumerate().filter_map(move |(seat, player)| match player {
        Player::Person(Some(name)) => Some((seat, name.clone())),
        _ => (Some(seat) == unnamed).then(|| (seat, "You".into())),
    })
}
