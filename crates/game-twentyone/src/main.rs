//! Plays twenty-one. The one argument, if there is one, is the seed.

use std::io::{IsTerminal, stderr, stdin, stdout};
use std::process::ExitCode;

use game_twentyone::console::{Console, run_with_seed};
use game_twentyone::{Seeded, dialogue};

fn main() -> ExitCode {
    let mut console = Console::new(stdin().lock(), stdout()).echoing(!stdin().is_terminal());
    run_with_seed(std::env::args_os().skip(1), stdout(), stderr(), |seed| {
        dialogue::play(&mut console, &mut Seeded::new(seed))
    })
}
