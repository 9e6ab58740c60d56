//! The two kinds of line in a record.
//!
//! Errors here quote no value from the file: it could be the seed, or a hidden roll.

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const FORMAT: &str = "dice-record";
/// The version of the format that is written. Each version only adds to the one before, so one
/// reader serves all.
const VERSION: u64 = 6;
/// The longest line that is read, in KiB.
pub const LINE_LIMIT: usize = 1024;
/// The most scripted rolls that a header may hold, chosen to keep it well within [`LINE_LIMIT`].
pub const MOST_ROLLS: usize = 100_000;

/// The first line of a record: the game, how it is set up, and the seed.
#[derive(Hash, Serialize)]
pub struct RecordHeader {
    format: &'static str,
    version: u64,
    pub game: String,
    pub setup: Value,
    pub seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<Vec<u32>>,
}

impl RecordHeader {
    pub fn new(game: &str, setup: Value, seed: u64, rolls: Option<Vec<u32>>) -> Self {
        Self { format: FORMAT, version: VERSION, game: game.into(), setup, seed, rolls }
    }

    pub fn parse(line: &str) -> Result<Self> {
        let mut fields: Map<String, Value> = serde_json::from_str(line).unwrap_or_default();
        ensure!(
            fields.remove("format").is_some_and(|format| format == FORMAT),
            "this is not a dice record, which is JSON Lines in UTF-8"
        );
        let version = take(&mut fields, "version")?;
        match version {
            1..=VERSION => {}
            0 => bail!("no record has version 0"),
            newer => bail!(
                "the record has version {newer}, and this dice reads up to {VERSION}; upgrade to open it"
            ),
        }
        let game: String = take(&mut fields, "game")?;
        let header = Self::new(
            &game,
            take(&mut fields, "setup")?,
            take(&mut fields, "seed")?,
            take(&mut fields, "rolls")?,
        );
        match fields.keys().next() {
            Some(field) => bail!("the header has an unknown field, `{field}`"),
            None => Ok(Self { version, ..header }),
        }
    }

    /// Whether every game can be followed by another, until a `no`. Before version 5, that was so
    /// only where the line dialogue asks to play again.
    pub fn always_goes_on(&self) -> bool {
        self.version >= 5
    }
}

fn take<T: DeserializeOwned>(fields: &mut Map<String, Value>, name: &str) -> Result<T> {
    let value = serde_json::from_value(fields.remove(name).unwrap_or_default());
    value.ok().with_context(|| format!("the header's `{name}` is missing or not valid"))
}

/// A line of a record after the header: a move, and the faces that fell during it.
#[derive(Default, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveLine {
    #[serde(rename = "move")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<u32>,
    /// The box that was typed on one line with `faces`, as in `12346 ss`.
    #[serde(rename = "then", default, skip_serializing_if = "Option::is_none")]
    pub box_after: Option<String>,
    /// The points written in the box that the move fills, when no dice were given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// The bonus written beside `points` for an extra Yahtzee: 100.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus: Option<u32>,
    /// For a warning: the move that the tutor stopped. Any `faces` were typed with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<String>,
    /// For `fix`: the seat whose box is corrected, with the box in `filled`. For `leave`: the seat
    /// that leaves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    #[serde(rename = "box", default, skip_serializing_if = "Option::is_none")]
    pub filled: Option<String>,
    /// Whether the game is over after this line. The search for a game to resume can then skip the
    /// record without replaying it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub over: bool,
}
