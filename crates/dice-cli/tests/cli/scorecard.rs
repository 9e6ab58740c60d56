//! The scorecard game, through the console.

use proptest::test_runner::{Config, RngSeed};
use proptest::{collection::vec, prop_assert, prop_assert_eq, proptest};
use serde_json::{Value, json};

use crate::harness::{Home, assert_close, dice};

const YAHTZEES: &str = "scorecard --rolls '4 4 4 4 4  4 4 4 4 4  1 2 3 4 5'";

#[test]
fn events_have_their_fields() {
    let run = dice(&format!("{YAHTZEES} --json"), "yahtzee\nfours\n");
    let mut prompt = run.events("prompt")[1].clone();
    assert_eq!(prompt["open"].take().as_array().unwrap().len(), 12);
    assert_eq!(
        prompt,
        json!({
            "event": "prompt", "choices": ["fours", "keep none", "keep 4", "keep 4 4", "keep 4 4 4", "keep 4 4 4 4"],
            "seat": 0, "dice": [4, 4, 4, 4, 4], "rolls_left": 2, "open": null, "upper": 0, "had_yahtzee": true, "scores": [50],
        })
    );
    assert_eq!(
        run.events("score")[1],
        json!({"event": "score", "seat": 0, "box": "fours", "points": 20, "bonus": 100, "total": 170})
    );
}

#[test]
fn a_refusal_gives_its_reason_and_spends_nothing() {
    for (before, answer, reason) in [
        ("", "4 3", "not enough 3s"),
        ("", "44444", "at most four dice"),
        ("yahtzee\n", "yahtzee", "yahtzee is already filled"),
        ("yahtzee\n", "chance", "must go in fours"),
        ("4444\nr\n", "r", "no roll left"),
        ("", "pair", "Please enter the dice to keep"),
    ] {
        let play = |answers: String| dice(&format!("{YAHTZEES} --json"), answers);
        let refused = play(format!("{before}{answer}\n"));
        assert!(
            refused.events("error")[0]["message"].as_str().unwrap().contains(reason),
            "{answer}"
        );
        assert_eq!(refused.events("prompt").last(), play(before.into()).events("prompt").last());
    }
}

#[test]
fn r_keeps_what_was_kept_in_this_turn_only() {
    let rolls = dice("scorecard --json --seed 42", "5 5\nr\nchance\nr\n").events("roll");
    let held = |index: usize| {
        rolls[index]["held"].as_array().unwrap().iter().filter(|&held| held == true).count()
    };
    assert_eq!([1, 2, 4].map(held), [2, 2, 0]);
}

#[test]
fn a_hint_shows_the_final_total_and_json_has_every_move() {
    let sitting = "scorecard --opponent greedy --rolls '1 1 6 6 6'";
    dice(sitting, "hint\n").says("keep 6 6 6: 265.1 (best)");
    dice(sitting, "hint\n").says("not at beating the others");
    let hint = &dice(&format!("{sitting} --json"), "hint\n").events("hint")[0];
    assert_close(&hint["value"], 265.1133605904);
    assert_eq!(hint["moves"].as_array().unwrap().len(), 24);

    let later =
        dice(&format!("{YAHTZEES} --json"), "yahtzee\nhint\n").events("hint")[0]["value"].as_f64();
    dice(YAHTZEES, "yahtzee\nhint\n").says(&format!("fours: {:.1} (best)", 50.0 + later.unwrap()));
}

#[test]
fn a_review_and_stats_are_in_totals() {
    let home = Home::new();
    let mut client = home.client("scorecard --players optimal,human --seed 1 --record game");
    client.play(1);
    let over = client.events.iter().find(|event| event["event"] == "game_over").unwrap();
    let review = &home.run("review game --json", "").object()["games"][0];
    assert_close(&review["expected"], 254.5877287345);
    assert_eq!(
        (review["result"].as_f64(), &review["gifts"]),
        (over["scores"][1].as_f64(), &json!(0.0))
    );
    let totals = &home.run("stats game --json", "").object()["players"][0];
    assert_eq!(
        [&totals["wins"], &totals["best"], &over["winner"]],
        [&json!(0), &over["scores"][1], &json!(0)]
    );
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn random_text_among_legal_moves_never_derails_a_game(
        seed: u64,
        turns in vec(("[0-9k ,;]{1,6}|[a-g1-6 '-]{1,4}|\\PC{3,9}", 0..50_usize), 39),
    ) {
        let home = Home::new();
        let mut client = home.client(&format!("scorecard --seed {seed}"));
        let mut prompt = client.prompt().unwrap();
        for (text, pick) in turns {
            for is_text in [true, false] {
                let choices = prompt["choices"].as_array().unwrap().clone();
                if choices[0] == "yes" {
                    break;
                }
                let seen = client.events.len();
                client.answer(if is_text { &text } else { choices[pick % choices.len()].as_str().unwrap() });
                let next: Value = client.prompt().unwrap();
                if client.events[seen]["event"] == "error" {
                    prop_assert!(is_text);
                    prop_assert_eq!(&next, &prompt);
                }
                prompt = next;
            }
        }
        prop_assert_eq!(&prompt["choices"], &json!(["yes", "no"]));
    }
}

#[test]
fn real_dice_and_a_box_are_a_turn_in_one_line() {
    let home = Home::new();
    let turns = "12346 ss\n6 6 6 2 2 full house\nundo\n12346 ss\n66622 nothing\n6,6,6,2,2 SIXES\n";
    let run = home.run("scorecard --real-dice --record game --json", turns);
    assert_eq!(run.events("error").len(), 2);
    let resumed = home.run("resume game", "card\n11111\ncard\n");
    resumed.says("total            48");

    // Of thirteen turns, only one was scored when the dice were known to have rolls left.
    let review = dice("review scorecard-one-line.jsonl --json", "").object();
    let decisions = review["games"][0]["decisions"].as_array().unwrap();
    let costly = decisions.iter().filter(|decision| decision["cost"].as_f64().unwrap() > 0.0);
    assert_eq!((decisions.len(), costly.count()), (14, 1));
}

#[test]
fn one_face_that_several_dice_show_is_not_guessed() {
    let play = |answer: &str| dice("scorecard --rolls '5 5 2 4 5  1 1 1 1' --json", answer);
    for answer in ["5", "hold 5", "H5"] {
        let message = play(answer).events("error")[0]["message"].to_string();
        assert!(message.contains("keep 5 5 5.") && message.contains("keep 5."), "{message}");
    }
    for (answer, dice) in [("keep 5", [5, 1, 1, 1, 1]), ("2", [1, 1, 2, 1, 1])] {
        assert_eq!(play(answer).events("roll")[1]["dice"], serde_json::json!(dice));
    }
    dice("scorecard --tutor --rolls '5 5 2 4 5'", "keep 5").says("Enter keep 5 again");
}

#[test]
fn odds_assume_no_upper_total() {
    let asked = "odds scorecard 6 6 6 5 5 --rolls-left 0 --open sixes,full-house";
    dice(asked, "").fails(2, "--upper");
    assert_eq!(dice(&format!("{asked} --upper 45 --json"), "").object()["best"], "sixes");
    dice(&format!("{asked} --upper 45"), "").says("upper total 45; 0 in yahtzee)");
}
