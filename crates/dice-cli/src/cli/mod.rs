//! From arguments to a command, and from its result to an exit status.

mod definition;
mod manual;
mod minus;

use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};
use dice_core::text::Answers;

use crate::contract::Solutions;
use crate::games;
use crate::history::{rename, review, sittings, stats};
use crate::odds::notation::NotationError;
use crate::odds::{self, roll};
use crate::play::board::OpenWindow;
use crate::play::streams::Streams;
use crate::play::{menu, replay, resume, start, train};
use crate::plumbing::arguments::{UsageError, usage};
use crate::plumbing::decoded::DecodedReader;
use crate::plumbing::errors::ErrorStream;
use crate::plumbing::look::{Look, LookFlags, Surroundings};
use crate::plumbing::printer::Printer;
use crate::plumbing::progress::Progress;
use crate::plumbing::signal_cleanups::SignalCleanups;
use crate::sitting::record::folder::RecordFolder;
use crate::sitting::saved::Records;

/// All that a run takes from the world outside.
pub struct Host {
    pub input: Box<dyn Read>,
    pub output: Box<dyn Write>,
    pub errors: ErrorStream,
    pub surroundings: Surroundings,
    pub folder: RecordFolder,
    pub signal_cleanups: SignalCleanups,
    pub open_window: OpenWindow,
}

/// Runs the command line, which does not start with the program's name, and gives the exit status.
pub fn run(arguments: impl Iterator<Item = OsString>, host: Host) -> u8 {
    let errors = host.errors.clone();
    let Err(error) = parse_and_run(arguments, host) else { return 0 };
    // Whoever was reading has all they want, as with `dice replay | head`.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return 0;
    }
    match error.downcast_ref::<clap::Error>() {
        Some(error) => error.to_string().lines().for_each(|line| errors.say(line)),
        None => errors.say(&format!("error: {error:#}")),
    }
    error
        .downcast_ref::<NotationError>()
        .iter()
        .flat_map(|misread| &misread.pointer)
        .for_each(|line| errors.say(line));
    let misused = error.is::<UsageError>() || error.is::<NotationError>();
    if misused || error.is::<clap::Error>() { 2 } else { 1 }
}

fn parse_and_run(arguments: impl Iterator<Item = OsString>, host: Host) -> Result<()> {
    let Host { input, mut output, errors, surroundings, folder, signal_cleanups, open_window } =
        host;
    let dice = definition::dice().term_width(surroundings.width());
    let arguments = minus::escaped(arguments.collect(), &dice);
    let matches = match dice.try_get_matches_from(["dice".into()].into_iter().chain(arguments)) {
        Err(help) if !help.use_stderr() => return Ok(write!(output, "{help}")?),
        matches => matches?,
    };
    let flags: LookFlags = parsed(&matches)?;
    let look = Look::new(surroundings, &flags);
    let progress = if surroundings.errors_is_terminal && !flags.plain {
        Progress::on(errors.clone(), look)
    } else {
        Progress::default()
    };
    let text = BufReader::new(DecodedReader::new(BufReader::new(input)));
    let mut streams = Streams {
        printer: Printer::new(look, output, errors),
        answers: Answers::new(Box::new(text), !surroundings.input_is_terminal),
        signal_cleanups,
        open_window: surroundings.fits_board(&flags).then_some(open_window),
        forces_color: surroundings.forces_color(&flags),
        attended: surroundings.is_attended(),
    };
    let records = Records { folder, games: games::playable() };
    let result = dispatch(&matches, &mut streams, &records, &Solutions::new(progress));
    result.and(streams.printer.flush().map_err(Into::into))
}

fn dispatch(
    matches: &ArgMatches,
    streams: &mut Streams,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let menu: menu::Flags = parsed(matches)?;
    let Some((name, flags)) = matches.subcommand() else {
        return menu::run(menu, streams, records, solutions);
    };
    if menu != menu::Flags::default() {
        return Err(misplaced(name));
    }
    let bot_host = streams.bot_host();
    let printer = &mut streams.printer;
    match (name, flags.subcommand()) {
        ("odds", Some((game, _))) if parsed::<odds::expression::Flags>(flags)?.any() => {
            Err(misplaced(&format!("odds {game}")))
        }
        ("odds", None) => odds::expression::run(parsed(flags)?, &records.games, printer),
        ("odds", Some((game, flags))) => {
            (games::named(game)?.odds.run)(flags, printer, solutions, &bot_host)
        }
        ("simulate", Some((game, flags))) => {
            (games::named(game)?.simulate.run)(flags, printer, solutions, &bot_host)
        }
        ("tournament", Some((game, flags))) => {
            (games::named(game)?.tournament.run)(flags, printer, solutions, &bot_host)
        }
        ("resume", _) => resume::run(parsed(flags)?, streams, records, solutions),
        ("train", _) => train::run(parsed(flags)?, streams, records, solutions),
        ("replay", _) => replay::run(parsed(flags)?, streams, records, solutions),
        ("review", _) => review::run(parsed(flags)?, printer, records, solutions),
        ("sittings", _) => sittings::run(parsed(flags)?, printer, records, solutions),
        ("stats", _) => stats::run(parsed(flags)?, printer, records, solutions),
        ("rename", _) => rename::run(parsed(flags)?, printer, records),
        ("roll", _) => roll::run(parsed(flags)?, printer),
        ("completions", _) => manual::completions(parsed(flags)?, definition::dice(), printer),
        ("man", _) => manual::man(definition::dice(), printer),
        (game, _) => start::run(records.games.named(game)?, flags, streams, records, solutions),
    }
}

fn misplaced(command: &str) -> anyhow::Error {
    usage(format!("put the options after the command: dice {command} ..."))
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    Ok(T::from_arg_matches(matches)?)
}
