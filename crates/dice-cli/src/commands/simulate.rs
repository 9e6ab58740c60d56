//! `dice simulate`: many games, set beside the exact answer.

use anyhow::{Context, Result};
use serde_json::json;

use super::definition::TableFlags;
use crate::analysis::interval::{Estimate, estimate};
use crate::analysis::sample::{Tally, sample};
use crate::game::{Contest, Game, Lineup};
use crate::sitting::dice::seed_or_fresh;
use crate::sitting::json::merged;
use crate::text::arguments::{usage, whole};
use crate::text::phrases::{count, grouped, join, percent};
use crate::ui::look::Tone;
use crate::ui::progress::Progress;
use crate::ui::screen::Screen;
use crate::ui::{chart, table};

#[derive(clap::Args)]
#[group(id = "simulate")]
pub struct Flags {
    /// The games to play, up to 1e12
    #[arg(long, value_name = "N", default_value = "100_000", value_parser = whole(1..=1_000_000_000_000_u64))]
    games: u64,
    /// Draw the sample of this seed
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    /// The threads to use, up to 1,024 [default: one a core]
    #[arg(long, value_name = "N", value_parser = whole(1..=1024_u16))]
    threads: Option<u16>,
    #[command(flatten)]
    format: TableFlags,
}

/// One contest's results.
struct Row {
    strategies: Vec<String>,
    tally: Tally,
    estimate: Estimate,
    exact: Option<f64>,
}

struct Report<G: Game> {
    lineup: Lineup<G::Contest>,
    rows: Vec<Row>,
    games: u64,
    seed: u64,
}

pub fn run<G: Game>(game_flags: G::Flags, flags: Flags, screen: &mut Screen) -> Result<()> {
    let lineup = G::lineup(game_flags).map_err(usage)?;
    let (games, seed) = (flags.games, seed_or_fresh(flags.seed)?);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(flags.threads.map_or(0, usize::from));
    let threads = threads.build().context("cannot start the threads")?;
    let (mut rows, progress) = (Vec::new(), Progress::new("Playing"));
    for contest in &lineup.contests {
        let show =
            |share| progress.show((rows.len() as f64 + share) / lineup.contests.len() as f64);
        let strategies = contest.strategies();
        let tally = threads
            .install(|| sample(contest, games, seed, show))
            .with_context(|| strategies.join(","))?;
        rows.push(Row {
            strategies,
            estimate: estimate(&tally, G::UNIT),
            tally,
            exact: contest.exact()?,
        });
    }
    drop(progress);
    let report = Report::<G> { lineup, rows, games, seed };
    match &report.rows[..] {
        _ if flags.format.output.json => report.json(screen),
        _ if flags.format.csv => report.csv(screen),
        [row] => report.single(row, screen),
        _ => report.table(screen),
    }
}

impl<G: Game> Report<G> {
    /// Each row, and whether it is the best for the seat that varies. Exact values decide if known.
    fn marked(&self) -> impl Iterator<Item = (&Row, bool)> {
        let seat = self.lineup.varied;
        let merit = |row: &Row| match row.exact {
            Some(exact) if seat == 0 => G::UNIT.gain(exact, 0.0),
            Some(exact) => -exact,
            None => row.tally.won(seat) as f64,
        };
        let better = |best: usize, next| {
            if merit(&self.rows[next]) > merit(&self.rows[best]) + 1e-12 { next } else { best }
        };
        let best = (0..self.rows.len()).fold(0, better);
        self.rows.iter().enumerate().map(move |(index, row)| (row, index == best))
    }

    fn wins(&self, row: &Row) -> Vec<u64> {
        (0..self.lineup.seats.len()).map(|seat| row.tally.won(seat)).collect()
    }

    fn json(&self, screen: &mut Screen) -> Result<()> {
        for (row, best) in self.marked() {
            let counts = row.tally.counts.iter().enumerate().filter(|(_, count)| **count > 0);
            let histogram: Vec<_> =
                counts.map(|(value, count)| json!({"value": value, "count": count})).collect();
            let figures = json!({
                "strategies": row.strategies, "games": self.games, "seed": self.seed, "mean": row.estimate.mean,
                "ci95": row.estimate.ci95, "exact": row.exact, "wins": self.wins(row), "best": best, "histogram": histogram,
            });
            screen.json(&merged(
                merged(json!({"game": G::ABOUT.name}), self.lineup.terms.1.clone()),
                figures,
            ))?;
        }
        Ok(())
    }

