//! A simulation's results, as text, JSON and CSV.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::arena::batches::Sample;
use crate::arena::compete::{ExactResult, GameArenaFacts};
use crate::arena::interval::{Estimate, estimate};
use crate::arena::tally::Tally;
use crate::contract::{About, Rules};
use crate::plumbing::chart::{self, Axis, Chart, ChartData, EstimateRow, Estimates};
use crate::plumbing::csv::Csv;
use crate::plumbing::format::Format;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::{count, grouped, join, percent};
use crate::plumbing::printer::Printer;
use crate::plumbing::table;

/// The results of the games between one set of strategies, one to a seat.
pub struct Row {
    pub strategies: Vec<String>,
    pub tally: Tally,
    pub exact: Option<ExactResult>,
}

impl Row {
    /// The exact value for `seat`.
    fn exact(&self, seat: usize) -> Option<f64> {
        self.exact.as_ref().map(|exact| exact.wins.get(seat).copied().unwrap_or(exact.mean))
    }
}

/// All that `dice simulate` reports. It has one row, or one for each strategy of a range.
pub struct Report<'a> {
    pub about: &'static About,
    pub simulation: &'a GameArenaFacts,
    pub rules: &'a Rules,
    pub rows: Vec<Row>,
    /// The seat whose strategy differs between the rows.
    pub varied: usize,
    pub games: u64,
    pub seed: u64,
    /// The exact chance of the first of two strategies, averaged over both seats.
    pub both_seats: Option<f64>,
    /// The games in which a bot was checked, if one plays and passed. Solved figures then rest on
    /// the bot's answers, and are not called exact.
    pub check: Option<Sample>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    game: &'static str,
    #[serde(flatten)]
    rules: Value,
    strategies: &'a [String],
    games: u64,
    seed: u64,
    /// The seat, from 0, that `mean`, `ci95` and `exact` describe. Left out if there is one seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
    mean: f64,
    ci95: [f64; 2],
    exact: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_answers: Option<FromAnswers<'a>>,
    wins: Vec<u64>,
    best: bool,
    histogram: Vec<Bin>,
    /// Each seat's exact chance of winning, or null if unknown. Left out if there is one seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    exact_wins: Option<Option<&'a [f64]>>,
}

/// Figures that were solved from a bot's answers. In JSON they replace `exact` and `exact_wins`.
#[derive(Serialize)]
struct FromAnswers<'a> {
    value: f64,
    wins: &'a [f64],
    /// The number of games in which the bot was checked.
    games: u64,
}

#[derive(Serialize)]
struct Bin {
    value: usize,
    count: u64,
}

#[derive(Serialize)]
struct CsvRow<'a> {
    strategies: &'a [String],
    games: u64,
    seed: u64,
    mean: f64,
    ci95_low: f64,
    ci95_high: f64,
    exact: Option<f64>,
    best: bool,
    /// The games won, in a column for each seat.
    #[serde(flatten)]
    wins: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_answers: Option<Option<f64>>,
}

