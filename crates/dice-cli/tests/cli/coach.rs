//! A review accounts for all of its skill: in the endgame, and with the tutor.

use serde_json::Value;

use crate::harness::{Home, assert_close, number};

fn review(home: &Home, file: &str) -> Value {
    home.run(&format!("review {file} --json"), "").object()["games"][0].take()
}

#[test]
fn best_play_for_winning_is_told_that_it_made_no_mistake() {
    let home = Home::new();
    let mut client = home.client("scorecard --opponent optimal --seed 6 --record game");
    while client.prompt().is_some_and(|prompt| prompt["dice"].is_array()) {
        client.answer("hint");
        client.prompt();
        let hint = &client.events[client.events.len() - 2];
        let best = hint["winning"]["best"].as_str().or(hint["best"].as_str()).unwrap().to_owned();
        client.answer(&best);
    }
    let game = review(&home, "game");
    assert!((number(&game["skill"]) + 3.36).abs() < 0.005, "{game}");
    assert_eq!(game["traded"], game["skill"]);
    let text = home.run("review game", "").out.replace('\n', " ");
    assert!(text.contains("no mistake: the 3.4 points") && !text.contains("perfect"), "{text}");
}

#[test]
fn the_first_move_that_the_tutor_stopped_is_the_decision() {
    let home = Home::new();
    let table = "yahtzee --tutor --rolls '5 5 5 4 1  5 5'";
    home.run(&format!("{table} --record changed"), "1\nhint\n2\nquit\n");
    home.run("resume changed --tutor", "5\nn\n");
    home.run("yahtzee --rolls '5 5 5 4 1  1 1 1 1' --record alone", "1\nn\n");
    let [changed, alone] = ["changed", "alone"].map(|file| review(&home, file));
    assert_eq!([&changed["decisions"], &changed["skill"]], [&alone["decisions"], &alone["skill"]]);
    assert_close(&changed["gifts"], -number(&alone["skill"]));
    let sum = ["luck", "skill", "gifts"].map(|part| number(&changed[part])).iter().sum::<f64>();
    assert_close(&changed["expected"], number(&changed["result"]) + sum);
}

#[test]
fn a_stopped_move_goes_with_its_real_dice() {
    let rest = ["2s", "3s", "4s", "5s", "6s", "3k", "4k", "fh", "ls", "yahtzee"]
        .map(|name| format!("{name} 0\n"));
    let first_decision = |answers: &str| {
        let home = Home::new();
        let answers = format!("{answers}\n{}chance 6\n1s 0\nn\n", rest.concat());
        home.run("scorecard --real-dice --tutor --record game", answers);
        review(&home, "game")["decisions"][0]["played"].take()
    };
    assert_eq!(first_decision("12346 ones\n64321 ss"), "ones");
    assert_eq!(first_decision("12346 ones\n23456\nundo\n13456 ss"), "small-straight");
    assert_eq!(first_decision("12346 ones\n12346 ss\nfix ss\n13456 ss"), "small-straight");
}
