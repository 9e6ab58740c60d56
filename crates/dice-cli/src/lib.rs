//! `dice-cli`, in Rust: the `dice` command, and a way to snapshot what it prints.
//!
#![doc = include_str!("../README.md")]

// A module imports only from those below it in this list. `docs/architecture.md` describes them,
// and `tests/layers.rs` checks the rule.
mod cli;

mod games;

mod play;

mod history;

mod odds;

mod arena;

mod sitting;

mod contract;

mod plumbing;

use std::process::ExitCode;

pub use dice_core::console::Fit;
use dice_core::console::Script;

use cli::Host;
use plumbing::errors::ErrorStream;
use plumbing::look::Surroundings;
use plumbing::shared_buffer::SharedBuffer;
use plumbing::signal_cleanups::SignalCleanups;

/// Runs `dice` with the arguments, streams and environment of this process.
pub fn main() -> ExitCode {
    let surroundings = Surroundings::detect();
    let host = Host {
        input: Box::new(std::io::stdin()),
        // Windows consoles need anstream to switch colour on.
        output: Box::new(anstream::AutoStream::always(std::io::stdout())),
        errors: ErrorStream::new(std::io::stderr()),
        surroundings,
        signal_cleanups: SignalCleanups::of_process(),
        folder: sitting::record::folder::RecordFolder::detect(),
        open_window: Box::new(play::board::open_terminal),
    };
    ExitCode::from(cli::run(std::env::args_os().skip(1), host))
}

/// What a pipe would show of `dice` with these arguments, given one answer a line.
///
/// Warnings and errors are included, each in its place. It reads no terminal, no colour setting
/// and no file but those that `arguments` name, so it is safe in parallel tests.
///
/// ```
/// let shown = dice_cli::transcript(&["twentyone", "--rolls", "1 2 5 6"], &["y", "n"]);
/// assert!(shown.starts_with(game_twentyone::words::WELCOME) && shown.contains("11"));
/// ```
pub fn transcript(arguments: &[&str], answers: &[&str]) -> String {
    run(arguments, answers).transcript
}

/// How a [`run`] went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// All that was printed, with warnings and errors in their places, as [`transcript`] gives it.
    pub transcript: String,
    /// The exit status: 0, or 2 for bad arguments, or 1 for any other failure.
    pub status: u8,
    /// Whether the answers were just enough. The status is 0 if they ran out or were left over.
    pub fit: Fit,
}

/// Runs `dice` with these arguments and answers, and returns its [`transcript`], its exit status
/// and how well the answers fitted.
///
/// ```
/// assert_eq!(dice_cli::run(&["pig", "--goal", "0"], &[]).status, 2);
/// assert_eq!(dice_cli::run(&["21", "--seed", "3"], &["y"]).fit, dice_cli::Fit::RanOut);
/// ```
pub fn run(arguments: &[&str], answers: &[&str]) -> Run {
    let shared_buffer = SharedBuffer::default();
    let script = Script::new(answers);
    let host = Host {
        input: Box::new(script.clone()),
        output: Box::new(shared_buffer.clone()),
        errors: ErrorStream::new(shared_buffer.clone()),
        surroundings: Surroundings::default(),
        folder: Default::default(),
        signal_cleanups: SignalCleanups::default(),
        open_window: Box::new(|_, _| Err(std::io::ErrorKind::Unsupported.into())),
    };
    let status = cli::run(arguments.iter().map(Into::into), host);
    Run { transcript: shared_buffer.take(), status, fit: script.fit() }
}
