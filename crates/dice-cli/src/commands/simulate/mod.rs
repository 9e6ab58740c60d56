//! `dice simulate`: many games, set beside the exact answer.

mod report;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::{FormatFlags, words};
use crate::analysis::interval::estimate;
use crate::analysis::sample::sample;
use crate::contract::{About, Game, Source, Stock};
use crate::run::Stores;
use crate::sitting::dice::seed_or_fresh;
use crate::sitting::table::check_seats;
use crate::text::arguments::{misuse, whole};
use crate::text::phrases::{either, join};
use crate::ui::chart::PlotFlag;
use crate::ui::screen::Screen;
use report::{Report, Row};

#[derive(Args)]
#[group(id = "simulate")]
struct Flags {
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
    format: FormatFlags,
    #[command(flatten)]
    plot: PlotFlag,
}

pub fn flags(game: &dyn Game, command: Command) -> Command {
    let about = game.about();
    let names = either(about.strategies);
    let series = about.strategies.iter().find(|family| family.numbers.is_some());
    let range = series.map(|family| format!("; one may be a range such as {}2..5", family.name));
    let range = range.unwrap_or_default();
    let strategies = match (about.seats.start(), about.seats.end()) {
        (1, _) => Arg::new("strategy")
            .long("strategy")
            .value_name("S")
            .default_value("optimal")
            .help(format!("Who plays: {names}{range}")),
        (fewest, most) => Arg::new("players")
            .long("players")
            .value_name("S,S,...")
            .value_delimiter(',')
            .action(ArgAction::Append)
            .default_value("optimal,optimal")
            .help(format!("{fewest} to {most} seats, each {names}{range}")),
    };
    Flags::augment_args(game.rule_flags(command.arg(strategies)))
}

pub fn run(
    game: &dyn Game,
    matches: &ArgMatches,
    screen: &mut Screen,
    stores: &Stores,
) -> Result<()> {
    let about = game.about();
    let flags = Flags::from_arg_matches(matches)?;
    let rules = game.rules(Source::Flags(matches))?;
    let named = words(matches, "players").or(words(matches, "strategy")).unwrap_or_default();
    let Lineup { tables, varied } = Lineup::new(about, &named).map_err(misuse)?;
    let seed = seed_or_fresh(flags.seed)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(flags.threads.map_or(0, usize::from));
    let threads = threads.build().context("cannot start the threads")?;

    let task = stores.solutions.progress.start("Playing");
    let mut rows = Vec::new();
    for (done, strategies) in tables.iter().enumerate() {
        let contest = rules.contest(strategies, &stores.solutions).map_err(misuse)?;
        let show = |share| task.show((done as f64 + share) / tables.len() as f64);
        let tally = threads.install(|| sample(&*contest, flags.games, seed, show));
        let tally = tally.with_context(|| join(strategies, ","))?;
        rows.push(Row {
            strategies: strategies.iter().map(Stock::to_string).collect(),
            estimate: estimate(&tally, &about.scale.spread),
            tally,
            exact: contest.exact(&stores.solutions)?,
        });
    }
    drop(task);
    let report = Report { about, rules: &*rules, rows, varied, games: flags.games, seed };
    flags.plot.save_and(|| Ok(report.chart()), || report.print(flags.format.get(), screen))
}

/// The contests that the flags ask for: several if a strategy is a range.
struct Lineup {
    /// Each contest's strategies, one a seat.
    tables: Vec<Vec<Stock>>,
    /// The seat whose strategy differs between them.
    varied: usize,
}

impl Lineup {
    fn new(about: &About, named: &[&str]) -> Result<Self> {
        check_seats(about, named.len())?;
        let read = |word: &&str| {
            Stock::ranged(word, about.strategies)
                .unwrap_or_else(|| Err(anyhow!("expected {}", either(about.strategies))))
                .with_context(|| format!("`{word}` is not a strategy"))
        };
        let seats = named.iter().map(read).collect::<Result<Vec<_>>>()?;
        let mut ranges = (0..seats.len()).filter(|&seat| seats[seat].len() > 1);
        let varied = ranges.next().unwrap_or(0);
        ensure!(ranges.next().is_none(), "only one strategy may be a range");
        let table = |&strategy| {
            let mut table: Vec<Stock> = seats.iter().map(|range| range[0]).collect();
            table[varied] = strategy;
            table
        };
        Ok(Self { tables: seats[varied].iter().map(table).collect(), varied })
    }
}
