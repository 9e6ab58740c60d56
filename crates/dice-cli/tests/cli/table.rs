//! At a table: names, real dice and undo.

use proptest::test_runner::{Config, RngSeed};
use proptest::{collection::vec, prop_assert, prop_assert_eq, proptest};
use serde_json::{Value, json};

use crate::harness::{Client, Home, assert_close, dice, number};
use crate::said;

#[test]
fn every_game_takes_a_name_or_a_strategy() {
    dice("yahtzee --players Ann --rolls '3 3 3 3 3'", "").says(&said::five_alike("Ann", 3, 1));
    dice("pig --players You,Bo --seed 1", "").says(&said::pig_first_turn(["You", "Bo"]));
    dice("21 --players Zoë --rolls '1 1 6 6'", "y\nn\n")
        .says(&said::twentyone_ending("Zoë", &[1, 1, 6, 6]));
    dice("21 --players stand-at-5 --rolls '1 1 6 6'", "").says("stand-at-5 stands.");
    dice("yahtzee --players always-2 --rolls '2 2 2 2 1 2'", "").says("always-2 holds the 2s.");
    let start = &dice("pig --players 'Ann, Colin ,COIN,李,human:bo' --json", "").events("start")[0];
    assert_eq!(
        start["players"],
        json!(["human:Ann", "human:Colin", "coin", "human:李", "human:bo"])
    );
}

#[test]
fn real_dice_are_read_as_people_type_them() {
    for thrown in ["6 5 3", "653", "6,5,3", "5 6 5 5 3", "6 5 5 5 3", " 6; 5 ;3"] {
        for (game, keep) in [("yahtzee", "5"), ("scorecard", "5 5")] {
            let run = dice(
                &format!("{game} --real-dice --json"),
                format!("5 2 5 4 1\n{keep}\n{thrown}\n"),
            );
            assert_eq!(
                run.events("ask_dice")[1],
                json!({"event": "ask_dice", "seat": 0, "count": 3, "sides": 6})
            );
            assert_eq!(run.events("roll")[1]["dice"], json!([5, 6, 5, 5, 3]), "{thrown}");
        }
    }
    let large = dice("pig --real-dice --sides 12 --json", "12\n11\n").events("roll");
    assert_eq!(large[1]["turn_total"], 23);
}

#[test]
fn a_wrong_count_or_an_impossible_face_is_asked_again() {
    for (thrown, reason) in [
        ("6 5", "Please enter 3 dice, or all 5, not 2."),
        ("6 5 7", "A die shows 1 to 6, never 7."),
        ("1 2 3 4 5", "The kept dice, 5 5, are not among those."),
        ("six", "Please enter 3 dice, from 1 to 6; or undo, help or quit."),
    ] {
        let run = dice("yahtzee --real-dice --json", format!("52541\n5\n{thrown}\n"));
        assert_eq!(run.events("error")[0]["message"], reason);
        assert_eq!((run.events("ask_dice").len(), run.events("roll").len()), (3, 1));
    }
}

#[test]
fn the_computer_still_rolls_from_the_seed_or_the_script() {
    let run = dice("pig --real-dice --opponent hold-at-2 --rolls 4 --json", "1\n");
    assert_eq!([&run.events("roll")[1]["face"], &run.events("hold")[0]["seat"]], [4, 1]);
    dice("21 --real-dice --rolls '1 2'", "y\n6 6\nn\n")
        .says(&said::twentyone_ending("You", &[1, 2, 6, 6]));
}

#[test]
fn undo_steps_back_to_the_start_and_the_same_dice_come_again() {
    let events = dice("pig --seed 42 --json", "u\nr\nh\nundo\nU\nundo\nr\nh\n").json();
    let names: Vec<_> = events.iter().map(|event| event["event"].as_str().unwrap()).collect();
    let first = names.iter().position(|&name| name == "undo").unwrap();
    assert_eq!(names[first..first + 6], ["undo", "prompt", "undo", "prompt", "error", "prompt"]);
    // From the first question on, it all happens again: the computer's coin and remarks too.
    assert_eq!(events[5..first], events[first + 5..events.len() - 1]);
}

