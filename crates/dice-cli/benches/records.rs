//! Ten times the games, or the files, should cost at most about ten times the time and memory.

mod measure;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use measure::{compare, dice, once};

/// Records `games` games of Pig to 12, by a player who never holds.
fn record(path: &Path, mut games: u32) {
    let mut command = dice("pig --goal 12 --seed 1 --json --record");
    let mut child = command.arg(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = child.stdin.take().unwrap();
    for event in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if event.contains(r#""choices":["yes""#) {
            games -= 1;
            answers.write_all(if games > 0 { b"y\n" } else { b"n\n" }).unwrap();
        } else if event.contains(r#""choices""#) {
            answers.write_all(b"r\n").unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let long = |games: u32| {
        let path = folder.path().join(format!("{games}-games"));
        record(&path, games);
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
        for file in 0..files {
            let mut copy = File::create(path.join(format!("{file}.jsonl"))).unwrap();
            copy.write_all(include_bytes!("../tests/fixtures/v1/pig.jsonl")).unwrap();
        }
        path
    };
    compare("stats: 10,000 files / 1,000", run("stats", &many(10_000)), run("stats", &many(1_000)));
}
