//! What is the same in the `main` of every game: its one argument, and how it ends.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::{RollError, Seeded};

const HELP: &str = "Plays the game, as its assignment asks. Type quit to leave.

Arguments:
  SEED, --seed SEED  Deal the same dice as before: a whole number, such as 42
  -h, --help         Print this

For hints, undo, saved games and other rules, play with the program `dice`.";

/// Why a dialogue stopped before its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// There are no more answers.
    #[error("the input has ended")]
    InputEnded,
    /// The player has typed `quit`.
    #[error("the player has left")]
    Quit,
    /// The input failed, or a line was too long.
    #[error("cannot read the answers: {0}")]
    Unreadable(io::Error),
    /// Piped answers went on and on without a move.
    #[error("1,000 answers in a row made no move")]
    NoMove,
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The program was given something other than a seed.
    #[error(
        "the only argument is a seed, as in 42 or --seed 42: a whole number from 0 to 2^64 - 1"
    )]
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

/// Calls `play` with the seed that a program's `arguments` give, and returns the exit status.
/// `arguments` must not include the program's name. With `--help` it prints the help to `output`
/// instead.
///
/// With no argument it picks a seed, and writes that to `errors` after the game. A failure is
/// written there too. `quit`, the end of the input and a closed pipe are not failures.
pub fn run_with_seed(
    arguments: impl Iterator<Item = OsString>,
    mut output: impl Write,
    mut errors: impl Write,
    play: impl FnOnce(u64) -> Result<(), Stop>,
) -> ExitCode {
    let arguments: Vec<String> = arguments.map(|word| word.to_string_lossy().into()).collect();
    // If writing to `errors` fails, there is nobody left to tell.
    let played = match arguments.iter().map(|word| word.trim()).collect::<Vec<_>>()[..] {
        [] => Seeded::fresh_seed().map_err(Stop::from).and_then(|seed| {
            let played = play(seed);
            let _ = writeln!(errors, "For the same dice again, give the seed {seed}.");
            played
        }),
        ["-h" | "--help"] => writeln!(output, "{HELP}").map_err(Stop::from),
        [seed] | ["--seed", seed] => {
            seed.trim_start_matches("--seed=").parse().map_err(|_| Stop::Arguments).and_then(play)
        }
        _ => Err(Stop::Arguments),
    };
    match played {
        Ok(()) | Err(Stop::InputEnded | Stop::Quit) => ExitCode::SUCCESS,
        Err(Stop::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(stop) => {
            let _ = writeln!(errors, "error: {stop}");
            ExitCode::from(if matches!(stop, Stop::Arguments) { 2 } else { 1 })
        }
    }
}
