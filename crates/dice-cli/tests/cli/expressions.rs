//! `dice roll`, and `dice odds` for any dice.

use serde_json::json;

use crate::harness::{assert_close, dice};

fn rolled(words: &str) -> Vec<String> {
    let rolls = dice(&format!("roll {words} --seed 42 --json"), "").object()["rolls"].take();
    rolls.as_array().unwrap().iter().map(|roll| roll["dice"].as_str().unwrap().into()).collect()
}

#[test]
fn words_that_meet_at_an_operator_are_one_expression() {
    for (words, expected) in [
        ("2d6 + 3", &["2d6+3"][..]),
        ("2d6 +3 d%", &["2d6+3", "1d100"]),
        ("'2d6+3 d20'", &["2d6+3", "1d20"]),
        ("2d6, 3d6; 4DF", &["2d6", "3d6", "4dF"]),
        ("1d20−2", &["1d20-2"]),
        ("-1d4", &["-1d4"]),
        ("d20 -1d4 - 2", &["1d20-1d4-2"]),
        ("4d6 k3 4d6 dl", &["4d6kh3", "4d6dl1"]),
        ("'( 2d6 + 6 )' × 5", &["(2d6+6)*5"]),
        // As they were first released.
        ("2d6 +1d4", &["2d6", "1d4"]),
        ("1,000d6 1e2d6+1e3 '1 d 6' d6+0", &["1000d6", "100d6+1000", "1d6", "1d6"]),
    ] {
        assert_eq!(rolled(words), expected, "{words}");
    }
}

#[test]
fn roll_deals_the_expressionof_its_seed() {
    let rolls = &dice("roll 2d6+3 D6-10 2d6kl --times 2 --seed 42 --json", "").object()["rolls"];
    assert_eq!(rolls[0], json!({"dice": "2d6+3", "faces": [5, 2], "total": 10, "dropped": []}));
    assert_eq!(rolls[1], json!({"dice": "1d6-10", "faces": [6], "total": -4, "dropped": []}));
    assert_eq!(rolls[5], json!({"dice": "2d6kl1", "faces": [2, 6], "total": 2, "dropped": [1]}));
    dice("roll 3d6 --seed 18446744073709551615", "").says("3d6: 3 6 6 = 15\n");
}

#[test]
fn csv_keeps_text_as_text_and_numbers_as_numbers() {
    assert_eq!(
        dice("roll -1d4+d6 --seed 42 --csv", "").out,
        "dice,total,faces\n'-1d4+1d6,-2,4 2\n"
    );
    assert_eq!(
        dice("roll 2dF dF --seed 0 --csv", "").out,
        "dice,total,faces\n2dF,-1,'-1 0\n1dF,0,0\n"
    );
    dice("odds -2d2 --csv", "").says("value,chance,at_least,at_most\n-4,0.25,1.0,0.25\n");
}

#[test]
fn odds_list_every_total_and_a_comparison_has_its_fraction() {
    let odds = dice("odds 2d20kl1 + 5 --json", "").object();
    assert_eq!(
        [&odds["dice"], &odds["min"], &odds["max"]],
        [&json!("2d20kl1+5"), &json!(6), &json!(25)]
    );
    assert_close(&odds["mean"], 12.175);
    assert_close(&odds["sd"], 4.711090638058);
    assert_close(&odds["outcomes"][19]["at_least"], 1.0 / 400.0);
    assert_eq!(dice("odds 1000d6 --csv", "").out.lines().count(), 5002);
    assert_eq!(dice("odds 4d6kh3 = 18 --json", "").object()["fraction"], "7/432");
    assert_eq!(dice("odds d20 + 21 ≥ 21 --json", "").object()["fraction"], "1/1");
    assert_eq!(dice("odds '100d6>=590' --json", "").object()["fraction"], json!(null));
}

#[test]
fn any_spread_fits_one_screen() {
    for expression in [
        "d1",
        "d20",
        "d21",
        "d%",
        "100d100",
        "40d6kh1",
        "d6*1000000+d6",
        "-9d6*99999999",
        "d1000000",
    ] {
        let run = dice(&format!("odds {expression}"), "");
        run.says("At least");
        assert!(
            run.out.lines().count() <= 22 && run.out.lines().skip(1).all(|line| line.len() <= 80),
            "{}",
            run.out
        );
    }
}

#[test]
fn a_possible_result_is_never_shown_as_impossible_or_certain() {
    dice("odds 1000d6>=6000", "").says(": <0.01%");
    dice("odds 100d6<600", "").says(": >99.99%");
    dice("odds 2d6>12", "").says(": 0.00% (0/1)");
}
