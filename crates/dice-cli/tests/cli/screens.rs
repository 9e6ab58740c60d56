//! Snapshots of a terminal. After a change, run `cargo xtask transcripts`.

use crate::harness::Home;
use crate::pty::{DOWN, ENTER, RIGHT, board, typed};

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
    let home = Home::new();
    let mut terminal = board(&home, "dice scorecard --players Ann,Bo --real-dice");
    // Both have three boxes left.
    for turn in [
        "11234 ones",
        "11134 ones",
        "22245 twos",
        "22345 twos",
        "33312 threes",
        "44412 fours",
        "44413 fours",
        "55512 fives",
        "55523 fives",
        "66651 3k",
        "66631 3k",
        "22333 fh",
        "12356 4k",
        "12346 ss",
        "33444 fh",
        "12356 ls",
        "23451 ss",
        "12356 yahtzee",
        "12246 yahtzee",
        "66662 sixes",
        "63465",
    ] {
        terminal.enter(turn);
    }
    terminal.press("\t");
    terminal.frame_with("23.4%");
    while !terminal.lines().contains("% to win") {
        terminal.frame_with("");
    }
    snapshot("picture", &coloured(terminal.screen()));
}

/// The screen, with an escape code wherever its style changes.
fn coloured(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let mut text = String::new();
    for row in 0..rows {
        let mut last = String::from("0");
        for cell in (0..columns).filter_map(|column| screen.cell(row, column)) {
            let mut style = String::from("0");
            let effects =
                [(cell.bold(), 1), (cell.italic(), 3), (cell.underline(), 4), (cell.inverse(), 7)];
            style.extend(
                effects.iter().filter(|effect| effect.0).map(|effect| format!(";{}", effect.1)),
            );
            if let vt100::Color::Idx(colour) = cell.fgcolor() {
                style += &format!(";38;5;{colour}");
            }
            if let vt100::Color::Idx(colour) = cell.bgcolor() {
                style += &format!(";48;5;{colour}");
            }
            if style != last {
                text += &format!("\x1b[{style}m");
            }
            text += if cell.has_contents() { cell.contents() } else { " " };
            last = style;
        }
        text = format!("{}\x1b[0m\n", text.trim_end_matches(' '));
    }
    text
}

/// A board after these keys: at 80 by 24, and at 40 by 20 without UTF-8.
fn boards(name: &str, command: &str, keys: &[&str]) {
    let frames = ["", "COLUMNS=40 LINES=20 LC_ALL=C"]
        .map(|window| board(&Home::new(), &format!("{window} dice {command}")).play(keys));
    snapshot(&format!("board-{name}"), &format!("$ dice {command}\n{}", frames.join("----\n")));
}

const EIGHT: &str = "Ann,李小龙,human,Wolfeschlegelsteinhausen,Zoë";

#[test]
fn boards_of_every_game() {
    boards("yahtzee", "yahtzee --seed 42", &[ENTER, "\t"]);
    boards("pig", "pig --seed 42", &[ENTER, ENTER, RIGHT, ENTER]);
    boards("twentyone", "21 --seed 42", &[ENTER]);
    boards("scorecard", "scorecard --opponent greedy --seed 42", &[" ", ENTER, DOWN, ENTER, " "]);
    boards("menu", "--seed 1", &[DOWN]);
}

#[test]
fn boards_with_eight_seats() {
    boards(
        "pig-eight",
        &format!("pig --players coin,hold-at-20,coin,{EIGHT} --seed 42"),
        &[RIGHT, ENTER],
    );
    boards(
        "scorecard-eight",
        &format!("scorecard --players greedy,greedy,greedy,{EIGHT} --seed 42"),
        &[DOWN, ENTER],
    );
}

#[test]
fn menu() {
    let answers = ["2", "fair", "hint", "q", "q"];
    snapshot(
        "terminal-menu",
        &shown(&Home::new(), 80, "NO_COLOR=1 LINES=0 dice --seed 42", &answers),
    );
}

#[test]
fn narrow_ascii() {
    let command = "TERM=dumb dice yahtzee --seed 1 --rolls '5 5 2 4 1 5 5 5'";
    snapshot("terminal-narrow-ascii", &shown(&Home::new(), 40, command, &["hint", "5", "n"]));
}

#[test]
fn a_report_has_the_same_words_and_figures_on_a_terminal_and_in_a_pipe() {
    let home = Home::new();
    // A terminal wraps lines, and draws with other characters.
    let words = |text: &str| -> Vec<String> {
        let words = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
        words.map(String::from).collect()
    };
    for report in [
        "stats pig.jsonl yahtzee.jsonl twentyone.jsonl",
        "review pig.jsonl",
        "odds pig --goal 20",
        "simulate pig --goal 20 --games 100 --seed 1",
        "tournament pig --goal 20 --players coin,hold-at-5",
        "tournament twentyone --players stand-at-12,optimal",
    ] {
        let on_terminal =
            typed(&home, &format!("COLUMNS=80 NO_COLOR=1 dice {report}"), &[] as &[&str]);
        assert_eq!(words(&on_terminal), words(&home.run(report, "").out), "{report}");
    }
}

#[test]
fn review() {
    snapshot("terminal-review", &shown(&Home::new(), 80, "NO_COLOR=1 dice review pig.jsonl", &[]));
}

#[test]
fn two_humans() {
    let home = Home::new();
    let command = "NO_COLOR=1 LINES=0 dice pig --players human:Ann,human:Bo --goal 10 --seed 1 --rolls '3 4 5 6'";
    let played = shown(&home, 80, command, &["h", "h", "r", "n"]);
    let reviewed = home.run("review", "").out;
    snapshot("terminal-two-humans", &format!("{played}\n$ dice review\n{reviewed}"));
}
