//! The commands. Each is written once, for any game.

mod console;
mod definition;
mod entry;
mod manual;
mod menu;
mod odds;
mod play;
mod replay;
mod resume;
mod review;
mod roll;
mod simulate;
mod stats;

use std::io::Write;

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};

use crate::text::arguments::usage;
use crate::ui::look::{Look, LookFlags};
use crate::ui::progress;
use console::Console;
use entry::Entry;

pub fn run() -> Result<()> {
    let matches = match definition::dice().try_get_matches() {
        Err(help) if !help.use_stderr() => return Ok(write!(std::io::stdout(), "{help}")?),
        matches => matches?,
    };
    let flags: LookFlags = parsed(&matches)?;
    let look = Look::detect(&flags);
    if !flags.plain {
        progress::enable(look);
    }
    let mut console = Console::new(look);
    let result = dispatch(&matches, &mut console);
    result.and(console.screen.flush().map_err(Into::into))
}

fn dispatch(matches: &ArgMatches, console: &mut Console) -> Result<()> {
    let menu: menu::Flags = parsed(matches)?;
    let Some((name, flags)) = matches.subcommand() else { return menu::run(menu, console) };
    if menu != menu::Flags::default() {
        return Err(usage(format!("put the options after the command: dice {name} ...")));
    }
    match (name, flags.subcommand()) {
        ("odds", Some((game, flags))) => (Entry::named(game)?.odds)(flags, &mut console.screen),
        ("simulate", Some((game, flags))) => {
            (Entry::named(game)?.simulate)(flags, &mut console.screen)
        }
        ("resume", _) => resume::run(parsed(flags)?, console),
        ("replay", _) => replay::run(parsed(flags)?, console),
        ("review", _) => review::run(parsed(flags)?, console),
        ("stats", _) => stats::run(parsed(flags)?, &mut console.screen),
        ("roll", _) => roll::run(parsed(flags)?, &mut console.screen),
        ("completions", _) => manual::completions(parsed(flags)?, &mut console.screen),
        ("man", _) => manual::man(&mut console.screen),
        (game, _) => (Entry::named(game)?.play)(flags, console),
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    Ok(T::from_arg_matches(matches)?)
}
