//! Who can take a seat, and the strategies behind the computer's names.

use std::cell::OnceCell;
use std::fmt;
use std::str::FromStr;

use anyhow::{Result, ensure};
use dice_core::{RollError, Roller};
use game_pig::solver::{Solution, Solver};
use game_pig::{Action, Coin, HoldAt, Optimal, Rules, Strategy, View};
use serde::{Deserialize, Serialize};

use crate::text::arguments::numbered;
use crate::ui::progress::Progress;

const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Bot {
    Coin,
    HoldAt(u32),
    Optimal,
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase();
        match numbered(&name, "hold-at-", 1..=1000) {
            Some(total) => total.map(Self::HoldAt),
            None if name == "coin" => Ok(Self::Coin),
            None if name == "optimal" => Ok(Self::Optimal),
            None => {
                Err("expected coin, hold-at-N or optimal; in play also human or human:NAME".into())
            }
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Coin => write!(f, "coin"),
            Self::HoldAt(total) => write!(f, "hold-at-{total}"),
            Self::Optimal => write!(f, "optimal"),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Player {
    Human(Option<String>),
    Computer(Bot),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (kind, name) =
            text.split_once(':').map_or((text, None), |(kind, name)| (kind, Some(name.trim())));
        if !kind.trim().eq_ignore_ascii_case("human") {
            return text.parse().map(Self::Computer);
        }
        if name.is_some_and(|name| !(1..=LONGEST_NAME).contains(&name.chars().count())) {
            return Err(format!("a name has 1 to {LONGEST_NAME} characters"));
        }
        Ok(Self::Human(name.map(Into::into)))
    }
}

impl TryFrom<String> for Player {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        match player {
            Player::Human(None) => "human".into(),
            Player::Human(Some(name)) => format!("human:{name}"),
            Player::Computer(bot) => bot.to_string(),
        }
    }
}

/// A bot with all that it needs to move.
#[derive(Clone)]
pub enum Ready {
    Coin,
    HoldAt(u32),
    Optimal(Optimal),
}

impl Bot {
    /// `optimal` is solved on first use, and kept in `solved`.
    pub fn ready(self, rules: Rules, solved: &OnceCell<Optimal>) -> Result<Ready> {
        Ok(match self {
            Self::Coin => Ready::Coin,
            Self::HoldAt(total) => Ready::HoldAt(total),
            Self::Optimal => Ready::Optimal(optimal(rules, solved)?.clone()),
        })
    }
}

impl Strategy for Ready {
    fn hold_chance(&self, view: View) -> f64 {
        match self {
            Self::Coin => Coin.hold_chance(view),
            Self::HoldAt(total) => HoldAt(*total).hold_chance(view),
            Self::Optimal(optimal) => optimal.hold_chance(view),
        }
    }

    fn choose(&self, view: View, coin: &mut dyn Roller) -> Result<Action, RollError> {
        match self {
            Self::Coin => Coin.choose(view, coin),
            Self::HoldAt(total) => HoldAt(*total).choose(view, coin),
            Self::Optimal(optimal) => optimal.choose(view, coin),
        }
    }
}

pub fn need_two_seats(rules: Rules, what_needs: &str) -> Result<()> {
    ensure!(rules.seats() == 2, "{what_needs} exactly 2 seats, not {}", rules.seats());
    Ok(())
}

pub fn optimal(rules: Rules, solved: &OnceCell<Optimal>) -> Result<&Optimal> {
    cached(solved, || solving(|progress| Optimal::with_progress(rules, progress)))
}

pub fn solve(solver: Solver) -> Result<Solution> {
    solving(|progress| solver.solve_with_progress(progress))
}

/// Runs `work` under a progress bar.
fn solving<T>(work: impl FnOnce(&dyn Fn(f64)) -> Result<T, game_pig::Error>) -> Result<T> {
    let progress = Progress::new("Solving");
    Ok(work(&|share| progress.show(share))?)
}

/// Like `OnceCell::get_or_init`, for work that can fail.
pub fn cached<T>(cell: &OnceCell<T>, work: impl FnOnce() -> Result<T>) -> Result<&T> {
    if let Some(value) = cell.get() {
        return Ok(value);
    }
    let value = work()?;
    Ok(cell.get_or_init(|| value))
}
