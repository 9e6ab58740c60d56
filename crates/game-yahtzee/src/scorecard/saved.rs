//! The saved forms that need more than a derive. Loading goes through the same checks as building.

use std::fmt;

use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Action, Card, Category, Game, Jokers, Rules};
use crate::Hand;

impl Serialize for Category {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Category {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct SavedRules {
    jokers: Jokers,
    seats: usize,
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedRules { jokers, seats } = SavedRules::deserialize(deserializer)?;
        Self::default().with_jokers(jokers).with_seats(seats).map_err(D::Error::custom)
    }
}

/// A card's filled boxes, saved as a map. A box that is written twice is read twice, so that
/// [`Card::new`] can refuse it.
struct Filled(Vec<(Category, u32)>);

impl Serialize for Filled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

impl<'de> Deserialize<'de> for Filled {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Filled {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from boxes to points")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Card", deny_unknown_fields)]
struct SavedCard {
    filled: Filled,
    extra_yahtzees: u32,
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedCard { filled: Filled(self.filled().collect()), extra_yahtzees: self.extra_yahtzees }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedCard { filled, extra_yahtzees } = SavedCard::deserialize(deserializer)?;
        Self::new(filled.0, extra_yahtzees).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct SavedGame {
    rules: Rules,
    cards: Vec<Card>,
    turn: Option<SavedTurn>,
    /// The seats that have left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Turn", deny_unknown_fields)]
struct SavedTurn {
    dice: Hand,
    rolls_left: u32,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let view = self.view();
        let turn = view.hand().map(|dice| SavedTurn { dice, rolls_left: view.rolls_left() });
        let left = (0..self.cards().len()).filter(|&seat| self.has_left(seat)).collect();
        SavedGame { rules: self.rules(), cards: self.cards().into(), turn, left }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedGame { rules, cards, turn, left } = SavedGame::deserialize(deserializer)?;
        Self::between_turns(rules, &cards, &left)
            .and_then(|game| {
                turn.map_or(Ok(game), |turn| game.with_dice(turn.dice, turn.rolls_left))
            })
            .map_err(D::Error::custom)
    }
}
