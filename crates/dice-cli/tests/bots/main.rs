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
    libtest_mimic::run(&Arguments::from_args(), tests.iter().map(trial).collect()).exit_code()
}
