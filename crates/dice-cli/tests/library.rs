//! `dice_cli::transcript`, as another project uses it.

use std::io::Read;
use std::process::{Command, Stdio};

use dice_cli::transcript;

#[test]
fn it_gives_what_a_pipe_shows() {
    for (arguments, answers) in [
        (&["pig", "--seed", "1"][..], &["r", "hint", "oops", "h"][..]),
        (&["--seed", "1"], &["21", "y", "n"]),
        (&["yahtzee", "--rolls", "1 2 3 4 5"], &["1"]),
        (&["pig", "--goal", "0"], &[]),
        (&["odds", "pig", "--help"], &[]),
    ] {
        let input = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&input, answers.join("\n")).unwrap();
        let (mut console, sink) = std::io::pipe().unwrap();
        let mut dice = Command::new(env!("CARGO_BIN_EXE_dice"))
            .args(arguments)
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::from(input.reopen().unwrap()))
            .stdout(sink.try_clone().unwrap())
            .stderr(sink)
            .spawn()
            .unwrap();
        let mut shown = String::new();
        console.read_to_string(&mut shown).unwrap();
        assert_eq!(
            dice.wait().unwrap().code(),
            Some(dice_cli::run(arguments, answers).status.into())
        );
        assert_eq!(transcript(arguments, answers), shown);
    }
}

/// Setting a variable is not safe among threads, so this test runs itself in a new process.
#[test]
fn it_reads_no_setting_and_no_saved_sitting() {
    if std::env::var_os("CLICOLOR_FORCE").is_none() {
        let output = Command::new(std::env::current_exe().unwrap())
            .arg("it_reads_no_setting")
            .envs([("CLICOLOR_FORCE", "1"), ("COLUMNS", "30")])
            .env("DICE_HOME", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1"))
            .output()
            .unwrap();
        return assert!(
            String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"),
            "{output:?}"
        );
    }
    assert!(transcript(&["21"], &["n"]).starts_with(game_twentyone::words::WELCOME));
    assert!(transcript(&["--help"], &[]).lines().any(|line| line.len() > 70));
    for command in ["replay", "stats"] {
        assert!(transcript(&[command], &[]).starts_with("error: there is no folder of saved"));
    }
}
