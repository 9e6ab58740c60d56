//! The saved forms that need more than a derive. Loading goes through the same checks as building.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{LIMIT, SIDES};
use crate::view::reachable;
use crate::{Error, Game, Outcome, Rules, View, Winner};

#[derive(Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
struct SavedView {
    rounds: u32,
    total: u32,
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedView { rounds, total } = SavedView::deserialize(deserializer)?;
        seen(rounds, total).map_err(D::Error::custom)
    }
}

/// Checks a saved view. Unlike `View::new`, it allows a total that ended the game by passing 21.
fn seen(rounds: u32, total: u32) -> Result<View, Error> {
    if total <= LIMIT {
        return View::new(rounds, total);
    }
    let led_here = |throw| rounds > 0 && View::new(rounds - 1, total - throw).is_ok();
    if (2..=2 * SIDES).any(led_here) {
        Ok(View { rounds, total })
    } else {
        Err(Error::Unreachable { rounds, total })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Outcome", deny_unknown_fields)]
struct SavedOutcome {
    player: u32,
    computer: u32,
    winner: Option<Winner>,
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedOutcome { player, computer, winner } = SavedOutcome::deserialize(deserializer)?;
        let outcome = Self::new(player, computer);
        if outcome.winner != winner {
            return Err(D::Error::custom("these totals have another winner"));
        }
        Ok(outcome)
    }
}

/// A game as it is saved. This is the one place where an unfinished game shows the hidden total.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct SavedGame {
    rules: Rules,
    view: View,
    computer: u32,
    over: bool,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { rules, view, computer, over, .. } = *self;
        SavedGame { rules, view, computer, over }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedGame { rules, view, computer, over } = SavedGame::deserialize(deserializer)?;
        if view.total > LIMIT && !over {
            return Err(D::Error::custom("a game is over once the player has passed 21"));
        }
        let stood = over && view.total <= LIMIT;
        let throws = view.rounds + u32::from(stood && rules.roll_before_asking);
        reachable(throws, computer)
            .map_err(|cause| D::Error::custom(format_args!("for the computer, {cause}")))?;
        Ok(Self { rules, dice: None, view, computer, over })
    }
}
