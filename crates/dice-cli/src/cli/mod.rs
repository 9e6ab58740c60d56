//! From arguments to a command, and from its result to an exit status.

#[cfg(test)]
mod board_tests;
mod definition;
mod manual;

use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};
use dice_core::console::Answers;

use crate::bots::Outlets;
use crate::commands::{
    menu, odds, play, replay, resume, review, roll, simulate, sittings, stats, tournament,
};
use crate::console::arguments::{Usage, usage};
use crate::console::decoded::Decoded;
use crate::console::errors::Errors;
use crate::console::exits::Exits;
use crate::console::look::{Look, LookFlags, Surroundings};
use crate::console::notation::{self, Misread};
use crate::console::printer::Printer;
use crate::console::progress::Progress;
use crate::front::board::OpenWindow;
use crate::front::console::Console;
use crate::games;
use crate::record::folder::Folder;
use crate::run::Stores;
use crate::solutions::Solutions;

/// All that a run takes from the world outside.
pub struct Host {
    pub input: Box<dyn Read>,
    pub output: Box<dyn Write>,
    pub errors: Errors,
    pub surroundings: Surroundings,
    pub folder: Folder,
    pub exits: Exits,
    pub open_window: OpenWindow,
}

/// Runs the command line, which does not start with the program's name, and gives the exit status.
pub fn run(arguments: impl Iterator<Item = OsString>, host: Host) -> u8 {
    let errors = host.errors.clone();
    let Err(error) = start(arguments, host) else { return 0 };
    // Whoever was reading has all they want, as with `dice replay | head`.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return 0;
    }
    match error.downcast_ref::<clap::Error>() {
        Some(error) => error.to_string().lines().for_each(|line| errors.say(line)),
        None => errors.say(&format!("error: {error:#}")),
    }
    error
        .downcast_ref::<Misread>()
        .iter()
        .flat_map(|misread| &misread.pointer)
        .for_each(|line| errors.say(line));
    let misused = error.is::<Usage>() || error.is::<Misread>();
    if misused || error.is::<clap::Error>() { 2 } else { 1 }
}

fn start(arguments: impl Iterator<Item = OsString>, host: Host) -> Result<()> {
    let Host { input, mut output, errors, surroundings, folder, exits, open_window } = host;
    let dice = definition::dice().term_width(surroundings.width());
    let matches = match dice.try_get_matches_from(
        ["dice".into()].into_iter().chain(notation::with_minus_escaped(arguments.collect())),
    ) {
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
    let outlets = Outlets { errors: errors.clone(), exits: exits.clone() };
    let text = BufReader::new(Decoded::new(BufReader::new(input)));
    let mut console = Console {
        printer: Printer::new(look, output, errors),
        answers: Answers::new(Box::new(text), !surroundings.input_is_terminal),
        exits,
        open_window: surroundings.fits_board(&flags).then_some(open_window),
        forces_color: surroundings.forces_color(&flags),
        attended: surroundings.input_is_terminal && surroundings.output_is_terminal,
    };
    let result = dispatch(
        &matches,
        &mut console,
        &Stores { folder, solutions: Solutions::new(progress), outlets },
    );
    result.and(console.printer.flush().map_err(Into::into))
}

fn dispatch(matches: &ArgMatches, console: &mut Console, stores: &Stores) -> Result<()> {
    let menu: menu::Flags = parsed(matches)?;
    let Some((name, flags)) = matches.subcommand() else { return menu::run(menu, console, stores) };
    if menu != menu::Flags::default() {
        return Err(misplaced(name));
    }
    let printer = &mut console.printer;
    match (name, flags.subcommand()) {
        ("odds", Some((game, _))) if parsed::<odds::expression::Flags>(flags)?.any() => {
            Err(misplaced(&format!("odds {game}")))
        }
        ("odds", Some((game, flags))) => {
            odds::game::run(games::named(game)?, flags, printer, stores)
        }
        ("odds", None) => odds::expression::run(parsed(flags)?, printer),
        ("simulate", Some((game, flags))) => {
            simulate::run(games::named(game)?, flags, printer, stores)
        }
        ("tournament", Some((game, flags))) => {
            tournament::run(games::named(game)?, flags, printer, stores)
        }
        ("resume", _) => resume::run(parsed(flags)?, console, stores),
        ("replay", _) => replay::run(parsed(flags)?, console, stores),
        ("review", _) => review::run(parsed(flags)?, printer, stores),
        ("sittings", _) => sittings::run(parsed(flags)?, printer, stores),
        ("stats", _) => stats::run(parsed(flags)?, printer, stores),
        ("roll", _) => roll::run(parsed(flags)?, printer),
        ("completions", _) => manual::completions(parsed(flags)?, definition::dice(), printer),
        ("man", _) => manual::man(definition::dice(), printer),
        (game, _) => play::run(games::named(game)?, flags, console, stores),
    }
}

fn misplaced(command: &str) -> anyhow::Error {
    usage(format!("put the options after the command: dice {command} ..."))
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    Ok(T::from_arg_matches(matches)?)
}
