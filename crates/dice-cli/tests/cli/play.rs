//! The rules as the console tells them, with hints and the tutor.

use dice_core::{Die, Seeded};
use serde_json::json;

use crate::harness::{Home, assert_close, dice};
use crate::said;

#[test]
fn neither_manners_nor_other_words_change_the_dice() {
    let play = |manners: &str, between: &str| {
        let events = dice(
            &format!("pig --seed 5 --json --manners {manners}"),
            format!("r\n{between}h\n").repeat(8),
        )
        .json();
        let remarks = events.iter().filter(|event| event["event"] == "remark").count();
        (events.into_iter().filter(|event| event["event"] == "roll").collect::<Vec<_>>(), remarks)
    };
    let (quiet, remarks) = play("quiet", "");
    assert!(quiet.len() > 20 && remarks == 0);
    for (rolls, remarks) in [play("taunting", ""), play("kind", "hint\nhelp\noops\n\n")] {
        assert!(rolls == quiet && remarks > 0);
    }
}

#[test]
fn the_dice_and_the_coin_come_from_the_seed_as_documented() {
    let events = dice("pig --players coin,coin --seed 42 --json", "").json();
    let (mut faces, mut coin) = (Seeded::new(42), Seeded::new(42 ^ 0x636f_696e_666c_6970));
    for pair in events.windows(2).filter(|pair| pair[0]["event"] == "roll") {
        assert_eq!(pair[0]["face"], Die::new(6, &mut faces).unwrap().value());
        if pair[0]["face"] != 1 && pair[1]["event"] != "game_over" {
            assert_eq!(pair[1]["event"] == "hold", Die::new(2, &mut coin).unwrap().value() == 1);
        }
    }
    assert_eq!(events.last().unwrap(), &json!({"event": "goodbye", "seed": 42}));
}

#[test]
fn a_game_that_cannot_end_stops_at_the_limit() {
    let run = dice("pig --players hold-at-1000,hold-at-1000 --goal 1000 --seed 1 --json", "");
    run.fails(1, "limit of 100,000 rolls: these strategies almost never score");
    assert_eq!(run.out.matches(r#""event":"roll""#).count(), 100_000);
}

#[test]
fn the_limit_is_for_one_game_not_a_sitting() {
    let run = dice("pig --goal 1 --sides 2 --seed 1 --manners quiet", "y\n".repeat(60_000) + "n\n");
    assert_eq!((run.status, run.out.matches(&said::pig_welcome(1)).count()), (0, 60_001));
}

#[test]
fn a_script_that_runs_out_is_an_error() {
    dice("yahtzee --rolls '1 2 3 4 5 6'", "1\n").fails(1, "the scripted rolls ran out");
}

#[test]
fn twentyone_hints_are_blind_to_the_hidden_total() {
    let hint = |hidden| dice(&format!("21 --json --seed 1 --rolls '{hidden} 3 4'"), "y\nhint\n");
    assert_eq!(hint("1 1"), hint("6 6"));
    assert_eq!(hint("1 1").events("hint")[0]["best"], "roll");
}

#[test]
fn pig_hints_are_the_best_reply_from_either_seat() {
    let expected = dice("odds pig --opponent coin --turn-total 6 --json", "").object();
    for seats in ["human,coin --rolls 6", "coin,human --rolls '1 6'"] {
        let hint = &dice(&format!("pig --json --players {seats}"), "hint\n").events("hint")[0];
        assert_eq!(hint["moves"], expected["moves"]);
    }
}

#[test]
fn with_three_seats_a_hint_is_exact_and_says_what_it_assumes() {
    let sitting = "pig --players Ann,coin,hold-at-20 --rolls 6";
    let hint = &dice(&format!("{sitting} --json"), "hint\n").events("hint")[0];
    crate::harness::assert_close(&hint["moves"][0]["value"], 0.599306203773);
    crate::harness::assert_close(&hint["moves"][1]["value"], 0.560237231619);
    assert_eq!(hint.as_object().unwrap().len(), ["event", "value", "best", "moves"].len());
    let hint = |players| dice(&format!("pig --goal 20 --players {players} --rolls 6"), "hint\n");
    hint("Ann,coin,Bo").says("This takes the computer to play coin, and Bo to play as optimal");
    hint("Ann,Bo,Cy,Di").says("There is no hint: exact odds need 2 or 3 seats, not 4.");
}

#[test]
fn the_tutor_lets_a_move_be_confirmed_or_changed() {
    let play = |answers| dice("yahtzee --tutor --json --rolls '5 5 2 4 1  6 6 6 6'", answers);
    assert_close(&play("2\n").events("tutor")[0]["cost"], 11.090155380334 - 10.460227272727);
    for (answers, warnings, hand) in [
        ("5\n", 0, [5, 5, 6, 6, 6]),
        ("2\n5\n", 1, [5, 5, 6, 6, 6]),
        ("2\nhint\n2\n", 1, [6, 6, 2, 6, 6]),
        ("2\n4\n4\n", 2, [6, 6, 6, 4, 6]),
    ] {
        let run = play(answers);
        assert_eq!(
            (run.events("tutor").len(), &run.events("roll")[1]["dice"]),
            (warnings, &json!(hand))
        );
    }
}

#[test]
fn pigs_tutor_speaks_from_half_a_point_of_chance() {
    // Against perfect play, holding at 16 costs 0.7 percentage points, and at 18 it costs 0.4.
    let warnings = |rolls, answers| {
        dice(&format!("pig --opponent optimal --tutor --json --rolls '{rolls} 1 2'"), answers)
            .events("tutor")
            .len()
    };
    assert_eq!((warnings("6 6 4", "r\nr\nh\n"), warnings("6 6 6", "r\nr\nh\n")), (1, 0));
}

#[test]
fn names_stay_text() {
    let home = Home::new();
    let played = home
        .run("pig --players 'human:\x1b[2JZoë \"{0}\",coin' --rolls 4 --record named.jsonl", "");
    played.says(&said::pig_roll("\\u{1b}[2JZoë \"{0}\"", 0, 4));
    home.run("replay named.jsonl", "").says(&said::pig_roll("\\u{1b}[2JZoë \"{0}\"", 0, 4));
    assert!(!played.out.contains('\x1b') && !home.read("named.jsonl").contains('\x1b'));
}
