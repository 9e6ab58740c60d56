//! What a game gives for `dice odds`.

use anyhow::Result;
use dice_core::Distribution;
use serde_json::Value;

use crate::arena::bots::Bots;
use crate::contract::{Advice, GameSetup, Solutions};
use crate::plumbing::arguments::usage;
use crate::plumbing::chart::Chart;
use crate::plumbing::csv::Csv;
use crate::plumbing::page::Page;

pub trait GivesOdds: GameSetup {
    /// The flags that give `dice odds` a position.
    type Query: clap::Args;

    /// Best play in the position that `query` gives, or in the whole game.
    fn odds(&self, query: Self::Query, bots: &Bots, solutions: &Solutions) -> Result<Odds>;
}

pub struct Odds {
    /// Who the best play is against, where that matters.
    pub opponent: Option<String>,
    /// Details that the position's short description leaves out, such as the open boxes, or
    /// what the figures rest on.
    pub given: Option<String>,
    pub advice: Advice,
    pub subject: OddsTopic,
}

impl Odds {
    pub fn new(advice: Advice, subject: OddsTopic) -> Self {
        Self { opponent: None, given: None, advice, subject }
    }
}

pub enum OddsTopic {
    /// One position, in words.
    Position(String),
    /// One position, whose values are chances of getting some points.
    Target(PointsNeeded),
    Game(Box<dyn Overview>),
    Spread(Box<PointsToCome>),
}

/// A number of points that is aimed at.
pub struct PointsNeeded {
    /// The position, in words.
    pub place: String,
    pub points: u32,
    /// The chance of getting them when playing for the most points instead. It takes a solve of its own.
    pub by_usual_play: Box<Solve>,
    /// A rule that bears on the answer, and that a textbook may leave out.
    pub note: Option<String>,
}

type Solve = dyn Fn(&Solutions) -> Result<f64>;

/// How the points to come are spread, from one position.
pub struct PointsToCome {
    /// The position, in words.
    pub place: String,
    pub points: Distribution,
    /// Where the points come from: as fields for JSON, and as a table and sentences for text.
    pub fields: Value,
    pub table: Vec<Vec<String>>,
    pub sentences: Vec<String>,
}

/// Best play for a whole game.
pub trait Overview {
    /// Its main chart. The note is the caller's to fill in.
    fn chart(&self) -> Result<Chart>;

    /// Draws that chart, with the words and any smaller ones that go with it.
    fn draw(&self, page: &mut Page) -> Result<()>;

    /// Writes the whole table.
    fn csv(&self, csv: &mut Csv) -> Result<()>;
}

/// The error for flags that give a position which cannot come about.
pub fn no_odds(cause: impl std::fmt::Display) -> anyhow::Error {
    usage(format!("no odds for that position: {cause}"))
}
