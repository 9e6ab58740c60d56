//! What only a terminal gets.

use crate::harness::Home;
use crate::pty::{Terminal, typed};
use crate::said;

const YAHTZEE: &str = "yahtzee --seed 1 --rolls '5 5 2 4 1 5 5 5'";

#[test]
fn plain_prints_what_a_pipe_gets() {
    let home = Home::new();
    let shown = typed(&home, &format!("dice {YAHTZEE} --plain"), &["hint", "5", "n"]);
    assert_eq!(shown, home.run(YAHTZEE, "hint\n5\nn\n").out);
}

#[test]
fn a_piped_game_shows_its_seed_on_a_terminal_unless_that_tells_of_hidden_dice() {
    let home = Home::new();
    let piped = |game: &str| {
        let mut terminal = Terminal::shell(&home);
        terminal.press(&format!("echo 5 | dice {game} > shown; exit\n"));
        terminal.finish().0
    };
    let said = piped("yahtzee");
    let seed = said.split_once("Seed: ").unwrap().1.split_whitespace().next().unwrap();
    assert_eq!(home.run(&format!("yahtzee --seed {seed}"), "5\n").out, home.read("shown"));
    for game in ["yahtzee --seed 1", "twentyone", "yahtzee --record game"] {
        assert!(!piped(game).contains("Seed"), "{game}");
    }
    assert!(!home.run("yahtzee", "5\n").err.contains("Seed"));
}

#[test]
fn these_settings_keep_the_line_dialogue() {
    for (setting, flag, escapes) in [
        ("LINES=0 COLUMNS=0", "", false),
        ("TERM=", "", false),
        ("TERM=dumb", "", false),
        ("TERM=dumb CI=true", "", false),
        ("TERM=dumb CLICOLOR_FORCE=1", "", true),
    ] {
        let shown = typed(&Home::new(), &format!("{setting} dice {YAHTZEE} {flag}"), &["5", "n"]);
        assert_eq!((shown.contains('\x1b'), shown.is_ascii()), (escapes, true), "{setting}{flag}");
        assert_eq!(shown.matches("hint, help, undo or quit").count(), 1);
        assert!(shown.contains("dice review") && shown.lines().last().unwrap().contains("Seed: 1"));
    }
}

#[test]
fn piped_answers_get_the_line_dialogue_without_colour() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home);
    terminal.press("echo n | dice 21; exit\n");
    let shown = terminal.finish().0;
    let game = &shown
        [shown.find(game_twentyone::words::WELCOME).unwrap() - 2..shown.find("Seed").unwrap()];
    assert!(game.contains(said::GAME_OVER) && !game.contains('\x1b'), "{game:?}");
}

#[test]
fn the_tutor_also_minds_the_chance_of_losing() {
    let warns = |rolls: &str, answers: &[&str]| {
        let sitting = format!("pig --tutor --no-record --rolls '{rolls} 1 1 2'");
        let piped = Home::new().run(&sitting, answers.join("\n")).out;
        [typed(&Home::new(), &format!("NO_COLOR=1 LINES=0 dice {sitting}"), answers), piped]
            .map(|shown| shown.contains("Tutor"))
    };
    assert_eq!(warns("4", &["h", "q"]), [true, true]);
    assert_eq!(warns("6 6 6", &["r", "r", "r", "q"]), [false, false]);
}

#[test]
fn figures_read_well() {
    let home = Home::new();
    let shown = |command: &str, answers: &[&str]| {
        typed(&home, &format!("NO_COLOR=1 LINES=0 dice {command}"), answers)
    };
    let lost = shown("pig --goal 5 --players Ann,hold-at-9 --rolls '1 6' --record lost", &["n"]);
    assert!(lost.contains(&said::pig_roll("Ann", 0, 1)));
    let chart = shown("review lost", &[]);
    assert!(
        chart.lines().any(|line| line.trim().starts_with("0%") && line.ends_with("▁▁▁")),
        "{chart}"
    );
    home.run("pig --goal 1 --seed 1 --record many", "y\n".repeat(2999) + "n\n").says("PIG!");
    assert!(shown("stats many", &[]).contains("  3,000  "));
}

