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

/// What a game implements in order to have a `dice odds GAME` command.
pub trait GivesOdds: GameSetup {
    /// The flags that give `dice odds` a position.
    type Query: clap::Args;

    /// Best play in the position that `query` gives, or in the whole game.
    fn odds(&self, query: Self::Query, bots: &Bots, solutions: &Solutions) -> Result<Odds>;
}

/// A game's answer to `dice odds`, ready to be reported.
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

/// What an answer to `dice odds` is about, which decides the form of its report.
pub enum OddsTopic {
    /// One position, in words.
    Position(String),
    /// One position, whose values are chances of getting some points.
    Target(PointsNeeded),
    /// Best play for the whole game.
    Game(Box<dyn Overview>),
    /// The chance of each number of points still to come from one position.
    Spread(Box<PointsToCome>),
}

/// The target of `--need`: a number of further points that the player aims to reach.
pub struct PointsNeeded {
    /// The position, in words.
    pub place: String,
    pub points: u32,
    /// Solves the chance of reaching `points` when playing for the most points instead. It is put
    /// off until needed, since it takes a solve of its own.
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
    /// Where the points come from, as fields for JSON.
    pub fields: Value,
    /// Where the points come from, as a table for the text report.
    pub table: Vec<Vec<String>>,
    /// Further facts for the text report, such as the chance of the upper bonus.
    pub sentences: Vec<String>,
}

/// Best play for a whole game.
pub trait Overview {
    /// The overview's main chart. The caller fills in the chart's note.
    fn chart(&self) -> Result<Chart>;

    /// Draws the overview as text: its main chart, with the words and tables that go with it.
    fn draw(&self, page: &mut Page) -> Result<()>;

    /// Writes all of the overview's figures as CSV.
    fn csv(&self, csv: &mut Csv) -> Result<()>;
}

/// The error for flags that give a position which cannot come about.
pub fn no_odds(cause: impl std::fmt::Display) -> anyhow::Error {
    usage(format!("no odds for that position: {cause}"))
}
