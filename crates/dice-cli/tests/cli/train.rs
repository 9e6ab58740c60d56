//! `dice train`.

use serde_json::Value;

use crate::harness::{Home, number};

/// A folder with `games` games of each of these sittings, the last one latest.
fn home_after(sittings: &[&str], games: u32) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("saved")).unwrap();
    for (number, sitting) in sittings.iter().enumerate() {
        home.client(&format!("{sitting} --seed {number} --record saved/{number}.jsonl"))
            .play(games);
    }
    home
}

fn lesson(home: &Home, flags: &str, answer: &str) -> Vec<Value> {
    home.run(&format!("train {flags} --json"), format!("{answer}\n").repeat(10)).json()
}

fn of_kind<'a>(events: &'a [Value], kind: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["event"] == kind).collect()
}

#[test]
fn one_habit_does_not_give_the_answers_away() {
    // This player holds at 9, and so never comes to a position in which holding is right.
    let home = home_after(&["pig --opponent optimal"], 3);
    let before = home.read("saved/0.jsonl");
    let events = lesson(&home, "--seed 1", "roll");
    let judged = of_kind(&events, "judged");
    let rolls: Vec<_> = judged.iter().filter(|one| one["best"] == "roll").collect();
    assert_eq!((judged.len(), rolls.len()), (10, 5));
    assert!(rolls.iter().all(|one| one["cost"] == 0.0 && one["habit"].is_string()));
    assert_eq!(events.last().unwrap().to_string(), r#"{"event":"trained","asked":10,"right":5}"#);
    assert!(
        events == lesson(&home, "--seed 1", "roll") && events != lesson(&home, "--seed 2", "roll")
    );
    assert_eq!(
        (home.read("saved/0.jsonl"), home.path("saved").read_dir().unwrap().count()),
        (before, 1)
    );
}

#[test]
fn it_is_for_the_latest_game_and_person_unless_they_are_named() {
    let home = home_after(&["pig --goal 40 --players Ann,Bo", "yahtzee --players Cy"], 8);
    home.run("21 --record saved/unfinished.jsonl", "");
    let start = |flags| lesson(&home, flags, "quit").swap_remove(0);
    assert_eq!([&start("")["game"], &start("PIG")["game"]], ["yahtzee", "pig"]);
    assert_eq!(lesson(&home, "--player bo", "quit")[1]["seat"], 1);
    home.run("train 21", "").says("There is no finished game of Twenty-one to train on yet.");
    home.run("train --player Di", "").says("no finished game with Di");
    home.run("train chess", "").fails(2, "not a game");
}

#[test]
fn costlier_mistakes_come_up_more_often() {
    let home = home_after(&["yahtzee"], 30);
    let review = home.run("review --json", "").object();
    let decisions = review["games"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|game| game["decisions"].as_array().unwrap());
    let costs: Vec<_> =
        decisions.map(|made| number(&made["cost"])).filter(|&cost| cost > 0.0).collect();
    // This player holds the face of the first die.
    let mut asked = Vec::new();
    for seed in 0..10 {
        let mut client = home.client(&format!("train --seed {seed}"));
        while let Some(prompt) = client.prompt() {
            client.answer(&prompt["dice"][0].to_string());
        }
        asked.extend(of_kind(&client.events, "judged").iter().map(|one| number(&one["cost"])));
    }
    let mean = |costs: &[f64]| costs.iter().sum::<f64>() / costs.len() as f64;
    assert!(asked.len() == 100 && mean(&asked) > 1.2 * mean(&costs), "{asked:?}");
}

#[test]
fn with_no_mistake_it_says_so() {
    let home = home_after(&[], 0);
    home.run("yahtzee --rolls '5 5 5 4 1 5 5' --record saved/game.jsonl", "5\nn\n");
    home.run("train", "").says("There is no mistake to train on in your last game");
}
