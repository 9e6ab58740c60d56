//! What is the same in the `main` of every game: its one argument, and how it ends.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::{RollError, Seeded};

/// Why a dialogue stopped before its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// There are no more answers.
    #[error("the input has ended")]
    InputEnded,
    /// The input failed, or a line was too long.
    #[error("cannot read the answers: {0}")]
    Unreadable(io::Error),
    /// Piped answers went on and on without a move.
    #[error("1,000 answers in a row made no move")]
    NoMove,
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The program was given something else than a seed.
    #[error("the only argument is a seed, such as 42: a whole number from 0 to 2^64 - 1")]
    Arguments,
    /// The game refused a move, or the dice failed.
    #[error(transparent)]
    Game(Box<dyn Error + Send + Sync>),
}

impl From<RollError> for Stop {
    fn from(error: RollError) -> Self {
        Self::Game(error.into())
    }
}

/// Calls `play` with the seed that a program's `arguments` give, and gives the status to end with.
/// Leave out the program's name.
///
/// With no argument it picks a seed, and tells `errors` of it afterwards. It tells `errors` of a failure
/// too. The end of the input is none, and nor is a closed pipe.
pub fn run_with_seed(
    arguments: impl Iterator<Item = OsString>,
    mut errors: impl Write,
    play: impl FnOnce(u64) -> Result<(), Stop>,
) -> ExitCode {
    // If writing to `errors` fails, there is nobody left to tell.
    let played = match &arguments.collect::<Vec<_>>()[..] {
        [] => Seeded::fresh_seed().map_err(Stop::from).and_then(|seed| {
            let played = play(seed);
            let _ = writeln!(errors, "For the same dice again, give the seed {seed}.");
            played
        }),
        [seed] => seed.to_string_lossy().trim().parse().map_err(|_| Stop::Arguments).and_then(play),
        _ => Err(Stop::Arguments),
    };
    match played {
        Ok(()) | Err(Stop::InputEnded) => ExitCode::SUCCESS,
        Err(Stop::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(stop) => {
            let _ = writeln!(errors, "error: {stop}");
            ExitCode::from(if matches!(stop, Stop::Arguments) { 2 } else { 1 })
        }
    }
}
