//! `dice odds`.

use serde_json::{Value, json};

use crate::harness::{assert_close, dice};

fn odds(arguments: &str) -> Value {
    dice(&format!("odds {arguments} --json"), "").object()
}

#[test]
fn values_and_best_moves_match_the_reference() {
    for (arguments, value, best) in [
        ("yahtzee", 11.090155380334, json!(null)),
        ("yahtzee 5 5 2 4 1", 10.460227272727, json!("5")),
        ("yahtzee 2,2,2,2,2", 0.0, json!(null)),
        ("pig", 0.530592725274, json!(null)),
        ("pig --score 0", 0.530592725274, json!(null)),
        ("pig --opponent hold-at-20", 0.587367621237, json!(null)),
        ("pig --score 41 --opponent-score 49 --turn-total 22", 0.602304702145, json!("hold")),
        (
            "pig --score 30 --opponent-score 80 --turn-total 25 --opponent coin",
            0.409566756445,
            json!("roll"),
        ),
        ("pig --goal 1 --sides 100", 100.0 / 101.0, json!(null)),
        ("scorecard", 254.5877287345, json!(null)),
        ("scorecard 11666 --jokers free", 265.1155141618, json!("keep 6 6 6")),
        ("scorecard --open aces,6s,fh,chance --upper 42 --had-yahtzee", 85.1345631378, json!(null)),
        (
            "scorecard 4 4 4 4 4 --rolls-left 0 --open 'fours, Full House,ls' --upper 50 --had-yahtzee",
            182.9812177245,
            json!("fours"),
        ),
        ("twentyone", 0.734958960095, json!("roll")),
        ("21 --roll-before-asking", 0.726838517849, json!("roll")),
    ] {
        let odds = odds(arguments);
        assert_close(&odds["value"], value);
        assert_eq!(
            (&odds["best"], odds["moves"] == json!([])),
            (&best, best.is_null()),
            "{arguments}"
        );
    }
    let roll = &odds("twentyone")["moves"][0];
    for (field, chance) in
        [("win", 0.650621646872), ("tie", 0.168674626446), ("loss", 0.180703726682)]
    {
        assert_close(&roll[field], chance);
    }
}

#[test]
fn csv_holds_the_whole_table() {
    for (game, rows, row) in [
        ("yahtzee", 100, "\n3,0.04602864252"),
        ("pig", 99 * 99, ",22,22..25 28.."),
        ("twentyone", 102, "\n2,15,stand,"),
    ] {
        let run = dice(&format!("odds {game} --csv"), "");
        run.says(row);
        let fields: Vec<usize> = run.out.lines().map(|line| line.split(',').count()).collect();
        assert_eq!(fields, vec![fields[0]; rows + 1]);
    }
}

#[test]
fn charts_fit_80_columns_under_any_rules() {
    for rules in [
        "--goal 1",
        "--goal 2 --sides 2",
        "--goal 7",
        "--goal 45 --sides 2",
        "--goal 300 --sides 100",
        "--goal 1000",
    ] {
        let run = dice(&format!("odds pig {rules}"), "");
        run.says("hold-at-");
        assert!(run.out.is_ascii() && run.out.lines().all(|line| line.len() <= 80), "{}", run.out);
    }
}

#[test]
fn only_a_certainty_is_100_or_0_percent() {
    for (position, shown) in [
        ("pig --score 90 --turn-total 8 --opponent coin", "roll: >99.99%"),
        ("pig --goal 400 --score 398 --opponent coin", "turn: >99.99%"),
        ("pig --goal 400 --opponent-score 398", "turn: <0.01%"),
        ("21 --rounds 10 --total 21 --roll-before-asking", "stand: 100.00%"),
    ] {
        dice(&format!("odds {position}"), "").says(shown);
    }
}

#[test]
fn nothing_is_said_of_an_upper_bonus_that_is_settled_and_unknown() {
    let totals = "odds scorecard --totals --open chance,yahtzee";
    assert!(!dice(totals, "").out.contains("upper"));
    assert!(dice(&format!("{totals} --json"), "").object()["bonus"].is_null());
    assert_eq!(dice(&format!("{totals} --upper 63 --json"), "").object()["bonus"], 1.0);
    assert_eq!(dice(&format!("{totals} --upper 62 --json"), "").object()["bonus"], 0.0);
}
