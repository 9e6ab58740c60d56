//! A tournament's results, and their JSON and CSV.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;

use crate::arena::batches::Sample;
use crate::arena::contest::Feedback;
use crate::console::csv::Csv;
use crate::console::printer::Printer;
use crate::contract::{Rules, Scale};

#[derive(Serialize)]
pub struct Standing {
    pub name: String,
    pub value: f64,
    /// `None` where the value is exact.
    pub ci95: Option<[f64; 2]>,
    /// The true value, where it is known though `value` is sampled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<f64>,
    #[serde(flatten)]
    pub feedback: Feedback,
    /// Its mean chance over both seats, where entrants meet in pairs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against_optimal: Option<f64>,
    /// How far it is behind best play in the second seat, which its habits leave out.
    #[serde(skip)]
    pub behind_second: Option<f64>,
    pub steady: bool,
    /// The games that graded a bot which is not steady, and why it is not.
    #[serde(flatten)]
    pub real_games: Option<Sample>,
    #[serde(skip)]
    pub unsteadiness: Option<String>,
    #[serde(skip)]
    pub is_ranked: bool,
}

#[derive(Clone, Serialize)]
pub struct Pair {
    pub first: String,
    pub second: String,
    /// The first seat's chance.
    pub value: f64,
}

#[derive(Clone, Serialize)]
pub struct Failure {
    pub name: String,
    pub message: String,
}

/// How the values were found.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Method {
    Paired {
        pairs: Vec<Pair>,
    },
    Solved {},
    Sampled {
        #[serde(flatten)]
        sample: Sample,
        /// The exact mean of `optimal`.
        #[serde(skip)]
        best_play: f64,
    },
}

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub method: Method,
    /// Best first, and then those with no rank.
    pub standings: Vec<Standing>,
    pub failed: Vec<Failure>,
    /// Whether `optimal` was added.
    #[serde(skip)]
    pub joined: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    game: &'static str,
    #[serde(flatten)]
    rules: &'a Value,
    #[serde(flatten)]
    report: &'a Report,
}

#[derive(Serialize)]
struct CsvRow<'a> {
    rank: Option<usize>,
    name: &'a str,
    value: f64,
    ci95_low: Option<f64>,
    ci95_high: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against_optimal: Option<f64>,
}

impl Report {
    pub fn sorted(mut self, scale: &Scale) -> Self {
        let merit = |standing: &Standing| scale.merit(standing.value);
        self.standings
            .sort_by(|a, b| b.is_ranked.cmp(&a.is_ranked).then(merit(b).total_cmp(&merit(a))));
        self
    }

    /// With each sampled value replaced by the true one, where that is known.
    pub fn with_exact_values(mut self, scale: &Scale) -> Self {
        for standing in &mut self.standings {
            if let Some(exact) = standing.exact {
                standing.value = exact;
                standing.ci95 = None;
            }
        }
        self.sorted(scale)
    }

    pub fn json(&self, rules: &Rules, printer: &mut Printer) -> Result<()> {
        let game = rules.game.about().name;
        Ok(printer.json(&Json { game, rules: &rules.fields, report: self })?)
    }

    pub fn csv(&self, scale: &Scale, printer: &mut Printer) -> Result<()> {
        let rows = self.standings.iter().map(|standing| CsvRow {
            rank: self.rank(standing, scale),
            name: &standing.name,
            value: standing.value,
            ci95_low: standing.ci95.map(|[low, _]| low),
            ci95_high: standing.ci95.map(|[_, high]| high),
            against_optimal: standing.against_optimal,
        });
        Csv::write(printer, rows)
    }

    /// Entrants that differ only by rounding share a rank.
    pub fn rank(&self, standing: &Standing, scale: &Scale) -> Option<usize> {
        let is_better =
            |other: &&Standing| other.is_ranked && scale.gain(other.value, standing.value) > 0.0;
        standing.is_ranked.then(|| 1 + self.standings.iter().filter(is_better).count())
    }
}
