//! The scorecard in flags, JSON and records. These names never change.

use game_yahtzee::scorecard::{self, Card, Category, Game, Rules};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

#[derive(clap::Args, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// Where five alike may go once the yahtzee box is filled
    #[arg(long, value_name = "RULE", value_enum, ignore_case = true, default_value = "forced")]
    jokers: Jokers,
}

#[derive(clap::ValueEnum, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Jokers {
    Forced,
    Free,
}

impl Setup {
    /// The rules for one seat.
    pub fn rules(&self) -> Rules {
        Rules::default().with_jokers(match self.jokers {
            Jokers::Forced => scorecard::Jokers::Forced,
            Jokers::Free => scorecard::Jokers::Free,
        })
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A turn begins. This event is only put in words, and never written as JSON.
    Turn,
    Roll {
        seat: usize,
        dice: [u32; 5],
        held: [bool; 5],
        rolls_left: u32,
    },
    Score {
        seat: usize,
        #[serde(rename = "box", serialize_with = "name")]
        category: Category,
        points: u32,
        bonus: u32,
        total: u32,
    },
    GameOver {
        scores: Vec<u32>,
        winner: Option<usize>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        tied: Vec<usize>,
    },
    /// The cards, when somebody asks to see them. Each is an object from a box to its points, or
    /// null.
    Card {
        cards: Vec<Value>,
    },
}

fn name<S: Serializer>(category: &Category, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(category)
}

pub fn prompt_fields(game: &Game) -> Value {
    let view = game.view();
    let mut fields = json!({
        "seat": game.seat(),
        "dice": view.hand().map(|hand| hand.faces()),
        "rolls_left": view.rolls_left(),
        "open": view.open().map(|open| open.to_string()).collect::<Vec<_>>(),
        "upper": view.upper(),
        "had_yahtzee": view.had_yahtzee(),
        "scores": game.cards().iter().map(Card::total).collect::<Vec<_>>(),
    });
    if game.contenders().count() < game.cards().len() {
        fields["left"] = leavers(game).into();
    }
    fields
}

/// The seats that have left with boxes still open.
pub fn leavers(game: &Game) -> Vec<usize> {
    (0..game.cards().len()).filter(|&seat| game.has_left(seat)).collect()
}
