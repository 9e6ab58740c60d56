//! Finding records, and naming them in commands.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::harness::Home;
use crate::said;

/// Saves each sitting in the folder, each later than the one before.
fn saved(sittings: &[(&str, &str)]) -> Home {
    let home = Home::new();
    fs::create_dir(home.path("saved")).unwrap();
    for (number, (sitting, answers)) in (0..).zip(sittings) {
        let file = format!("saved/{number}.jsonl");
        match *sitting {
            "" => home.write(&file, answers),
            _ => home.run(&format!("{sitting} --seed 42 --record {file}"), answers).says(""),
        }
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(number);
        File::options().write(true).open(home.path(&file)).unwrap().set_modified(time).unwrap();
    }
    home
}

#[test]
fn bare_commands_look_past_finished_empty_and_damaged_records() {
    let won = "yahtzee --rolls '3 3 3 3 3'";
    let home = saved(&[("pig", "r\n"), (won, "q\n"), ("21", "n\n"), ("", "{\"form"), ("", "")]);
    let review = home.run("review", "");
    review.says("Twenty-one, game 1");
    assert!(review.err.contains("3.jsonl") && !review.err.contains("4.jsonl"));
    home.run("resume", "").says(&said::pig_welcome(100));
    saved(&[(won, "q\n"), ("21", "n\n")]).run("resume", "").says(said::PLAY_AGAIN);
}

#[test]
fn sittings_are_listed_newest_first() {
    let home = saved(&[("pig --opponent Bo", "r\n"), ("21", "n\n"), ("", "")]);
    let file = |number| home.path("saved").join(format!("{number}.jsonl"));
    assert_eq!(
        home.run("sittings --json", "").object(),
        json!({"sittings": [
            {"file": file(1), "game": "twentyone", "players": ["human"], "games": 1, "resumable": false},
            {"file": file(0), "game": "pig", "players": ["human", "human:Bo"], "games": 0, "resumable": true},
        ]})
    );
    home.run("sittings", "")
        .says("Pig to 100 (Player 1, Bo): 0 games finished, one under way.\ndice resume ");
}

#[test]
fn stats_count_each_file_once_and_fail_if_they_read_none() {
    let home = saved(&[("21", "n\n")]);
    home.run("21 --record saved/other.JSONL", "n\n");
    let stats = home.run("stats saved ./saved/0.jsonl saved/../saved --json", "").object();
    assert_eq!(stats["players"][0]["games"], 2);
    home.run("stats missing", "").fails(1, "none of the paths");
    home.run("stats missing saved", "").fails(0, "cannot open missing");
}

#[cfg(unix)]
fn in_shell(home: &Home, script: &str) -> std::process::Output {
    let script = format!("dice() {{ '{}' \"$@\"; }}\n{script}", crate::harness::DICE);
    std::process::Command::new("sh")
        .args(["-c", &script])
        .current_dir(home.path(""))
        .output()
        .unwrap()
}

#[cfg(unix)]
#[test]
fn a_suggested_command_opens_its_game_whatever_the_path_holds() {
    let long = "a long name ".repeat(12);
    for name in ["$HOME `id` !! *", "it's \"so\" \\n", "-dash", "é\u{a0}\t\x1b[2J%s\nx", &long] {
        let home = Home::new();
        let flag = format!("--record={}", shlex::try_quote(name).unwrap());
        let shown = crate::pty::typed(
            &home,
            &format!("TERM=dumb COLUMNS=40 dice pig --seed 42 {flag}"),
            &["r", "q"],
        );
        let refused = home.run(&format!("pig {flag}"), "").err;
        for text in [shown, refused] {
            let command = text[text.find("dice resume").unwrap()..].lines().next().unwrap();
            let resumed = String::from_utf8(in_shell(&home, command).stdout).unwrap();
            assert!(
                resumed.contains(&said::pig_roll("You", 5, 2)) && !command.contains('\x1b'),
                "{command}"
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn a_failed_first_write_leaves_no_file() {
    let home = Home::new();
    let output = in_shell(&home, "trap '' XFSZ; ulimit -f 0; dice pig --record full");
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot create full"), "{output:?}");
    assert!(!home.path("full").exists());
}

#[test]
fn resume_passes_over_a_sitting_in_which_nobody_moved() {
    let home = Home::new();
    std::fs::create_dir(home.path("saved")).unwrap();
    home.run("pig --seed 42 --record saved/a.jsonl", "r\n");
    home.run("21 --record saved/b.jsonl", "");
    home.write("saved/c.jsonl", "");
    let run = home.run("resume", "");
    run.says(&said::pig_welcome(100));
    assert_eq!(run.err, "The input has ended.\n");
}
