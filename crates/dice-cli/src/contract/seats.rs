//! Who sits at the table.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use dice_core::console::Name;
use dice_core::text::escape;

use super::strategy::{BuiltinStrategy, StrategyFamily};
use crate::plumbing::arguments::LONGEST_NAME;
use crate::plumbing::phrases::{as_seen, join, nearest, normal};

/// Who plays a seat: a person, a built-in strategy or an external bot.
#[derive(Clone, PartialEq)]
pub enum Player {
    Person(Option<String>),
    Builtin(BuiltinStrategy),
    /// An external program, known only by its name, since a record never holds a command.
    Bot(String),
}

impl Player {
    /// Reads what `Display` writes.
    pub fn parse(word: &str, families: &[StrategyFamily]) -> Result<Self> {
        let (kind, name) = match word.split_once(':') {
            Some((kind, name)) => (kind, Some(name)),
            None => (word, None),
        };
        if is_human(kind) {
            return Ok(Self::Person(name.map(checked_name).transpose()?));
        }
        if let Some(name) = name.filter(|_| kind.trim().eq_ignore_ascii_case("bot")) {
            return checked_name(name).map(Self::Bot);
        }
        match BuiltinStrategy::named(word, families) {
            Some(builtin) => builtin.map(Self::Builtin),
            None => bail!("expected {}, human or human:NAME", join(families, ", ")),
        }
    }

    /// Reads a player as typed by a user. A word that is no keyword is a person's name, unless it
    /// starts with a lower-case letter.
    pub fn typed(word: &str, families: &[StrategyFamily]) -> Result<Self> {
        let word = word.trim();
        let is_keyword = BuiltinStrategy::named(word, families).is_some()
            || is_human(word.split(':').next().unwrap_or(word))
            || word.to_lowercase().starts_with("bot:");
        let player = if is_keyword {
            Self::parse(word, families)
        } else if word.starts_with(char::is_lowercase) {
            Err(anyhow!(
                "expected {}, human, a name, or a --bot; {}",
                join(families, ", "),
                suggestion(word, families)
            ))
        } else {
            Self::named(word)
        };
        player.with_context(|| format!("`{}` cannot take a seat", escape(word)))
    }

    pub fn named(name: &str) -> Result<Self> {
        checked_name(name).map(|name| Self::Person(Some(name)))
    }

    pub fn builtin(&self) -> Option<BuiltinStrategy> {
        match *self {
            Self::Builtin(builtin) => Some(builtin),
            Self::Person(_) | Self::Bot(_) => None,
        }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }
}

fn is_human(word: &str) -> bool {
    word.trim().eq_ignore_ascii_case("human")
}

/// A "did you mean" question for a lower-case word that names no player.
fn suggestion(word: &str, families: &[StrategyFamily]) -> String {
    let keywords = families.iter().map(StrategyFamily::to_string).chain(["human".into()]);
    let mut letters = word.chars();
    let name: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let meant = nearest(word, keywords).unwrap_or(escape(&name));
    format!("did you mean {meant}?")
}

fn checked_name(name: &str) -> Result<String> {
    let length = name.trim().chars().count();
    ensure!((1..=LONGEST_NAME).contains(&length), "a name has 1 to {LONGEST_NAME} characters");
    Ok(name.trim().into())
}

/// Writes a player in the form that flags, JSON and records use: `human:Ann`.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(None) => write!(f, "human"),
            Self::Person(Some(name)) => write!(f, "human:{name}"),
            Self::Builtin(builtin) => builtin.fmt(f),
            Self::Bot(name) => write!(f, "bot:{name}"),
        }
    }
}

/// The players in order of play, and what each is called.
pub struct Seats {
    pub players: Vec<Player>,
    pub names: Vec<Name>,
}

impl Seats {
    /// Names the players. A lone person is "you" and a lone computer "the computer". Others go by
    /// their name or their seat's number.
    pub fn new(players: Vec<Player>) -> Result<Self> {
        let people = players.iter().filter(|player| player.is_person()).count();
        let computers = players.iter().filter_map(Player::builtin).count();
        let mut names: Vec<Name> = Vec::new();
        for (number, player) in (1..).zip(&players) {
            let name = match player {
                Player::Bot(name)
                    if players.iter().filter(|other| *other == player).count() > 1 =>
                {
                    Name::person(&format!("{name} {number}"))
                }
                Player::Person(Some(name)) if name == "You" => Name::you(),
                Player::Person(Some(name)) | Player::Bot(name) => Name::person(name),
                Player::Person(None) if people > 1 => Name::person(&format!("Player {number}")),
                Player::Person(None) => Name::you(),
                // Twenty-one already has a "computer".
                Player::Builtin(builtin) if players.len() == 1 => {
                    Name::machine(&builtin.to_string())
                }
                Player::Builtin(_) if computers == 1 => Name::computer(),
                Player::Builtin(_) => Name::machine(&format!("Computer {number}")),
            };
            let taken = names.iter().any(|other| other.subject == name.subject);
            ensure!(!taken, "two seats are called {}", name.subject);
            names.push(name);
        }
        Ok(Self { players, names })
    }

    /// Refuses two names that differ at most in letter case. An old record may have such names, so
    /// only a new table is checked.
    pub fn check_distinct(&self) -> Result<()> {
        let seen: Vec<_> = self.names.iter().map(|name| normal(&name.subject)).collect();
        for (seat, name) in seen.iter().enumerate() {
            let called = as_seen(&self.names[seat].subject);
            ensure!(
                !seen[..seat].contains(name),
                "two seats are called {called}, in one letter case or another"
            );
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.players.len()
    }

    /// Each player's name, as written at the start of a sentence.
    pub fn subjects(&self) -> Vec<String> {
        self.names.iter().map(|name| name.subject.clone()).collect()
    }

    /// Each player's name for a list of games, where a computer goes by its strategy.
    pub fn plain_names(&self) -> Vec<String> {
        let name = |(player, name): (&Player, String)| {
            player.builtin().map_or(name, |builtin| builtin.to_string())
        };
        self.players.iter().zip(self.subjects()).map(name).collect()
    }

    /// Every seat but `seat`.
    pub fn others(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.count()).filter(move |&other| other != seat)
    }

    /// The seat that is called `name`: in any letter case, if none is exact.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = escape(name.trim());
        let called = || self.names.iter().map(|other| &other.subject);
        let is_like = |other: &String| {
            let other = normal(other);
            other == normal(&name) || other.strip_prefix("the ") == Some(&normal(&name))
        };
        let exact = called().position(|other| *other == name);
        let alike = || called().position(|other| as_seen(other) == as_seen(&name));
        exact.or_else(alike).or_else(|| called().position(is_like))
    }

    /// The seat of the person or bot called `name`. The error lists their names.
    pub fn find_person_or_bot(&self, name: &str) -> Result<usize> {
        let seats = || (0..self.count()).filter(|&seat| self.players[seat].builtin().is_none());
        let known = join(seats().map(|seat| &self.names[seat].within), ", ");
        self.find(name).filter(|&found| seats().any(|seat| seat == found)).with_context(|| {
            format!("nobody here is called {}; the players are: {known}", escape(name.trim()))
        })
    }

    /// The names of the bots.
    pub fn bots(&self) -> impl Iterator<Item = &str> {
        self.players.iter().filter_map(|player| {
            if let Player::Bot(name) = player { Some(name.as_str()) } else { None }
        })
    }

    /// The seats that people have.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(|&seat| self.players[seat].is_person())
    }

    pub fn first_person(&self) -> Option<usize> {
        self.people().next()
    }
}