#[test]
fn only_a_game_of_real_dice_can_be_undone_once_it_is_over() {
    let home = Home::new();
    home.run("yahtzee --rolls '3 3 3 3 3'", "undo\n").says(&format!("undo\n{}", said::FAREWELL));
    home.run("yahtzee --real-dice --record game", "33333\nundo\n33332\n3\n3\nn\n")
        .says(&said::five_alike("You", 3, 2));
    let games = &home.run("review game --json", "").object()["games"];
    assert_eq!(
        [&games[0]["result"], &games[0]["undos"], &games[1]],
        [&json!(2.0), &json!(1), &json!(null)]
    );
    assert_eq!(home.run("stats game --json", "").object()["players"][0]["best"], 2);
}

#[test]
fn a_game_undone_with_dealt_dice_is_reviewed_as_it_stands() {
    let home = Home::new();
    home.run("yahtzee --rolls '3 3 3 3 1 3 2 2 2' --record game", "1\nundo\n3\nn\n")
        .says(&said::five_alike("You", 3, 2));
    let review = &home.run("review game --json", "").object()["games"][0];
    assert_eq!(
        review["decisions"],
        json!([{"played": "3", "best": "3", "cost": 0.0, "chance_cost": null}])
    );
}

#[test]
fn a_version_1_record_goes_on_and_can_take_an_undo() {
    let home = Home::new();
    let whole = home.read("twentyone.jsonl");
    let cut = whole.replace("{\"move\":\"stand\"}\n", "");
    home.write("game", &cut);
    home.run("resume game", "undo\ny\nn\n")
        .says(&said::twentyone_ending("You", &[1, 4, 6, 6, 4, 1, 2, 4]));
    assert!(home.read("game").starts_with(&format!("{cut}{{\"move\":\"undo\"}}\n")));
    assert_eq!(home.run("review game --json", "").object()["games"][0]["undos"], 1);
}

#[test]
fn reviews_and_statistics_are_for_each_person() {
    let home = Home::new();
    home.client("pig --goal 30 --players Ann,Bo --seed 1 --record one.jsonl").play(1);
    home.client("pig --goal 30 --players coin,Bo --seed 1 --record two.jsonl").play(2);
    let review =
        |flag| home.run(&format!("review one.jsonl --json {flag}"), "").object()["games"][0].take();
    let [ann, bo] = ["", "--player bo"].map(review);
    assert_eq!(ann, review("--player Ann"));
    assert_close(&bo["skill"], -number(&ann["gifts"]));
    assert_close(&bo["result"], 1.0 - number(&ann["result"]));
    home.run("review one.jsonl --player Cy", "").fails(2, "the players are: Ann, Bo");

    let players = &home.run("stats one.jsonl two.jsonl --json", "").object()["players"];
    assert_eq!(
        [&players[0]["name"], &players[1]["name"], &players[1]["game"]],
        ["Ann", "Bo", "pig"]
    );
    assert_eq!([&players[0]["games"], &players[1]["games"]], [1, 3]);
    assert_close(&players[0]["luck"], number(&ann["luck"]));
}

const SETUPS: [&str; 8] = [
    "yahtzee",
    "yahtzee --real-dice",
    "pig --goal 20 --players Ann,coin,Bo",
    "pig --goal 20 --real-dice",
    "21",
    "21 --real-dice --roll-before-asking",
    "scorecard --opponent greedy",
    "scorecard --players Ann,greedy,Bo --real-dice",
];

/// A legal answer to `question`, varied by `pick`.
fn answer(question: &Value, pick: usize) -> String {
    match question["choices"].as_array() {
        Some(choices) if choices[0] == "yes" => "yes".into(),
        // Standing early would leave twenty-one little to test.
        Some(_) if question["total"].as_u64().is_some_and(|total| total < 12) => "roll".into(),
        Some(choices) => choices[pick % choices.len()].as_str().unwrap().into(),
        None => (0..question["count"].as_u64().unwrap())
            .map(|die| format!("{} ", (pick >> die) % 6 + 1))
            .collect(),
    }
}

