//! An evening at a real table: somebody leaves, a name is misspelt, and a record is copied.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, dice};

const TABLE: &str = "scorecard --players Ann,Dad,Bo --real-dice";

/// Zeros for `people` in all but `chance` and `yahtzee`.
fn zeros(people: usize) -> String {
    let boxes = ["1s", "2s", "3s", "4s", "5s", "6s", "3k", "4k", "fh", "ss", "ls"];
    boxes.map(|name| format!("{name} 0\n").repeat(people)).concat()
}

fn standings(home: &Home, paths: &str, fields: &[&str]) -> Value {
    let players = home.run(&format!("stats {paths} --json"), "").object()["players"].take();
    let row = |row: &Value| fields.iter().map(|field| row[field].clone()).collect::<Value>();
    players.as_array().unwrap().iter().map(row).collect()
}

#[test]
fn somebody_who_leaves_cannot_win_and_sits_out_the_rematch() {
    let home = Home::new();
    let start = "chance 7\nyahtzee 50\nchance 6\n66612\nleave dad\nyahtzee 0\nyahtzee 0\n";
    let answers = format!("{start}{}fix Bo chance 9\ny\nchance 9\n", zeros(2));
    let run = home.run(&format!("{TABLE} --record game --json"), answers);
    assert_eq!(run.events("left"), [json!({"event": "left", "seat": 1})]);
    let winners: Vec<_> = run.events("game_over").iter().map(|end| end["winner"].clone()).collect();
    assert_eq!(winners, [0, 2]);
    assert_eq!(run.events("ask_dice").last().unwrap()["seat"], 2);
    let rows = standings(&home, "game", &["name", "wins", "losses", "mean"]);
    assert_eq!(rows, json!([["Ann", 0, 1, 7.0], ["Bo", 1, 0, 9.0]]));
    home.run("review game --player Dad", "").says("Dad did not finish game 1.");
    home.run("replay game", "").says("Dad (left)");
}

#[test]
fn a_review_and_a_lesson_are_for_the_first_person_who_finished() {
    let home = Home::new();
    fs::create_dir(home.path("saved")).unwrap();
    let answers = format!("leave Dad\n12345 chance\nyahtzee 0\n{}", zeros(1));
    home.run("scorecard --players Dad,Kid --real-dice --record saved/0.jsonl", answers);
    assert_eq!(home.run("review --json", "").object()["games"].as_array().unwrap().len(), 1);
    assert_eq!(home.run("train --json", "ls\n").events("judged").len(), 1);
}

#[test]
fn chances_ignore_a_card_that_was_left() {
    let answers =
        format!("{}chance 7\nyahtzee 50\nchance 6\n12346\nhint\nleave Dad\nhint\n", zeros(3));
    let hints = dice(&format!("{TABLE} --json"), answers).events("hint");
    let chance = |hint: usize| hints[hint]["winning"]["value"].as_f64().unwrap();
    assert!(chance(0) < 0.02 && chance(1) > 0.9, "{hints:?}");
}

#[test]
fn undo_brings_them_back_and_the_last_person_stays() {
    let run =
        dice(&format!("{TABLE} --json"), "leave Ann\nleave Ann\nleave Bo\nleave Dad\nundo\nundo\n");
    let asked: Vec<_> = run.events("ask_dice").iter().map(|ask| ask["seat"].clone()).collect();
    assert_eq!(asked, [0, 1, 1, 1, 1, 1, 0]);
    assert_eq!(run.events("error").len(), 2);
    dice("scorecard --players Ann,Bo,greedy", "leave greedy\n").says("Only a person can leave");
}

#[test]
fn with_a_full_card_leaving_touches_only_later_games_and_one_alone_neither_wins_nor_loses() {
    let home = Home::new();
    let game = |people| format!("{}{}", zeros(people), "yahtzee 0\n".repeat(people));
    let answers = format!("{}chance 9\nleave Ann\nchance 9\ny\n{}chance 7\n", game(2), game(1));
    home.run("scorecard --players Ann,Bo --real-dice --record game", answers);
    let rows = standings(&home, "game", &["games", "wins", "losses", "ties"]);
    assert_eq!(rows, json!([[1, 0, 0, 1], [2, 0, 0, 1]]));
    let csv = home.run("stats game --csv", "").out;
    let rows: Vec<_> = csv
        .lines()
        .map(|row| row.split(',').skip(2).take(4).collect::<Vec<_>>().join(","))
        .collect();
    assert_eq!(
        rows,
        [
            "game,name,result,outcome",
            "scorecard,Ann,9.0,tied",
            "scorecard,Bo,9.0,tied",
            "scorecard,Bo,7.0,"
        ]
    );
}

