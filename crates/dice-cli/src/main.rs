//! `dice`, in Rust: Yahtzee, Pig and twenty-one for the terminal, with exact odds.
//!
//! `docs/architecture.md` maps the modules.

mod analysis;
mod commands;
mod game;
mod games;
mod record;
mod sitting;
mod text;
mod ui;

use std::io;
use std::process::ExitCode;

use text::arguments::Usage;

fn main() -> ExitCode {
    let Err(error) = commands::run() else { return ExitCode::SUCCESS };
    // Whoever was reading has all they want, as with `dice replay | head`.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        error.to_string().lines().for_each(ui::screen::complain);
    } else {
        ui::screen::complain(&format!("error: {error:#}"));
    }
    ExitCode::from(if error.is::<Usage>() || error.is::<clap::Error>() { 2 } else { 1 })
}