impl Report<'_> {
    pub fn print(&self, format: Format, printer: &mut Printer) -> Result<()> {
        match format {
            Format::Json => {
                self.marked().try_for_each(|(row, best)| printer.json(&self.json(row, best)))?
            }
            Format::Csv => {
                Csv::write(printer, self.marked().map(|(row, best)| self.csv(row, best)))?
            }
            Format::Text => {
                let mut page = printer.page();
                match &self.rows[..] {
                    [row] => self.single(row, &mut page),
                    _ => self.range(&mut page),
                }
                printer.show(page)?
            }
        }
        Ok(())
    }

    /// Each row, and whether it is the best for the seat that varies. Exact values decide if known.
    fn marked(&self) -> impl Iterator<Item = (&Row, bool)> {
        let all_exact = self.rows.iter().all(|row| row.exact.is_some());
        let merit = |row: &Row| match &row.exact {
            Some(ExactResult { mean, wins }) if all_exact && wins.is_empty() => {
                self.about.scale.merit(*mean)
            }
            // Compare log-odds. Plain chances near 0 or 1 would differ by less than the tolerance
            // below.
            Some(ExactResult { wins, .. }) if all_exact => {
                let others = wins.iter().enumerate().filter(|(seat, _)| *seat != self.varied);
                wins[self.varied].ln() - others.map(|(_, wins)| wins).sum::<f64>().ln()
            }
            _ => row.tally.won(self.varied) as f64,
        };
        let better = |best: usize, next| {
            if merit(&self.rows[next]) > merit(&self.rows[best]) + 1e-12 { next } else { best }
        };
        let best = (0..self.rows.len()).fold(0, better);
        self.rows.iter().enumerate().map(move |(index, row)| (row, index == best))
    }

    /// The names of those who can win.
    fn winners(&self) -> Vec<String> {
        match self.rows[0].strategies.len() {
            1 => self.simulation.winners.iter().map(|&name| name.into()).collect(),
            seats => (1..=seats).map(|seat| format!("Seat {seat}")).collect(),
        }
    }

    fn estimate(&self, row: &Row, seat: usize) -> Estimate {
        estimate(&row.tally, self.about.scale.unit, seat)
    }

    /// What a solver's figure is called.
    fn solved_title(&self) -> &'static str {
        if self.check.is_some() { "Solved" } else { "Exact" }
    }

    fn mean_title(&self) -> String {
        match self.varied {
            0 => self.simulation.mean_title.into(),
            seat => format!("Seat {}'s share of wins", seat + 1),
        }
    }

    fn wins(&self, row: &Row) -> Vec<u64> {
        (0..self.winners().len()).map(|seat| row.tally.won(seat)).collect()
    }

    fn json<'r>(&self, row: &'r Row, best: bool) -> JsonRow<'r> {
        let bins = row.tally.counts.iter().enumerate().map(|(value, &count)| Bin { value, count });
        let Estimate { mean, ci95 } = self.estimate(row, self.varied);
        JsonRow {
            game: self.about.name,
            rules: self.rules.fields.clone(),
            strategies: &row.strategies,
            games: self.games,
            seed: self.seed,
            seat: (row.strategies.len() > 1).then_some(self.varied),
            mean,
            ci95,
            exact: row.exact(self.varied).filter(|_| self.check.is_none()),
            from_answers: self.check.and_then(|Sample { games, .. }| {
                Some(FromAnswers {
                    value: row.exact(self.varied)?,
                    wins: &row.exact.as_ref()?.wins,
                    games,
                })
            }),
            wins: self.wins(row),
            best,
            histogram: bins.filter(|bin| bin.count > 0).collect(),
            exact_wins: (row.strategies.len() > 1).then(|| {
                row.exact.as_ref().filter(|_| self.check.is_none()).map(|exact| &exact.wins[..])
            }),
        }
    }

    fn csv<'r>(&self, row: &'r Row, best: bool) -> CsvRow<'r> {
        let wins = self.wins(row).into_iter().enumerate();
        let Estimate { mean, ci95 } = self.estimate(row, self.varied);
        CsvRow {
            strategies: &row.strategies,
            games: self.games,
            seed: self.seed,
            mean,
            ci95_low: ci95[0],
            ci95_high: ci95[1],
            exact: row.exact(self.varied).filter(|_| self.check.is_none()),
            from_answers: self.check.map(|_| row.exact(self.varied)),
            best,
            wins: wins.map(|(seat, wins)| (format!("wins_{seat}"), wins.into())).collect(),
        }
    }

    /// The mean, the interval and the exact value, in enough decimals to show the interval.
    fn figures(&self, row: &Row) -> [String; 3] {
        let show = |value| self.about.scale.show(value, (self.games.ilog10() as usize / 2).max(2));
        let Estimate { mean, ci95 } = self.estimate(row, self.varied);
        [
            show(mean),
            join(ci95.map(show), " to "),
            row.exact(self.varied).map_or("unknown".into(), show),
        ]
    }

    fn heading(&self, strategies: &[String], each: &str, page: &mut Page) {
        page.prose(Tone::Strong, format!("{}: {}", self.rules.title, strategies.join(" against ")));
        page.prose(Tone::Plain, format!("{}{each}, seed {}", count(self.games, "game"), self.seed));
        if let Some(Sample { games, .. }) = self.check {
            let games = count(games, "real game");
            page.prose(
                Tone::Plain,
                format!("The figures rest on a bot's answers, which matched its play in {games}."),
            );
        }
        page.gap();
    }

    fn single(&self, row: &Row, page: &mut Page) {
        let titles = &self.simulation;
        self.heading(&row.strategies, "", page);
        let [mean, interval, exact] = self.figures(row);
        page.prose(
            Tone::Plain,
            format!(
                "{}: {mean}\n95% interval: {interval}\n{}: {exact}",
                titles.mean_title,
                self.solved_title()
            ),
        );
        page.gap();
        let mut winners: Vec<_> = self.winners().into_iter().zip(self.wins(row)).collect();
        if !winners.is_empty() {
            winners.extend((row.tally.ties() > 0).then(|| ("Nobody".into(), row.tally.ties())));
            let mut rows = vec![table::row("Winner", ["Games", "Share"])];
            rows.extend(winners.into_iter().map(|(name, wins)| {
                table::row(name, [grouped(wins), percent(wins as f64 / self.games as f64, 2)])
            }));
            if let Some(exact) = row.exact.as_ref().filter(|exact| !exact.wins.is_empty()) {
                let column = [self.solved_title().into()]
                    .into_iter()
                    .chain(exact.wins.iter().map(|&wins| percent(wins, 2)));
                rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
            }
            table::draw(page, &rows);
            page.gap();
        }
        if let Some(chance) = self.both_seats {
            page.prose(Tone::Strong, who_is_better(&row.strategies, chance));
            page.gap();
        }
        page.prose(Tone::Plain, format!("{}:", titles.measure_title));
        self.histogram(row).draw(page);
    }

    fn range(&self, page: &mut Page) {
        let mut strategies = self.rows[0].strategies.clone();
        strategies[self.varied] = "each strategy below".into();
        self.heading(&strategies, " each", page);
        page.prose(Tone::Plain, format!("{}:", self.mean_title()));
        self.estimates().draw(page);
    }

    pub fn chart(&self) -> Chart {
        match &self.rows[..] {
            [row] => self.histogram(row),
            _ => self.estimates(),
        }
    }

    fn histogram(&self, row: &Row) -> Chart {
        let titles = &self.simulation;
        let [mean, _, exact] = self.figures(row);
        let title = format!("{}: {}", self.rules.title, row.strategies.join(" against "));
        let note = format!(
            "{}, seed {}. {}: {mean} ({}: {exact})",
            count(self.games, "game"),
            self.seed,
            titles.mean_title,
            self.solved_title().to_lowercase()
        );
        let bars = ChartData::Bars(chart::histogram(&row.tally.counts));
        Chart::new(title, titles.measure_title, Axis::percent("Share of games"), bars).noted(note)
    }

    fn estimates(&self) -> Chart {
        let seat = self.varied;
        let heading = table::row("Strategy", ["Sample", "95% interval", self.solved_title()]);
        let estimated = |(row, best): (&Row, bool)| {
            let name = &row.strategies[seat];
            let marked = format!("{name}{}", if best { " (best)" } else { "" });
            let Estimate { mean, ci95 } = self.estimate(row, seat);
            EstimateRow {
                label: name.trim_start_matches(|letter: char| !letter.is_ascii_digit()).into(),
                mean,
                interval: ci95,
                exact: row.exact(seat),
                cells: table::row(marked, self.figures(row)),
            }
        };
        let plot = ChartData::Estimates(Estimates {
            heading,
            known: self.solved_title(),
            rows: self.marked().map(estimated).collect(),
        });
        let mut strategies = self.rows[0].strategies.clone();
        let series =
            strategies[seat].trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned()
                + "N";
        strategies[seat] = series.clone();
        let title = format!("{}: {}", self.rules.title, strategies.join(" against "));
        let up = self.about.scale.axis(&self.mean_title());
        Chart::new(title, &format!("N, in {series}"), up, plot).noted(format!(
            "{} each, seed {}",
            count(self.games, "game"),
            self.seed
        ))
    }
}

/// A sentence that says which of two `strategies` is better. `chance` is the first one's chance of
/// winning, averaged over both seats.
fn who_is_better(strategies: &[String], chance: f64) -> String {
    let verdict = if (chance - 0.5).abs() < 1e-12 {
        "neither is better: each wins 50%".into()
    } else {
        let better = &strategies[usize::from(chance < 0.5)];
        format!("{better} is better: it wins {}", percent(chance.max(1.0 - chance), 2))
    };
    format!("Moving first is an advantage. Over both seats, {verdict}.")
}
