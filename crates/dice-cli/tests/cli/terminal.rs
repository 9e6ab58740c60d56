//! What only a terminal gets.

use crate::harness::Home;
use crate::pty::{Terminal, typed};

const YAHTZEE: &str = "yahtzee --seed 1 --rolls '5 5 2 4 1 5 5 5'";

#[test]
fn plain_prints_what_a_pipe_gets() {
    let home = Home::new();
    let shown = typed(&home, &format!("dice {YAHTZEE} --plain"), &["hint", "5", "n"]);
    assert_eq!(shown, home.run(YAHTZEE, "hint\n5\nn\n").out);
}

#[test]
fn each_setting_gets_only_what_it_can_show() {
    for (setting, flag, escapes, unicode) in [
        ("", "", true, true),
        ("NO_COLOR=1", "", false, true),
        ("NO_COLOR=1", "--color always", true, true),
        ("", "--color never", false, true),
        ("CLICOLOR=0", "", false, true),
        ("TERM=dumb", "", false, false),
        ("TERM=dumb CI=true", "", false, false),
        ("TERM=dumb CLICOLOR_FORCE=1", "", true, false),
        ("LC_ALL=C", "", true, false),
    ] {
        let shown = typed(&Home::new(), &format!("{setting} dice {YAHTZEE} {flag}"), &["5", "n"]);
        assert_eq!(
            (shown.contains('\x1b'), !shown.is_ascii()),
            (escapes, unicode),
            "{setting}{flag}"
        );
        assert_eq!(
            (shown.matches("held").count(), shown.matches("hint, help, undo or quit").count()),
            (2, 1)
        );
        assert!(shown.contains("Luck +9.09") && shown.lines().last().unwrap().contains("Seed: 1"));
    }
}

#[test]
fn everything_fits_40_columns() {
    let home = Home::new();
    for (command, answers) in [
        (YAHTZEE, &["help", "hint", "oops", "5", "n"][..]),
        (
            "pig --goal 9 --tutor --rolls '4 6' --players 'human:Wolfeschlegelsteinhausen,coin'",
            &["hint", "h", "r", "n"],
        ),
        ("--seed 1", &["3", "y", "hint", "n", "2", "q", "q"]),
        ("odds pig", &[]),
        ("odds yahtzee", &[]),
        ("odds 21", &[]),
        ("simulate 21 --games 100", &[]),
        ("simulate pig --players coin,hold-at-9..11 --games 100", &[]),
        ("review pig.jsonl", &[]),
        ("stats .", &[]),
    ] {
        let shown = typed(&home, &format!("NO_COLOR=1 COLUMNS=40 dice {command}"), answers);
        assert!(
            shown
                .split(['\n', '\r'])
                .all(|line| line.chars().count() <= 40 || line.starts_with("dice re")),
            "{shown}"
        );
    }
}

#[test]
fn ctrl_c_loses_nothing_and_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "dice 21 --seed 987654");
    let settings = terminal.master.get_termios();
    terminal.answer("y\n");
    terminal.answer("\x03");
    let (shown, status) = terminal.finish();
    assert!(!status.success() && terminal.master.get_termios() == settings);
    assert!(shown[shown.rfind('\x1b').unwrap()..].starts_with("\x1b[0m"));

    let offered = typed(&home, "dice", &["resume", "q", "q"]);
    assert!(offered.contains("unfinished game of Twenty-one") && !offered.contains("987654"));
    assert!(!typed(&home, "dice replay", &[""; 0]).contains("987654"));
    assert!(typed(&home, "dice resume", &["n"]).contains("Seed: 987654"));
    assert_eq!(home.run("replay", ""), home.run("21 --seed 987654", "y\nn\n"));
    assert!(!typed(&home, "dice", &["q"]).contains("unfinished"));
}

#[test]
fn the_menu_offers_three_opponents() {
    for (answer, strategy) in [("1", "coin"), ("fair", "hold-at-20"), ("Perfect", "optimal")] {
        let home = Home::new();
        typed(&home, "dice --seed 42", &["pig", answer, "q", "q"]);
        assert_eq!(home.run("replay --json", "").events("start")[0]["players"][1], strategy);
    }
}

#[test]
fn saving_can_be_turned_off_and_may_fail() {
    let home = Home::new();
    typed(&home, &format!("dice {YAHTZEE} --no-record"), &["5", "n"]);
    assert!(!home.path("saved").exists());
    home.write("saved", "a file, not a folder");
    let shown = typed(&home, &format!("dice {YAHTZEE}"), &["5", "n"]);
    assert_eq!(shown.matches("not being saved").count(), 1);
    assert!(shown.contains("You got a yahtzee") && !shown.contains("Saved."));
}

#[test]
fn a_long_run_shows_progress_without_escape_codes() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "TERM=dumb dice simulate pig --games 1e12");
    terminal.read_until(|text| text.contains("\rPlaying") && text.ends_with("0%"));
    terminal.press("\x03");
    let (shown, _) = terminal.finish();
    assert!(shown.contains("Playing ...") && !shown.contains('\x1b'));
}
