//! Ten times the games, or the files, should cost at most about ten times the time and memory.

mod measure;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use measure::{Cost, compare, dice, once};

/// Records `games` games of the `sitting`, by a player who always takes the first choice.
fn record(sitting: &str, path: &Path, mut games: u32) {
    let mut command = dice(&format!("{sitting} --json --record"));
    let mut child = command.arg(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = child.stdin.take().unwrap();
    for event in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        let Some((_, choices)) = event.split_once(r#""choices":[""#) else { continue };
        let first = choices.split('"').next().unwrap();
        games -= u32::from(first == "yes");
        writeln!(answers, "{}", if games > 0 { first } else { "no" }).unwrap();
    }
    assert!(child.wait().unwrap().success());
}

/// Runs `dice` with the sittings in `home`.
fn at_home(arguments: &str, home: &Path) -> impl FnMut() -> Cost + use<> {
    let mut command = dice(arguments);
    command.env("DICE_HOME", home).stdin(Stdio::null()).stderr(Stdio::null());
    move || once(&mut command)
}

/// The time until the menu is drawn on a terminal.
#[cfg(unix)]
fn menu(home: &Path) -> std::time::Duration {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_dice"));
    command.env("DICE_HOME", home);
    command.env("TERM", "xterm");
    let start = std::time::Instant::now();
    let mut child = terminal.slave.spawn_command(command).unwrap();
    // The first `q` is in the menu's question.
    let mut screen = BufReader::new(terminal.master.try_clone_reader().unwrap());
    screen.read_until(b'q', &mut Vec::new()).unwrap();
    let time = start.elapsed();
    child.kill().unwrap();
    time
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let long = |games: u32| {
        let path = folder.path().join(format!("{games}-games"));
        record("pig --goal 12 --seed 1", &path, games);
        path
    };
    let run = |arguments: &str, path: &Path| {
        let mut command = dice(arguments);
        command.arg(path).stderr(Stdio::null());
        move || once(&mut command)
    };
    let (large, small) = (long(100_000), long(10_000));
    for command in ["replay", "resume", "review --json", "stats"] {
        compare(
            &format!("{command}: 100,000 games / 10,000"),
            run(command, &large),
            run(command, &small),
        );
    }
    let many = |files: u32| {
        let path = folder.path().join(format!("{files}-files"));
        fs::create_dir(&path).unwrap();
        // Each has a name of its own, since a copy counts once.
        let game = include_str!("../tests/fixtures/v1/pig.jsonl");
        for file in 0..files {
            let own = game.replacen("\"human\"", &format!("\"human:{file}\""), 1);
            fs::write(path.join(format!("{file}.jsonl")), own).unwrap();
        }
        path
    };
    let (large, small) = (many(10_000), many(1_000));
    for command in ["stats --csv", "resume"] {
        let title = format!("{command}: 10,000 finished sittings / 1,000");
        compare(&title, at_home(command, &large), at_home(command, &small));
    }
    #[cfg(unix)]
    println!("the menu, with 10,000 sittings: {:.0?}", (0..5).map(|_| menu(&large)).min().unwrap());

    let home = folder.path().join("scorecards");
    fs::create_dir(&home).unwrap();
    for seed in 0..10 {
        let sitting = format!("scorecard --opponent optimal --seed {seed}");
        record(&sitting, &home.join(format!("{seed}.jsonl")), 30);
    }
    for command in ["stats", "train --seed 1"] {
        let title = format!("{command}: 300 scorecard games / the solve");
        compare(&title, at_home(command, &home), at_home("odds scorecard", &home));
    }
}
