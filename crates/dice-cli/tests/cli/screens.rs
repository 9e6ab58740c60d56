//! Snapshots of a terminal. After a change, run `cargo xtask transcripts`.

use crate::harness::Home;
use crate::pty::typed;

fn snapshot(name: &str, shown: &str) {
    insta::with_settings!(
        {snapshot_path => "../screens", prepend_module_to_snapshot => false, omit_expression => true},
        { insta::assert_snapshot!(name, shown.replace('\x1b', "␛")) }
    );
}

/// `command`, and what it shows in a window of this many columns.
fn shown(home: &Home, columns: u16, command: &str, answers: &[&str]) -> String {
    let shown = typed(home, &format!("COLUMNS={columns} {command}"), answers);
    // A saved sitting is named after the time.
    let folder = home.path("saved").display().to_string();
    let lines = shown.lines().map(|line| {
        line.split_once(&folder).map_or(line.into(), |(command, _)| format!("{command}FILE"))
    });
    format!("$ {command}\n{}\n", lines.collect::<Vec<String>>().join("\n"))
}

#[test]
fn the_readme_picture() {
    snapshot("picture", &shown(&Home::new(), 80, "dice yahtzee --seed 931", &["hint", "5", "n"]));
}

#[test]
fn menu() {
    let answers = ["2", "fair", "hint", "q", "q"];
    snapshot("terminal-menu", &shown(&Home::new(), 80, "NO_COLOR=1 dice --seed 42", &answers));
}

#[test]
fn narrow_ascii() {
    let command = "TERM=dumb dice yahtzee --seed 1 --rolls '5 5 2 4 1 5 5 5'";
    snapshot("terminal-narrow-ascii", &shown(&Home::new(), 40, command, &["hint", "5", "n"]));
}

#[test]
fn review() {
    snapshot("terminal-review", &shown(&Home::new(), 80, "NO_COLOR=1 dice review pig.jsonl", &[]));
}

#[test]
fn two_humans() {
    let home = Home::new();
    let command =
        "NO_COLOR=1 dice pig --players human:Ann,human:Bo --goal 10 --seed 1 --rolls '3 4 5 6'";
    let played = shown(&home, 80, command, &["h", "h", "r", "n"]);
    let reviewed = home.run("review", "").out;
    snapshot("terminal-two-humans", &format!("{played}\n$ dice review\n{reviewed}"));
}