#[test]
fn an_extra_yahtzee_from_paper_is_told_what_to_enter_first() {
    dice("scorecard --real-dice", "ones 5+100\n")
        .says("enter yahtzee 50 first, and then ones 5+100");
}

fn home_with_saved(tables: &[&str]) -> Home {
    let home = Home::new();
    fs::create_dir(home.path("saved")).unwrap();
    for (number, players) in tables.iter().enumerate() {
        let flags = format!("--players {players} --seed {number} --record saved/{number}.jsonl");
        home.client(&format!("pig --goal 10 {flags}")).play(2);
    }
    home
}

#[test]
fn a_rename_changes_only_the_name_and_waits_for_a_game_that_is_being_played() {
    let home = home_with_saved(&["Sohpie,Bo", "Bo,SOHPIE", "Sophie,Bo"]);
    let saved = format!("\u{feff}{}", home.read("saved/0.jsonl").replace('\n', "\r\n"));
    home.write("saved/0.jsonl", &saved);
    let date = || home.path("saved/0.jsonl").metadata().unwrap().modified().unwrap();
    let before = date();
    let mut playing = home.client("pig --players Sohpie,Cy --seed 42 --record saved/now.jsonl");
    playing.prompt();

    let run = home.run("rename sohpie Sophie", "");
    run.fails(1, "now.jsonl is being played");
    assert!(run.out.contains("in 2 records"), "{run:?}");
    assert_eq!((home.read("saved/0.jsonl"), date()), (saved.replace("Sohpie", "Sophie"), before));
    drop(playing);
    home.run("rename sohpie Sophie", "").says("in 1 record.");
    assert_eq!(standings(&home, "", &["name", "games"]), json!([["Bo", 6], ["Sophie", 6]]));
    home.run("rename Bo BO", "").says("in 3 records.");
    assert_eq!(home.path("saved").read_dir().unwrap().count(), 4);
}

#[test]
fn a_rename_that_would_seat_one_name_twice_changes_nothing() {
    let home = home_with_saved(&["Ann,Bo", "Ann,Cy"]);
    home.run("rename Ann bo", "").fails(1, "0.jsonl, so no record was changed");
    assert!(home.read("saved/1.jsonl").contains("Ann"));
    home.run("rename Anne Annie", "").fails(1, "did you mean Ann?");
    home.run("rename Ann 'Ann, Jr'", "").fails(2, "comma");
    home.run("rename Ann ' '", "").fails(2, "1 to 40 characters");
}

#[test]
fn a_copy_counts_once_even_if_it_stops_short() {
    let home = home_with_saved(&["Ann,Bo"]);
    let whole = home.read("saved/0.jsonl");
    fs::create_dir(home.path("backup")).unwrap();
    home.write("saved/0 (1).jsonl", whole.replace('\n', "\r\n"));
    home.write("backup/0.jsonl", &whole[..whole.find("{\"move\":\"yes\"").unwrap()]);
    assert_eq!(standings(&home, "backup saved", &["games"]), json!([[2], [2]]));
    // The same seed, played otherwise, is another sitting.
    home.run(
        "pig --goal 10 --players Ann,Bo --seed 0 --record saved/other.jsonl",
        "h\n".repeat(40),
    );
    assert_eq!(standings(&home, "backup saved", &["games"]), json!([[3], [3]]));
    // A copy that went another way in its second game shares only the first.
    let again = "{\"move\":\"yes\"}\n";
    home.write("saved/fork.jsonl", &whole[..whole.find(again).unwrap() + again.len()]);
    home.run("resume saved/fork.jsonl", "h\n".repeat(40));
    assert_eq!(standings(&home, "backup saved", &["games"]), json!([[4], [4]]));
}

#[test]
fn version_6_has_the_moves_that_the_tutor_stopped_and_a_leave() {
    let home = Home::new();
    let events = home.run("replay scorecard-left.jsonl --json", "");
    assert_eq!(events.events("left").len(), 1);
    assert_eq!(events.events("game_over")[0]["scores"], json!([76, 0, 57]));
    let review = home.run("review scorecard-left.jsonl --json", "").object();
    let played = |decision: usize| &review["games"][0]["decisions"][decision]["played"];
    assert_eq!([played(0), played(1)], ["ones", "keep 2"]);
}
