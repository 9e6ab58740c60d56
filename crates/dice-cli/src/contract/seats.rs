//! Who sits at the table.

use std::fmt;

use anyhow::{Result, bail, ensure};

use super::names::Name;
use super::strategy::{Family, Stock};
use crate::text::phrases::{either, escape};

const LONGEST_NAME: usize = 40;

#[derive(Clone, PartialEq)]
pub enum Player {
    Person(Option<String>),
    Stock(Stock),
}

impl Player {
    /// Reads what `Display` writes.
    pub fn parse(word: &str, families: &[Family]) -> Result<Self> {
        let (kind, name) = match word.split_once(':') {
            Some((kind, name)) => (kind, Some(name)),
            None => (word, None),
        };
        if kind.trim().eq_ignore_ascii_case("human") {
            return Ok(Self::Person(name.map(checked_name).transpose()?));
        }
        match Stock::named(word, families) {
            Some(stock) => stock.map(Self::Stock),
            None => bail!("expected {}; in play also human or human:NAME", either(families)),
        }
    }

    pub fn stock(&self) -> Option<Stock> {
        match *self {
            Self::Stock(stock) => Some(stock),
            Self::Person(_) => None,
        }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }
}

fn checked_name(name: &str) -> Result<String> {
    let length = name.trim().chars().count();
    ensure!((1..=LONGEST_NAME).contains(&length), "a name has 1 to {LONGEST_NAME} characters");
    Ok(name.trim().into())
}

/// A player as flags, JSON and records have it.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(None) => write!(f, "human"),
            Self::Person(Some(name)) => write!(f, "human:{name}"),
            Self::Stock(stock) => stock.fmt(f),
        }
    }
}

/// The players in order of play, and what each is called.
pub struct Seats {
    pub players: Vec<Player>,
    pub names: Vec<Name>,
}

impl Seats {
    /// A lone person is "you" and a lone computer "the computer". Others go by name or seat.
    pub fn new(players: Vec<Player>) -> Result<Self> {
        let people = players.iter().filter(|player| player.is_person()).count();
        let computers = players.iter().filter_map(Player::stock).count();
        let mut names: Vec<Name> = Vec::new();
        for (number, player) in (1..).zip(&players) {
            let name = match player {
                Player::Person(Some(name)) => Name::proper(&escape(name)),
                Player::Person(None) if people > 1 => Name::proper(&format!("Player {number}")),
                Player::Person(None) => Name::you(),
                Player::Stock(_) if computers == 1 => Name::machine("The computer", "the computer"),
                Player::Stock(_) => {
                    let name = format!("Computer {number}");
                    Name::machine(&name, &name)
                }
            };
            let taken = names.iter().any(|other| other.subject == name.subject);
            ensure!(!taken, "two seats are called {}", name.subject);
            names.push(name);
        }
        Ok(Self { players, names })
    }

    pub fn count(&self) -> usize {
        self.players.len()
    }

    /// Every seat but `seat`.
    pub fn others(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.count()).filter(move |&other| other != seat)
    }

    pub fn first_person(&self) -> Option<usize> {
        self.players.iter().position(Player::is_person)
    }
}
