//! Snapshots of the console, one for each file in `tests/cases`.
//!
//! A case is a few shell lines: `dice ...`, `printf '%s\n' ANSWERS | dice ...` or `cat FILE`.
//! With `COLUMNS=N` before `dice`, the answers are typed on a terminal that wide. Lines that start
//! with `#` are comments. After a change, run `cargo xtask transcripts`.

use std::fs;
use std::io::{Read, Write};

use crate::harness::{Home, tests_folder};
use crate::pty::typed;

fn transcript(home: &Home, line: &str) -> String {
    if let Some(file) = line.strip_prefix("cat ") {
        return format!("$ {line}\n{}", home.read(file));
    }
    let (printf, command) = line.split_once(" | ").unwrap_or(("", line));
    let answers: Vec<String> = shlex::split(printf).unwrap().into_iter().skip(2).collect();
    if command.starts_with("COLUMNS=") {
        let shown = typed(home, command, &answers).replace('\x1b', "␛");
        return format!("$ {}\n{shown}", command.split_once(' ').unwrap().1);
    }
    // One pipe for both streams keeps them in the order that a console shows.
    let (mut console, sink) = std::io::pipe().unwrap();
    let arguments = command.strip_prefix("dice").unwrap();
    let mut child =
        home.command(arguments).stdout(sink.try_clone().unwrap()).stderr(sink).spawn().unwrap();
    let input: String = answers.iter().map(|answer| format!("{answer}\n")).collect();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let mut text = format!("$ {line}\n");
    console.read_to_string(&mut text).unwrap();
    match child.wait().unwrap().code().unwrap() {
        0 => text,
        status => format!("{text}[exit status {status}]\n"),
    }
}

#[test]
fn cases_match_their_snapshots() {
    for case in
        fs::read_dir(tests_folder().join("cases")).unwrap().map(|entry| entry.unwrap().path())
    {
        let (home, lines) = (Home::new(), fs::read_to_string(&case).unwrap());
        let commands = lines.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let text = commands.map(|line| transcript(&home, line)).collect::<Vec<_>>().join("\n");
        let name = case.file_stem().unwrap().to_str().unwrap();
        insta::with_settings!(
            {snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true},
            { insta::assert_snapshot!(name, text) }
        );
    }
}

/// These four were written apart from the program, so nothing regenerates them.
#[test]
fn the_reference_runs_come_out_line_for_line() {
    for name in ["yahtzee", "pig", "twentyone-win", "twentyone-both-bust"] {
        let expected =
            fs::read_to_string(tests_folder().join(format!("reference/{name}.txt"))).unwrap();
        assert_eq!(transcript(&Home::new(), &expected.lines().next().unwrap()[2..]), expected);
    }
}
