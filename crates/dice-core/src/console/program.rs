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

/// The seed that a program's arguments give, or with none a fresh one. Leave out the program's name.
///
/// # Errors
///
/// [`Stop::Arguments`], or [`Stop::Game`] if the system has no entropy to give.
pub fn seed_from(arguments: impl Iterator<Item = OsString>) -> Result<u64, Stop> {
    match &arguments.collect::<Vec<_>>()[..] {
        [] => Ok(Seeded::fresh_seed()?),
        [seed] => seed.to_string_lossy().trim().parse().map_err(|_| Stop::Arguments),
        _ => Err(Stop::Arguments),
    }
}

/// The status that a program ends with, after telling `errors` of any failure. The end of the input is
/// none, and nor is a closed pipe.
pub fn exit_status(played: Result<(), Stop>, mut errors: impl Write) -> ExitCode {
    match played {
        Ok(()) | Err(Stop::InputEnded) => ExitCode::SUCCESS,
        Err(Stop::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(stop) => {
            // If that fails too, there is nobody left to tell.
            let _ = writeln!(errors, "error: {stop}");
            ExitCode::from(if matches!(stop, Stop::Arguments) { 2 } else { 1 })
        }
    }
}
