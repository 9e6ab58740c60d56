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
        ("2d6,3d6,1,000d6", &["2d6", "3d6", "1000d6"]),
        ("3d6! 'max (d6, 100)' 10d10 cs '>=' 8", &["3d6!", "max(1d6,100)", "10d10cs>=8"]),
        ("3d6e6 2d12d1 6d12/3 0d8+3", &["3d6e=6", "2d12dl1", "6d12/3", "0d8+3"]),
        ("d20+5 +1d4", &["1d20+5+1d4"]),
        ("3 d6", &["3d6"]),
        ("10d6,100d6", &["10d6", "100d6"]),
        ("d20+5,100d6", &["1d20+5", "100d6"]),
        ("'hits=sum(3, r=d20; r>=10); (hits)d6'", &["hits=sum(3, r=1d20; r>=10); (hits)d6"]),
        ("1,000d6 '1 d 6' d6+0", &["1000d6", "1d6", "1d6"]),
    ] {
        assert_eq!(rolled(words), expected, "{words}");
        let odds = dice(&format!("odds {words} --json"), "").json();
        assert_eq!(odds.iter().map(|one| &one["dice"]).collect::<Vec<_>>(), expected, "{words}");
    }
    for command in ["roll", "odds"] {
        dice(&format!("{command} d20 + 3 d6"), "").fails(2, "`d20 + 3d6` for one roll");
        dice(&format!("{command} 'd20cs>=19+5' --json"), "").fails(2, "`(d20>=19)+5`");
    }
}

#[test]
fn roll_deals_the_faces_of_its_seed() {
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
fn any_spread_is_drawn_in_few_rows() {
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
            run.out.lines().count() <= 80 && run.out.lines().skip(1).all(|line| line.len() <= 80),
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

#[test]
fn a_spelling_with_two_readings_is_refused_with_both() {
    dice("roll 2d8e4", "").fails(2, "`2d8e=4` for that face alone; or `2d8e>=4`");
    dice("odds 3d6!>4", "").fails(2, "(3d6!)>4");
    dice("odds 3d6!>10", "").says("3d6!>10: 57.41%");
    dice("odds 10d10>7 --json", "").fails(2, "`10d10cs>7` to count the dice that pass");
}

#[test]
fn a_refusal_for_size_says_what_would_fit() {
    dice("odds 2d1000000", "").fails(2, "1d1000000 would fit");
    dice("odds d2000*d2000>5", "").fails(2, "1d1000*1d1000>5 would fit");
    dice("roll 1000d2! --times 10000", "").fails(2, "--times 5000 would fit");
}

#[test]
fn several_rolls_are_set_side_by_side() {
    let each = dice("odds 2d6 d12 3d4! --json", "").json();
    assert_eq!(
        each.iter().map(|odds| &odds["max"]).collect::<Vec<_>>(),
        [&json!(12), &json!(12), &json!(null)]
    );
    dice("odds d2 d1 --csv", "")
        .says("at_most,dice\n1,0.5,1.0,0.5,1d2\n2,0.5,0.5,1.0,1d2\n1,1.0,1.0,1.0,1d1\n");
    assert_eq!(dice("odds 10d6dl 2d4 --json", "").json().len(), 2);
    assert_eq!(dice("odds 2d6 +1d4 --json", "").object()["dice"], "2d6+1d4");
    dice(&format!("odds {}", "d6 ".repeat(9)), "").fails(2, "at most 8");
}

#[test]
fn words_say_which_term_is_divided() {
    dice("odds 1d6-4/2", "").says("minus [4, divided by 2 and rounded down]");
}

#[test]
fn a_chart_shows_each_total_or_equal_groups_and_every_gap() {
    let labels = |expression: &str| -> Vec<String> {
        let out = dice(&format!("odds {expression}"), "").out;
        let rows = out.lines().filter(|line| line.ends_with('%'));
        let label = |row: &str| row[..row.find(['#', '.']).unwrap()].trim().to_owned();
        rows.map(|row| label(row) + if row.contains("never") { " never" } else { "" }).collect()
    };
    assert_eq!(labels("3d8").len(), 22);
    assert_eq!(labels("d6*10+d6")[5..8], ["16", "17 to 20 never", "21"]);
    assert_eq!(labels("d6!")[4..7], ["5", "6 never", "7"]);
    assert_eq!(labels("d101")[19..], ["96 to 100", "101 to 105*"]);
    assert_eq!(labels("d10*10+d6")[..2], ["11 to 20*", "21 to 30*"]);
    // One total in three cannot come up, so only a width of 3 gives each group as many.
    assert_eq!(labels("20d6*3/2")[..2], ["67 to 69*", "70 to 72*"]);
    assert_eq!(labels("d10000")[..2], ["1 to 500", "501 to 1000"]);
    dice("odds 100d6", "").says("Not shown: totals under 294");
}
