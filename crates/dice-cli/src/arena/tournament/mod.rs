//! `dice tournament`: strategies and bots, ranked, with what each gives up.

mod judging;
mod report;
mod text;

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, FromArgMatches};

use super::bots::{Bot, BotFlags, BotHost, Bots, ClassFlags};
use super::compete::Compete;
use super::contest::Contest;
use super::entrant::Entrant;
use super::sampling::{CHECK_GAMES, SampleFlags, Sampler};
use crate::contract::{About, GameSetup, Rules, Solutions};
use crate::plumbing::arguments::{as_usage_error, words};
use crate::plumbing::format::{Format, FormatFlags};
use crate::plumbing::phrases::{count, grouped, join};
use crate::plumbing::printer::Printer;
use report::{Failure, Grade};

/// The most entrants in a tournament. In Pig each meets every other, so the work grows with the
/// square of their number.
const MOST_ENTRANTS: usize = 200;

#[derive(Args)]
#[group(id = "tournament")]
struct Flags {
    #[command(flatten)]
    class: ClassFlags,
    #[command(flatten)]
    bots: BotFlags,
    #[command(flatten)]
    sample: SampleFlags,
    #[command(flatten)]
    format: FormatFlags,
}

pub fn flags<G: GameSetup<State: Compete>>(command: Command) -> Command {
    let about = G::ABOUT;
    let series = about.strategies.iter().find(|family| family.numbers.is_some());
    let range = series.map(|family| format!(", a range such as {}2..5", family.name));
    let help = format!(
        "The entrants: {}{}, or the names of bots",
        join(about.strategies, ", "),
        range.unwrap_or_default()
    );
    let players = Arg::new("players").long("players").value_name("S,S,...").value_delimiter(',');
    let players = players.action(ArgAction::Append).help(help);
    let who = ArgGroup::new("entrants").args(["players", "class"]).multiple(true).required(true);
    let command = G::augment_args(command.arg(players).group(who));
    let games = format!(
        "The games that grade an entrant which cannot be solved [default: {}]; a bot's check takes at most {CHECK_GAMES}",
        grouped(G::State::ARENA.grading_games)
    );
    Flags::augment_args(command).mut_arg("games", |arg| arg.help(games))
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
    let mut bots = Bots::new(&flags.bots, &rules, bot_host)?;
    let named = words(matches, "players").unwrap_or_default();
    bots.mention_unseated(&named, &bot_host.errors);
    let class = bots.add_class(&flags.class, MOST_ENTRANTS, &flags.bots, &rules, bot_host)?;
    let entrants = entrants(about, class, &named, &bots).map_err(as_usage_error)?;

    let sampler = &Sampler::new(&flags.sample)?;
    let opening = setup.opening(*about.seats.start())?;
    let report = judging::run(&Contest { about, opening, sampler, solutions }, &entrants)?;
    match flags.format.get() {
        Format::Json => report.json(&rules, printer)?,
        Format::Csv => report.csv(&about.scale, printer)?,
        Format::Text => {
            let mut page = printer.page();
            text::draw(&report, &rules, G::State::ARENA.mean_title, &mut page);
            printer.show(page)?;
        }
    }
    if !matches!(flags.format.get(), Format::Text) {
        for why in report.grades.iter().filter_map(Grade::unsteadiness) {
            printer.warn(&format!("warning: {why}"))?;
        }
    }
    let failed = &report.failed;
    let is_on_screen = matches!(flags.format.get(), Format::Text) && printer.look.rich;
    for Failure { message, .. } in failed.iter().filter(|_| !is_on_screen) {
        printer.warn(&format!("error: {message}"))?;
    }
    ensure!(failed.is_empty(), "{} could not be ranked", count(failed.len() as u64, "bot"));
    Ok(())
}

/// The tournament's entrants, each once: the bots of `--class`, and then those that `--players`
/// names.
fn entrants(
    about: &About,
    class: Vec<Arc<Bot>>,
    named: &[&str],
    bots: &Bots,
) -> Result<Vec<Entrant>> {
    let mut entrants: Vec<_> = class.into_iter().map(Entrant::Bot).collect();
    for word in named {
        for entrant in Entrant::named(word, about.strategies, bots)? {
            if entrants.iter().all(|other| other.to_string() != entrant.to_string()) {
                entrants.push(entrant);
            }
            ensure!(entrants.len() <= MOST_ENTRANTS, "the limit is {MOST_ENTRANTS} entrants");
        }
    }
    Ok(entrants)
}
