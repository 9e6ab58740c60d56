//! Bots, and their grades. This program is also each bot, so it has no `#[test]`, whose runner
//! would print among the bot's answers. A test that is left out of its file's list is warned of as
//! dead code.

/// Lists the tests of a file.
macro_rules! tests {
    ($($test:ident,)*) => {
        pub const TESTS: &[(&str, fn())] = &[$((stringify!($test), $test)),*];
    };
}

mod bot;
mod class;
mod grades;
#[expect(dead_code, reason = "the tests in `cli` use the rest")]
#[path = "../cli/harness.rs"]
mod harness;
mod protocol;
mod unsteady;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

fn main() -> ExitCode {
    if let [_, flag, path] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == bot::AS_BOT
    {
        bot::play(path);
        return ExitCode::SUCCESS;
    }
    let trial = |&(name, test): &(&str, fn())| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    let tests = [unsteady::TESTS, grades::TESTS, protocol::TESTS, class::TESTS].concat();
    let mut arguments = Arguments::from_args();
    // These tests often wait for a bot, so twice as many can run as there are cores.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    arguments.test_threads.get_or_insert(2 * cores);
    libtest_mimic::run(&arguments, tests.iter().map(trial).collect()).exit_code()
}
