//! All that is settled before a sitting starts.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use dice_core::console::Manners;
use serde_json::{Map, Value, json};

use crate::contract::{About, AnyGame, Player, Position, Rematch, Rules, Seats};
use crate::plumbing::phrases::listed;

/// All that is settled before play starts: the rules, the players and the style of play.
pub struct TableSetup {
    pub rules: Rules,
    pub seats: Seats,
    pub style: SittingStyle,
    pub opening: Rc<dyn Position>,
}

/// How the game is played, apart from its rules.
#[derive(Clone, Copy, Default)]
pub struct SittingStyle {
    pub manners: Manners,
    /// Whether people throw their own dice, and type them in.
    pub real_dice: bool,
}

impl TableSetup {
    pub fn new(rules: Rules, players: Vec<Player>, style: SittingStyle) -> Result<Self> {
        let table = Self::seated(rules, players, style)?;
        table.seats.check_distinct()?;
        Ok(table)
    }

    fn seated(rules: Rules, players: Vec<Player>, style: SittingStyle) -> Result<Self> {
        let opening = rules.opening_for(players.iter().map(Player::builtin))?;
        Ok(Self { rules, seats: Seats::new(players)?, style, opening })
    }

    pub fn about(&self) -> &'static About {
        self.rules.game.about()
    }

    /// The rules and the opponents of `seat`: "Pig to 100, against coin".
    pub fn title_for(&self, seat: usize) -> String {
        let names = self.seats.plain_names();
        match listed(self.seats.others(seat).map(|other| &names[other]), "and") {
            others if others.is_empty() => self.rules.title.clone(),
            others => format!("{}, against {others}", self.rules.title),
        }
    }

    /// Whether the line dialogue asks to play again.
    pub fn asks_again(&self) -> bool {
        self.about().rematch != Rematch::NotAsked && self.seats.first_person().is_some()
    }

    /// The `setup` of a record's header, which the `start` event has too.
    pub fn setup(&self) -> Value {
        let mut setup = self.rules.fields.clone();
        if *self.about().seats.end() > 1 || self.seats.players != [Player::Person(None)] {
            setup["players"] = self.seats.players.iter().map(Player::to_string).collect();
        }
        if self.about().talks {
            setup["manners"] = json!(self.style.manners);
        }
        if self.style.real_dice {
            setup["real_dice"] = true.into();
        }
        setup
    }

    /// Rebuilds a table from the JSON that [`setup`](Self::setup) writes.
    pub fn from_setup(game: &'static dyn AnyGame, setup: Value) -> Result<Self> {
        let about = game.about();
        let mut fields: Map<String, Value> = serde_json::from_value(setup)?;
        let players = match fields.remove("players") {
            Some(players) => serde_json::from_value(players)?,
            None if *about.seats.end() == 1 => vec![Player::Person(None).to_string()],
            None => bail!("missing field `players`"),
        };
        let players = players.iter().map(|word| Player::parse(word, about.strategies));
        let manners = match about.talks {
            true => serde_json::from_value(
                fields.remove("manners").context("missing field `manners`")?,
            )?,
            false => Manners::default(),
        };
        let real_dice = serde_json::from_value(fields.remove("real_dice").unwrap_or(false.into()))?;
        Self::seated(
            game.saved_rules(fields.into())?,
            players.collect::<Result<_>>()?,
            SittingStyle { manners, real_dice },
        )
    }

    pub fn check_faces(&self, faces: &[u32]) -> Result<()> {
        let sides = self.rules.sides;
        for face in faces {
            ensure!((1..=sides).contains(face), "a die shows 1 to {sides}, never {face}");
        }
        Ok(())
    }
}