#[test]
fn the_menu_resumes_without_a_tutor_where_there_can_be_none() {
    let home = Home::new();
    typed(
        &home,
        "NO_COLOR=1 LINES=0 dice pig --players human,coin,coin,coin --seed 42",
        &["r", "q"],
    );
    let shown = typed(&home, "NO_COLOR=1 LINES=0 dice --tutor", &["resume", "r", "q", "q"]);
    assert!(shown.contains("There is no tutor") && shown.contains(&said::pig_roll("You", 7, 6)));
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
        ("scorecard --opponent greedy", &["help", "hint", "chance", "card", "q"]),
        ("odds scorecard", &[]),
        ("odds pig", &[]),
        ("odds yahtzee", &[]),
        ("odds 21", &[]),
        ("simulate 21 --games 100", &[]),
        ("simulate pig --players coin,hold-at-9..11 --games 100", &[]),
        ("review pig.jsonl", &[]),
        ("stats .", &[]),
    ] {
        let shown = typed(&home, &format!("TERM=dumb COLUMNS=40 dice {command}"), answers);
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
    let mut terminal = Terminal::start(&home, "NO_COLOR=1 LINES=0 dice 21 --seed 987654");
    let settings = terminal.master.get_termios();
    terminal.answer("y\n");
    terminal.answer("\x03");
    let (shown, status) = terminal.finish();
    assert!(!status.success() && terminal.master.get_termios() == settings);
    assert!(!shown.contains("987654"));

    let offered = typed(&home, "NO_COLOR=1 LINES=0 dice", &["resume", "q", "q"]);
    assert!(offered.contains("unfinished game of Twenty-one") && !offered.contains("987654"));
    assert!(!typed(&home, "NO_COLOR=1 dice replay", &[""; 0]).contains("987654"));
    assert!(typed(&home, "NO_COLOR=1 LINES=0 dice resume", &["n"]).contains("Seed: 987654"));
    assert_eq!(home.run("replay", ""), home.run("21 --seed 987654", "y\nn\n"));
    assert!(!typed(&home, "NO_COLOR=1 LINES=0 dice", &["q"]).contains("unfinished"));
}

#[test]
fn the_menu_offers_three_opponents() {
    for (answer, strategy) in [("1", "coin"), ("fair", "hold-at-20"), ("Perfect", "optimal")] {
        let home = Home::new();
        typed(&home, "NO_COLOR=1 LINES=0 dice --seed 42", &["pig", answer, "q", "q"]);
        assert_eq!(home.run("replay --json", "").events("start")[0]["players"][1], strategy);
    }
}

#[test]
fn saving_can_be_turned_off_and_may_fail() {
    let home = Home::new();
    typed(&home, &format!("NO_COLOR=1 LINES=0 dice {YAHTZEE} --no-record"), &["5", "n"]);
    assert!(!home.path("saved").exists());
    home.write("saved", "a file, not a folder");
    let shown = typed(&home, &format!("NO_COLOR=1 LINES=0 dice {YAHTZEE}"), &["5", "n"]);
    assert_eq!(shown.matches("not being saved").count(), 1);
    assert!(shown.contains(&said::five_alike("You", 5, 2)) && !shown.contains("Saved."));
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

#[test]
fn results_list_people_by_wins_whatever_the_letter_case() {
    let home = Home::new();
    for (file, players) in [("a", "Al,human:mum"), ("b", "Al,human:Mum"), ("c", "Al,Zed")] {
        let dice = if file == "c" { "6\nn" } else { "1\n5\nn" };
        home.run(&format!("pig --goal 5 --players {players} --real-dice --record {file}"), dice);
    }
    let shown = home.run("stats a b c", "").out;
    let results = shown.split_once("Results").unwrap().1.lines();
    let rows: Vec<Vec<_>> = results.map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[2][..8], ["Mum", "2", "2", "0", "0", "WW", "-", "5"], "{shown}");
    assert_eq!(rows[3][..8], ["Al", "3", "1", "2", "0", "LLW", "-", "6"], "{shown}");
    home.run("review a --player MUM", "").says("mum won");
}

#[test]
fn a_high_score_has_the_local_date_on_which_its_sitting_began() {
    let home = Home::new();
    let name = "2026-03-01T023000.000Z-scorecard-1.jsonl";
    home.write(name, home.read("scorecard.jsonl"));
    for (zone, date) in [("UTC0", "2026-03-01"), ("EST5", "2026-02-28")] {
        let shown = typed(&home, &format!("NO_COLOR=1 TZ={zone} dice stats {name}"), &[""; 0]);
        assert!(
            shown.contains(&format!("153  {date}")) && !shown.contains("Best result"),
            "{shown}"
        );
    }
}
