//! `dice simulate`: many games, set beside the exact answer.

mod report;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::batches::Sample;
use super::bots::{BotFlags, BotHost, Bots};
use super::compete::Compete;
use super::contest::{Contest, Contestant};
use super::entrant::Entrant;
use super::sampling::{SampleFlags, Sampler};
use crate::contract::{About, GameSetup, Rules, Solutions};
use crate::plumbing::arguments::{as_usage_error, words};
use crate::plumbing::chart::PlotFlag;
use crate::plumbing::format::FormatFlags;
use crate::plumbing::phrases::grouped;
use crate::plumbing::phrases::join;
use crate::plumbing::printer::Printer;
use report::{Report, Row};

/// The default of `--games`.
const GAMES: u64 = 100_000;
/// The default of `--games` when a bot must be started afresh for each game, which is slow.
const REAL_GAMES: u64 = 1000;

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
    let [usual, real] = [GAMES, REAL_GAMES].map(grouped);
    let help = format!(
        "The games to play, up to 1e12 [default: {usual}, or {real} for a bot that is not steady]"
    );
    Flags::augment_args(G::augment_args(command.arg(strategies)))
        .mut_arg("games", |games| games.help(help))
}

pub fn run<G: GameSetup<State: Compete>>(
    matches: &ArgMatches,
    printer: &mut Printer,
    solutions: &Solutions,
    bot_host: &BotHost,
) -> Result<()> {
    let about = G::ABOUT;
    let flags = Flags::from_arg_matches(matches)?;
    let setup = G::from_arg_matches(matches)?;
    let rules = Rules::of(setup);
    let named = words(matches, "players").or(words(matches, "strategy")).unwrap_or_default();
    let bots = Bots::new(&flags.bots, &rules, bot_host)?;
    let Lineup { tables, varied } = Lineup::new(about, &named, &bots).map_err(as_usage_error)?;
    rules.opening_for(tables[0].iter().map(Entrant::builtin)).map_err(as_usage_error)?;
    bots.mention_unseated(&named, &bot_host.errors);
    let sampler = &Sampler::new(&flags.sample)?;
    let opening = setup.opening(tables[0].len())?;
    let contest = &Contest { about, opening, sampler, solutions };
    let field = enter(contest, &tables)?;
    let unsteady: Vec<_> = field.values().filter_map(Contestant::unsteadiness).collect();
    for why in &unsteady {
        printer.warn(&format!("warning: {why}"))?;
        printer.warn("It plays real games, each from a fresh start.")?;
    }
    let sample = sampler.sample(if unsteady.is_empty() { GAMES } else { REAL_GAMES });
    let tables: Vec<Vec<_>> = tables
        .iter()
        .map(|table| table.iter().map(|who| &field[&who.to_string()]).collect())
        .collect();
    let rows = play(contest, &tables, sample)?;
    let check = field.values().find_map(Contestant::check);
    let both_seats = if check.is_none() { over_both_seats(contest, &tables, &rows)? } else { None };
    let Sample { games, seed } = sample;
    let simulation = &G::State::ARENA;
    let report =
        Report { about, simulation, rules: &rules, rows, varied, games, seed, both_seats, check };
    flags.plot.save_and(|| Ok(report.chart()), || report.print(flags.format.get(), printer))
}

/// Makes every entrant at any of the `tables` ready to play, and returns them by name.
fn enter<S: Compete>(
    contest: &Contest<S>,
    tables: &[Vec<Entrant>],
) -> Result<BTreeMap<String, Contestant<S>>> {
    let mut field = BTreeMap::new();
    for table in tables {
        for who in table {
            // Only a built-in strategy can vary, so a bot has the same seats at every table.
            if let Entry::Vacant(place) = field.entry(who.to_string()) {
                let seats: Vec<_> = (0..table.len())
                    .filter(|&seat| table[seat].to_string() == *place.key())
                    .collect();
                place.insert(contest.enter(who, &seats)?);
            }
        }
    }
    Ok(field)
}

/// The exact chance that the first of two different built-in strategies wins, if each moves first
/// equally often. `None` for any other line-up.
fn over_both_seats<S: Compete>(
    contest: &Contest<S>,
    tables: &[Vec<&Contestant<S>>],
    rows: &[Row],
) -> Result<Option<f64>> {
    let ([table], [Row { exact: Some(moving_first), .. }]) = (tables, rows) else {
        return Ok(None);
    };
    let moving_second = match table[..] {
        [first, second] if first.name != second.name => contest.solve(&[second, first])?,
        _ => None,
    };
    Ok(moving_second.map(|moving_second| (moving_first.wins[0] + moving_second.wins[1]) / 2.0))
}

fn play<S: Compete>(
    contest: &Contest<S>,
    tables: &[Vec<&Contestant<S>>],
    sample: Sample,
) -> Result<Vec<Row>> {
    let task = contest.solutions.progress.start("Playing");
    let mut rows = Vec::new();
    for (done, table) in tables.iter().enumerate() {
        let show = |share| task.show((done as f64 + share) / tables.len() as f64);
        let strategies: Vec<_> = table.iter().map(|who| who.name.clone()).collect();
        let tally = contest.play(table, contest.sampler.sampling(sample, &show));
        let tally = tally.with_context(|| strategies.join(","))?;
        rows.push(Row { strategies, tally, exact: contest.solve(table)? });
    }
    Ok(rows)
}

/// Who plays whom, as the flags ask. There is one table, or one for each strategy of a range.
struct Lineup {
    /// Each table's entrants, one to a seat.
    tables: Vec<Vec<Entrant>>,
    /// The seat whose strategy differs between the tables.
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
