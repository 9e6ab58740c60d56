//! `dice simulate`: many games, set beside the exact answer.

mod report;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::batches::Sample;
use super::bots::{BotFlags, Bots, Outlets};
use super::compete::Compete;
use super::contest::Contest;
use super::entrant::Entrant;
use super::sampling::{SampleFlags, Sampler, again_if_unsteady, games_help};
use crate::console::arguments::{as_usage_error, words};
use crate::console::chart::PlotFlag;
use crate::console::format::FormatFlags;
use crate::console::phrases::join;
use crate::console::printer::Printer;
use crate::contract::{About, GameSetup, Solutions, erased};
use report::{Report, Row};

/// The default of `--games`.
const GAMES: u64 = 100_000;

#[derive(Args)]
#[group(id = "simulate")]
struct Flags {
    #[command(flatten)]
    sample: SampleFlags,
    #[command(flatten)]
    bots: BotFlags,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    plot: PlotFlag,
}

pub fn flags<G: GameSetup<State: Compete>>(command: Command) -> Command {
    let about = G::ABOUT;
    let names = format!("{}, or a --bot", join(about.strategies, ", "));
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
    Flags::augment_args(G::augment_args(command.arg(strategies)))
        .mut_arg("games", |games| games.help(games_help(GAMES)))
}

pub fn run<G: GameSetup<State: Compete>>(
    matches: &ArgMatches,
    printer: &mut Printer,
    solutions: &Solutions,
    outlets: &Outlets,
) -> Result<()> {
    let about = G::ABOUT;
    let flags = Flags::from_arg_matches(matches)?;
    let rules = erased::<G>().rules(matches)?;
    let named = words(matches, "players").or(words(matches, "strategy")).unwrap_or_default();
    let bots = Bots::new(&flags.bots, &rules, outlets)?;
    let Lineup { tables, varied } = Lineup::new(about, &named, &bots).map_err(as_usage_error)?;
    rules.opening_for(tables[0].iter().map(Entrant::builtin)).map_err(as_usage_error)?;
    bots.mention_unseated(&named, &outlets.errors);
    let sampler = Sampler::new(&flags.sample, GAMES)?;

    let mut contest = Contest::new(G::from_arg_matches(matches)?.opening(tables[0].len())?);
    // Only a built-in strategy can vary, so every table has the same bots.
    let first = &tables[0];
    enter(&mut contest, first, solutions)?;
    // Real games can take long, so the reason for them comes first if it is known.
    let already_unsteady = !first.iter().all(Entrant::is_steady);
    bots.mention_unsteady(&outlets.errors);
    let rows = again_if_unsteady(first, || play(&mut contest, &tables, &sampler, solutions))?;
    if !already_unsteady {
        bots.mention_unsteady(&outlets.errors);
    }
    let Sample { games, seed } = sampler.sample(first);
    let both_seats = over_both_seats(&mut contest, &tables, &rows, solutions)?;
    let simulation = &G::State::SIMULATION;
    let report = Report { about, simulation, rules: &rules, rows, varied, games, seed, both_seats };
    flags.plot.save_and(|| Ok(report.chart()), || report.print(flags.format.get(), printer))
}

/// For two different built-in strategies: the first one's exact chance, if each moves first equally often.
fn over_both_seats(
    contest: &mut Contest<impl Compete>,
    tables: &[Vec<Entrant>],
    rows: &[Row],
    solutions: &Solutions,
) -> Result<Option<f64>> {
    let ([table], [Row { exact: Some(moving_first), .. }]) = (tables, rows) else {
        return Ok(None);
    };
    let [Entrant::Builtin(first), Entrant::Builtin(second)] = table[..] else { return Ok(None) };
    if first == second {
        return Ok(None);
    }
    let swapped = [second, first].map(Entrant::Builtin);
    enter(contest, &swapped, solutions)?;
    let moving_second = contest.exact(&swapped, solutions)?;
    Ok(moving_second.map(|moving_second| (moving_first.wins[0] + moving_second.wins[1]) / 2.0))
}

fn enter(
    contest: &mut Contest<impl Compete>,
    table: &[Entrant],
    solutions: &Solutions,
) -> Result<()> {
    table.iter().enumerate().try_for_each(|(seat, entrant)| contest.enter(entrant, seat, solutions))
}

fn play(
    contest: &mut Contest<impl Compete>,
    tables: &[Vec<Entrant>],
    sampler: &Sampler,
    solutions: &Solutions,
) -> Result<Vec<Row>> {
    let task = solutions.progress.start("Playing");
    let mut rows = Vec::new();
    for (done, table) in tables.iter().enumerate() {
        enter(contest, table, solutions)?;
        let show = |share| task.show((done as f64 + share) / tables.len() as f64);
        let sampling = sampler.sampling(sampler.sample(table), &show);
        rows.push(Row {
            strategies: table.iter().map(Entrant::to_string).collect(),
            tally: contest.play(table, sampling).with_context(|| join(table, ","))?,
            exact: contest.exact(table, solutions)?,
        });
    }
    Ok(rows)
}

/// The contests that the flags ask for: several if a strategy is a range.
struct Lineup {
    /// Each contest's strategies, one a seat.
    tables: Vec<Vec<Entrant>>,
    /// The seat whose strategy differs between them.
    varied: usize,
}

impl Lineup {
    fn new(about: &About, named: &[&str], bots: &Bots) -> Result<Self> {
        let read = |word: &&str| Entrant::named(word, about.strategies, bots);
        let seats = named.iter().map(read).collect::<Result<Vec<_>>>()?;
        let mut ranges = (0..seats.len()).filter(|&seat| seats[seat].len() > 1);
        let varied = ranges.next().unwrap_or(0);
        ensure!(ranges.next().is_none(), "only one strategy may be a range");
        let table = |strategy: &Entrant| {
            let mut table: Vec<Entrant> = seats.iter().map(|range| range[0].clone()).collect();
            table[varied] = strategy.clone();
            table
        };
        Ok(Self { tables: seats[varied].iter().map(table).collect(), varied })
    }
}