    fn csv(&self, screen: &mut Screen) -> Result<()> {
        let wins: String =
            (0..self.lineup.seats.len()).map(|seat| format!(",wins_{seat}")).collect();
        screen.row(&format!("strategies,games,seed,mean,ci95_low,ci95_high,exact,best{wins}"))?;
        for (row, best) in self.marked() {
            let Estimate { mean, ci95: [low, high] } = row.estimate;
            let figures = join(
                [Some(mean), Some(low), Some(high), row.exact]
                    .map(|x| join(x.map(|x| json!(x)), "")),
                ",",
            );
            let wins: String = self.wins(row).iter().map(|wins| format!(",{wins}")).collect();
            screen.row(&format!(
                "{},{},{},{figures},{best}{wins}",
                row.strategies.join(" "),
                self.games,
                self.seed
            ))?;
        }
        Ok(())
    }

    /// The mean, the interval and the exact value, in enough decimals to show the interval.
    fn figures(&self, row: &Row) -> [String; 3] {
        let show = |value| G::UNIT.show(value, (self.games.ilog10() as usize / 2).max(2));
        [
            show(row.estimate.mean),
            join(row.estimate.ci95.map(show), " to "),
            row.exact.map_or("unknown".into(), show),
        ]
    }

    fn heading(&self, strategies: &[String], each: &str, screen: &mut Screen) -> Result<()> {
        screen.prose(
            Tone::Strong,
            &format!("{}: {}", self.lineup.terms.0, strategies.join(" against ")),
        )?;
        screen.prose(
            Tone::Plain,
            &format!("{}{each}, seed {}", count(self.games, "game"), self.seed),
        )?;
        Ok(screen.gap()?)
    }

    fn single(&self, row: &Row, screen: &mut Screen) -> Result<()> {
        self.heading(&row.strategies, "", screen)?;
        let [mean, interval, exact] = self.figures(row);
        screen.prose(
            Tone::Plain,
            &format!("{}: {mean}\n95% interval: {interval}\nExact: {exact}", G::MEAN),
        )?;
        screen.gap()?;
        if !self.lineup.seats.is_empty() {
            let seats = self.lineup.seats.iter().map(String::as_str).zip(self.wins(row));
            let winners =
                seats.chain([("Nobody", row.tally.ties())].into_iter().filter(|ties| ties.1 > 0));
            let mut rows = vec![table::row("Winner", ["Games", "Share"])];
            rows.extend(winners.map(|(name, wins)| {
                table::row(name, [grouped(wins), percent(wins as f64 / self.games as f64, 2)])
            }));
            table::draw(screen, &rows)?;
            screen.gap()?;
        }
        screen.prose(Tone::Plain, &format!("{}:", G::MEASURE))?;
        Ok(chart::histogram(screen, &row.tally.counts)?)
    }

    fn table(&self, screen: &mut Screen) -> Result<()> {
        let seat = self.lineup.varied;
        let mut strategies = self.rows[0].strategies.clone();
        strategies[seat] = "each strategy below".into();
        self.heading(&strategies, " each", screen)?;
        screen.prose(Tone::Plain, &format!("{}:", G::MEAN))?;
        // The mean is the first seat's, so a later seat gets a column for its own wins.
        let own = |cell: String| (seat > 0).then_some(cell);
        let titles = ["Sample", "95% interval", "Exact"].map(String::from);
        let mut rows = vec![table::row(
            "Strategy",
            titles.into_iter().chain(own(format!("Seat {} wins", seat + 1))),
        )];
        for (row, best) in self.marked() {
            let label = format!("{}{}", row.strategies[seat], if best { " (best)" } else { "" });
            let share = percent(row.tally.won(seat) as f64 / self.games as f64, 2);
            rows.push(table::row(label, self.figures(row).into_iter().chain(own(share))));
        }
        Ok(table::draw(screen, &rows)?)
    }
}
