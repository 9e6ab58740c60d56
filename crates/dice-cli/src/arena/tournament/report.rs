//! A tournament's results, and their JSON and CSV.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;

use crate::arena::batches::Sample;
use crate::arena::contest::MistakeSummary;
use crate::contract::{Rules, ValueScale};
use crate::plumbing::csv::Csv;
use crate::plumbing::printer::Printer;

/// The results of a tournament.
#[derive(Default)]
pub struct Report {
    /// The entrants' results, the best first. Those with no rank come last.
    pub grades: Vec<Grade>,
    /// Each pair's result, in a game whose entrants play each other.
    pub pairs: Option<Vec<Pair>>,
    /// The games in which every entrant but best play is graded, in a game that is judged by
    /// sampling.
    pub sample: Option<Sample>,
    pub failed: Vec<Failure>,
    /// Whether `optimal` was added for comparison, since too few entrants could be ranked.
    pub joined: bool,
}

/// One entrant's result in a tournament.
pub struct Grade {
    pub name: String,
    pub value: f64,
    pub basis: GradeBasis,
    pub feedback: MistakeSummary,
    /// How the entrant does against `optimal`, in a game whose entrants play each other.
    pub against_optimal: Option<AgainstOptimal>,
}

/// How an entrant's value was found.
pub enum GradeBasis {
    Exact,
    /// Solved from a bot's answers, which matched its play in the games of this sample.
    Answers(Sample),
    /// Estimated from what the entrant's moves cost in a sample of games.
    Costs {
        ci95: [f64; 2],
        sample: Sample,
        /// For a bot whose answers depend on more than the position, the sentences that say so.
        unsteadiness: Option<String>,
    },
}

#[derive(Clone, Copy)]
pub struct AgainstOptimal {
    /// The entrant's chance of beating `optimal`, averaged over both seats.
    pub chance: f64,
    /// How far the entrant is behind best play when it moves second, which its habits do not cover.
    /// `None` if it was graded in a sample, whose habits cover both seats.
    pub behind_second: Option<f64>,
}

/// The solved game between two entrants, of which `first` moves first.
#[derive(Serialize)]
pub struct Pair {
    pub first: String,
    pub second: String,
    /// The chance that `first` wins.
    pub value: f64,
}

/// A bot that could not be graded, and why.
#[derive(Serialize)]
pub struct Failure {
    pub name: String,
    pub message: String,
}

impl Grade {
    pub fn ci95(&self) -> Option<[f64; 2]> {
        if let GradeBasis::Costs { ci95, .. } = self.basis { Some(ci95) } else { None }
    }

    pub fn unsteadiness(&self) -> Option<&str> {
        if let GradeBasis::Costs { unsteadiness, .. } = &self.basis {
            unsteadiness.as_deref()
        } else {
            None
        }
    }

    /// Whether the entrant gets a rank. Where entrants play each other, one that is graded in a
    /// sample meets only `optimal`, so its value cannot be compared with the others'.
    pub fn is_ranked(&self) -> bool {
        self.against_optimal.is_none() || self.ci95().is_none()
    }

    fn json(&self) -> JsonGrade<'_> {
        JsonGrade {
            name: &self.name,
            value: self.value,
            ci95: self.ci95(),
            feedback: &self.feedback,
            against_optimal: self.against_optimal.map(|against| against.chance),
            steady: self.unsteadiness().is_none(),
            sample: match self.basis {
                GradeBasis::Exact => None,
                GradeBasis::Answers(sample) | GradeBasis::Costs { sample, .. } => Some(sample),
            },
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    game: &'static str,
    #[serde(flatten)]
    rules: &'a Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<&'a [Pair]>,
    #[serde(flatten)]
    sample: Option<Sample>,
    standings: Vec<JsonGrade<'a>>,
    failed: &'a [Failure],
}

#[derive(Serialize)]
struct JsonGrade<'a> {
    name: &'a str,
    value: f64,
    ci95: Option<[f64; 2]>,
    #[serde(flatten)]
    feedback: &'a MistakeSummary,
    #[serde(skip_serializing_if = "Option::is_none")]
    against_optimal: Option<f64>,
    steady: bool,
    #[serde(flatten)]
    sample: Option<Sample>,
}

#[derive(Default, Serialize)]
struct CsvRow<'a> {
    rank: Option<usize>,
    name: &'a str,
    value: Option<f64>,
    ci95_low: Option<f64>,
    ci95_high: Option<f64>,
    /// The chance of beating `optimal`. The column is there only where entrants play each other,
    /// and a broken bot's cell is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    against_optimal: Option<Option<f64>>,
    fault: Option<&'a str>,
}

impl Report {
    pub fn sorted(mut self, scale: &ValueScale) -> Self {
        let merit = |grade: &Grade| scale.merit(grade.value);
        self.grades
            .sort_by(|a, b| b.is_ranked().cmp(&a.is_ranked()).then(merit(b).total_cmp(&merit(a))));
        self
    }

    pub fn json(&self, rules: &Rules, printer: &mut Printer) -> Result<()> {
        Ok(printer.json(&Json {
            game: rules.game.about().name,
            rules: &rules.fields,
            pairs: self.pairs.as_deref(),
            sample: self.sample,
            standings: self.grades.iter().map(Grade::json).collect(),
            failed: &self.failed,
        })?)
    }

    pub fn csv(&self, scale: &ValueScale, printer: &mut Printer) -> Result<()> {
        let rows = self.grades.iter().map(|grade| CsvRow {
            rank: self.rank(grade, scale),
            name: &grade.name,
            value: Some(grade.value),
            ci95_low: grade.ci95().map(|[low, _]| low),
            ci95_high: grade.ci95().map(|[_, high]| high),
            against_optimal: grade.against_optimal.map(|against| Some(against.chance)),
            fault: None,
        });
        let broken = self.failed.iter().map(|Failure { name, message }| CsvRow {
            name,
            against_optimal: self.pairs.as_ref().map(|_| None),
            fault: Some(message),
            ..CsvRow::default()
        });
        Csv::write(printer, rows.chain(broken))
    }

    /// The rank of `grade`, from 1, if it has one. Entrants that differ only by rounding share a
    /// rank.
    pub fn rank(&self, grade: &Grade, scale: &ValueScale) -> Option<usize> {
        let is_better =
            |other: &&Grade| other.is_ranked() && scale.gain(other.value, grade.value) > 0.0;
        grade.is_ranked().then(|| 1 + self.grades.iter().filter(is_better).count())
    }
}
