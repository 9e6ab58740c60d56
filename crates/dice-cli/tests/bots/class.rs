//! A folder of bots, graded by one command.

use crate::bot::command;
use crate::grades::standing;
use crate::harness::{Home, Run, assert_close, number};

tests![
    every_file_has_a_row_with_its_grade_or_its_fault,
    a_name_that_is_taken_keeps_its_extension,
    a_class_can_play_any_game,
    a_file_name_stays_text_in_the_report,
    a_bot_that_is_stuck_holds_up_nobody,
    a_folder_with_nothing_to_enter_is_an_error,
];

/// A folder `class`, with each of these files and the behaviour that it holds.
fn class(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    std::fs::create_dir_all(home.path("class/subfolder")).unwrap();
    for (name, behaviour) in [(".hidden", "crashes")].iter().chain(files) {
        home.write(&format!("class/{name}"), behaviour);
    }
    home
}

fn grade(home: &Home, arguments: &str) -> Run {
    let run = shlex::try_quote(&command()).unwrap().into_owned();
    home.run(&format!("tournament {arguments} --games 4 --class class --run {run}"), "")
}

fn rows(run: &Run) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(run.out.as_bytes()).records().map(Result::unwrap).collect()
}

fn every_file_has_a_row_with_its_grade_or_its_fault() {
    let home = class(&[
        ("Zoë O'Neil, Jr.txt", "hold-at:10"),
        ("=1+1.txt", "hold-at:5"),
        ("-v.txt", "hold-at:2"),
        ("crash.txt", "crashes:last words"),
        ("stray.txt", "always:thinking\nhold"),
    ]);
    let run = grade(&home, "pig --goal 30 --csv");
    run.fails(1, "2 bots");
    assert!(run.out.starts_with("rank,name,value,ci95_low,ci95_high,against_optimal,fault\n"));
    let rows = rows(&run);
    let names: Vec<_> = rows.iter().map(|row| &row[1]).collect();
    assert_eq!(names, ["Zoë O'Neil, Jr", "'=1+1", "'-v", "crash", "stray"]);
    // Holding at 10 against best play, to 30, by plain value iteration.
    assert_eq!((&rows[0][5][..6], &rows[0][6]), ("0.3375", ""));
    let text = grade(&home, "pig --goal 10").out;
    assert!(text.contains("`last words`") && text.contains("Zoë O'Neil, Jr makes no mistake"));
    for (row, fault) in [(&rows[3], "`last words`"), (&rows[4], "`thinking`")] {
        assert!(row[2].is_empty() && row[5].is_empty() && row[6].contains(fault), "{row:?}");
    }
}

fn a_name_that_is_taken_keeps_its_extension() {
    let files =
        ["coin.txt", "ann.py", "Ann.js", "optimal", "bo.py"].map(|name| (name, "hold-at:4"));
    let report = grade(&class(&files), "pig --goal 10 --players bo,coin,hold-at-4 --json").object();
    assert_eq!(report["standings"].as_array().unwrap().len(), 7);
    let twin = number(&standing(&report, "hold-at-4")["against_optimal"]);
    for name in ["coin.txt", "ann.py", "Ann.js", "./optimal", "bo"] {
        assert_close(&standing(&report, name)["against_optimal"], twin);
    }
}

fn a_file_name_stays_text_in_the_report() {
    // Windows allows no escape code in a name, but it does allow this, which reverses the text.
    let run = class(&[("a\u{202e}b.txt", "")]).run("tournament pig --class class", "");
    run.fails(1, "cannot start");
    assert!(run.out.contains("cannot start") && !run.out.contains('\u{202e}'), "{run:?}");
}

fn a_class_can_play_any_game() {
    let home = class(&[("ann.txt", "first-choice"), ("bo.txt", "crashes")]);
    for game in ["21", "yahtzee", "scorecard"] {
        let rows = rows(&grade(&home, &format!("{game} --csv")));
        let told: Vec<_> = rows.iter().map(|row| (&row[1], row[5].is_empty())).collect();
        assert_eq!(told, [("optimal", true), ("ann", true), ("bo", false)], "{game}");
    }
}

fn a_bot_that_is_stuck_holds_up_nobody() {
    let home = class(&[("a.txt", "waits-for-the-mark"), ("b.txt", "leaves-a-mark")]);
    let rows = rows(&grade(&home, "pig --goal 10 --threads 1 --patience 60 --csv"));
    assert!(rows.iter().any(|row| &row[1] == "a" && row[6].is_empty()), "{rows:?}");
}

fn a_folder_with_nothing_to_enter_is_an_error() {
    grade(&class(&[]), "pig").fails(1, "has no files");
    let run = class(&[("a.py", "")]).run("tournament pig --class class --run ./absent --csv", "");
    run.fails(1, "--run: cannot start `./absent`");
    assert_eq!(run.out, "");
    grade(&Home::new(), "pig").fails(1, "cannot read the folder class");
}
