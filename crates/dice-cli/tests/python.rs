//! The example bot. Rust alone is enough to run the tests, so without `python3` these are listed
//! as ignored. Where `CI` is set they fail instead.

use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Failed, Trial};

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");

fn main() -> ExitCode {
    let missing = Command::new("python3").arg("--version").output().is_err();
    let ignored = missing && std::env::var_os("CI").is_none();
    let trials = [Trial::test("the_example_bot_plays_its_games", the_example_bot_plays_its_games)];
    let trials = trials.map(|trial| trial.with_kind("needs python3").with_ignored_flag(ignored));
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}

fn the_example_bot_plays_its_games() -> Result<(), Failed> {
    let output = Command::new("python3").args([BOT, env!("CARGO_BIN_EXE_dice")]).output()?;
    assert!(output.status.success(), "{output:?}");
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), "The bot won 9 of 10 games.");
    Ok(())
}