/// What the game showed, without questions and replies.
fn story(events: &[Value]) -> Vec<&Value> {
    let told = |event: &&Value| {
        !["prompt", "ask_dice", "goodbye"].contains(&event["event"].as_str().unwrap())
    };
    events.iter().filter(told).collect()
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_mix_of_moves_dice_undos_and_cuts_equals_straight_play(
        index in 0..SETUPS.len(),
        seed in 0..1000_u32,
        steps in vec((0..10_u8, 0..1000_usize), 1..60),
    ) {
        let home = Home::new();
        let setup = format!("{} --seed {seed}", SETUPS[index]);
        let mut client = home.client(&format!("{setup} --record mixed"));
        let mut question = client.prompt();
        // The answers that have not been taken back, each with its question.
        let mut standing: Vec<(Value, String)> = Vec::new();
        for (kind, pick) in steps {
            let Some(asked) = question.clone() else { break };
            let between_games = asked["choices"][0] == "yes";
            match kind {
                0 => {
                    drop(client);
                    client = home.client("resume mixed");
                    prop_assert_eq!(client.prompt(), Some(asked));
                }
                1 | 2 if !between_games || setup.contains("--real-dice") => {
                    client.answer("undo");
                    question = client.prompt();
                    let earlier = standing.pop_if(|(_, answer)| answer != "yes");
                    prop_assert_eq!(question.as_ref(), Some(earlier.as_ref().map_or(&asked, |entry| &entry.0)));
                }
                _ => {
                    let answer = answer(&asked, pick);
                    client.answer(&answer);
                    standing.push((asked, answer));
                    question = client.prompt();
                }
            }
        }
        drop(client);

        // Both go on in the same way, so the dice still to come must be the same too.
        let go_on = |mut client: Client, answers: &[(Value, String)]| {
            for (_, answer) in answers {
                client.prompt();
                client.answer(answer);
            }
            let mut question = client.prompt();
            let seen = client.events.len();
            let first = question.clone();
            for pick in 0..12 {
                let Some(asked) = question else { break };
                client.answer(&answer(&asked, pick));
                question = client.prompt();
            }
            json!([first, story(&client.events[seen..])])
        };
        prop_assert_eq!(go_on(home.client("resume mixed"), &[]), go_on(home.client(&format!("{setup} --record straight")), &standing));
        let review = |file| {
            let run = home.run(&format!("review {file} --json"), "").object();
            ["result", "luck", "skill"].map(|field| run["games"][0][field].clone())
        };
        prop_assert_eq!(review("mixed"), review("straight"));
    }

    #[test]
    fn the_hidden_total_is_in_no_output_before_the_end(
        real: bool,
        sittings in vec(vec(proptest::sample::select(&["y", "1 2", "undo", "hint", "help", "7"][..]), 0..4), 1..3),
    ) {
        // Two games differ only in the computer's dice. The player's never pass 21.
        let shown = |hidden: &str| {
            let home = Home::new();
            let round = if real { format!("{hidden} ") } else { format!("{hidden} 1 1 ") };
            let flag = if real { "--real-dice" } else { "" };
            let mut runs = vec![home.run(&format!("21 {flag} --rolls '{}' --record game", round.repeat(12)), "")];
            for (answers, format) in sittings.iter().zip(["", "--json"].iter().cycle()) {
                runs.push(home.run(&format!("resume game {format}"), answers.join("\n")));
                runs.extend(["replay", "review", "stats"].map(|command| home.run(&format!("{command} game {format}"), "")));
            }
            runs
        };
        let low = shown("1 1");
        prop_assert!(low.iter().all(|run| run.status == 0));
        prop_assert_eq!(low, shown("6 5"));
    }
}

#[test]
fn with_real_dice_only_a_no_ends_the_sitting() {
    let run = dice("pig --goal 5 --players Ann,Bo --real-dice", "6\nudno\nreview\nundo\n5\nn\n");
    for part in ["Please enter y to play again", "Luck", "Taken back", said::FAREWELL] {
        run.says(part);
    }
}
