//! Plays Pig against the computer. The one argument, if there is one, is the seed.

use std::io::{IsTerminal, stderr, stdin, stdout};
use std::process::ExitCode;

use game_pig::Seeded;
use game_pig::console::{Console, exit_status, seed_from};
use game_pig::dialogue::{self, Computer};

fn main() -> ExitCode {
    let mut console = Console::new(stdin().lock(), stdout()).echoing(!stdin().is_terminal());
    let played = seed_from(std::env::args_os().skip(1)).and_then(|seed| {
        dialogue::play(&mut console, &mut Seeded::new(seed), &mut Computer::new(seed))
    });
    exit_status(played, stderr())
}
