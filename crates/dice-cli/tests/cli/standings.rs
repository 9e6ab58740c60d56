//! Which games count in the standings, and the progress that they show.

use serde_json::{Value, json};

use crate::harness::{Home, assert_close, number};

fn row(home: &Home, files: &str) -> Value {
    home.run(&format!("stats {files} --json"), "").object()["players"][0].take()
}

/// Its games, wins, games with help, practice games, games with a skill, and whether it has a best.
fn counts(row: &Value) -> Value {
    json!([
        row["games"],
        row["wins"],
        row["helped"],
        row["practice"],
        row["reviewed"],
        !row["best"].is_null()
    ])
}

#[test]
fn help_and_foreseen_dice_count_for_less() {
    // With seed 3, one roll and a stand win at twenty-one.
    for (flags, answers, expected) in [
        ("21 --seed 3", "y\nn\n", json!([1, 1, 0, 0, 1, true])),
        ("21 --seed 3 --tutor", "y\nn\n", json!([1, 1, 0, 0, 1, true])),
        ("21 --seed 3", "y\nhint\nn\n", json!([1, 1, 1, 0, 0, false])),
        ("21 --seed 3 --tutor", "n\ny\nn\n", json!([1, 1, 1, 0, 1, false])),
        ("21 --seed 3 --tutor", "n\nhint\ny\nn\n", json!([1, 1, 1, 0, 1, false])),
        ("21 --seed 3 --tutor", "hint\nn\ny\nn\n", json!([1, 1, 1, 0, 0, false])),
        ("21 --seed 3", "y\nundo\ny\nn\n", json!([0, 0, 0, 1, 0, false])),
        ("21 --rolls '1 1 6 6'", "y\nn\n", json!([0, 0, 0, 1, 0, false])),
        // A slip in typing real dice is undone freely, unless the computer has rolled since.
        ("pig --goal 6 --real-dice --seed 1", "2\nundo\n6\nn\n", json!([1, 1, 0, 0, 1, true])),
        (
            "pig --goal 99 --sides 99 --real-dice --seed 1",
            "1\nundo\n99\nn\n",
            json!([0, 0, 0, 1, 0, false]),
        ),
        // A hint counts even if its move is taken back.
        ("pig --goal 6 --real-dice", "2\nhint\nundo\n6\nn\n", json!([1, 1, 1, 0, 0, false])),
    ] {
        let home = Home::new();
        home.run(&format!("{flags} --record game"), answers);
        assert_eq!(counts(&row(&home, "game")), expected, "{flags} {answers:?}");
    }
}

#[test]
fn a_hint_is_noted_once_for_whoever_took_it_and_outlives_a_quit() {
    let home = Home::new();
    let table = "pig --goal 10 --players Ann,Bo --real-dice --record game";
    home.run(table, "2\nhint\nhint\nquit\n");
    assert_eq!(home.read("game").matches("hint").count(), 1);
    home.run("resume game", "h\n2\nr\n2\nh\n6\nhint\nr\n6\ny\n6\n6\nn\n");
    let helped = |player: &str| {
        let review = home.run(&format!("review game --player {player} --json"), "").object();
        json!([review["games"][0]["helped"], review["games"][1]["helped"]])
    };
    assert_eq!([helped("Ann"), helped("Bo")], [json!([2, 0]), json!([0, 0])]);
    let players = home.run("stats game --json", "").object()["players"].take();
    assert_eq!(json!([players[0]["helped"], players[1]["helped"]]), json!([1, 0]));
    assert!(!home.run("replay game", "").out.contains("hint"));
}

#[test]
fn skills_are_those_of_the_last_30_games_in_the_order_of_play() {
    let home = Home::new();
    // The later sitting is written first, and has the earlier name.
    let [late, early] = ["2026-02-01T000000.000Z-b.jsonl", "2026-01-01T000000.000Z-c.jsonl"];
    home.client(&format!("pig --goal 25 --seed 1 --record {late}")).play(12);
    home.client(&format!("pig --goal 25 --seed 2 --record {early}")).play(25);
    let skills_in = |file: &str| {
        let games = home.run(&format!("review {file} --json"), "").object()["games"].take();
        games.as_array().unwrap().iter().map(|game| number(&game["skill"])).collect::<Vec<_>>()
    };
    let all = [skills_in(early), skills_in(late)].concat();
    let you = row(&home, &format!("{late} {early}"));
    assert_eq!(you["skills"].as_array().unwrap().len(), 30);
    all[7..]
        .iter()
        .enumerate()
        .for_each(|(game, &skill)| assert_close(&you["skills"][game], skill));

    let text = home.run(&format!("stats {late} {early}"), "").out;
    let line = text.lines().find(|line| line.starts_with("  You")).unwrap();
    let means =
        [27, 17].map(|first| format!("{:+.1}", 10.0 * all[first..][..10].iter().sum::<f64>()));
    assert_eq!(line.split_whitespace().skip(2).take(2).collect::<Vec<_>>(), means, "{text}");
}

#[test]
fn two_people_at_one_old_table_are_two_wherever_they_play() {
    let home = Home::new();
    home.run("pig --players Ann,ANN", "").fails(2, "two seats are called ANN");
    home.client("pig --goal 10 --players Ann,Cy --seed 1 --record first").play(1);
    home.write("first", home.read("first").replace("Cy", "ANN"));
    home.client("pig --goal 10 --players ANN,Bo --seed 1 --record second").play(1);
    let players = home.run("stats first second --json", "").object()["players"].take();
    let games = players.as_array().unwrap().iter().map(|row| json!([row["name"], row["games"]]));
    assert_eq!(games.collect::<Value>(), json!([["ANN", 2], ["Ann", 1], ["Bo", 1]]));
}

#[test]
fn in_pig_only_games_that_are_alike_are_compared() {
    let home = Home::new();
    let [early, late] = ["2026-01-01T000000.000Z-a.jsonl", "2026-02-01T000000.000Z-b.jsonl"];
    home.client(&format!("pig --goal 40 --seed 1 --opponent optimal --record {early}")).play(12);
    home.client(&format!("pig --goal 40 --seed 2 --record {late}")).play(11);
    let you = row(&home, &format!("{early} {late}"));
    assert_eq!(you["skills"], row(&home, late)["skills"]);
    assert_eq!(you["against"]["optimal"]["skill"], row(&home, early)["skill"]);
    let habits = you["habits"].as_array().unwrap().iter().map(|habit| number(&habit["cost"]));
    assert_close(&you["against"]["coin"]["skill"], -habits.sum::<f64>());
    let text = home.run(&format!("stats {early} {late}"), "");
    text.says("11 games of Pig to 40, against coin");
    assert!(!text.out.contains("  better"), "{}", text.out);
}

#[test]
fn a_game_with_a_hint_counts_against_its_opponent() {
    let home = Home::new();
    home.run("pig --goal 8 --real-dice --record game", "2\nhint\n6\nn\n");
    let coin = &row(&home, "game")["against"]["coin"];
    assert_eq!(json!([coin["games"], coin["wins"], coin["skill"]]), json!([1, 1, null]));
}
