//! `dice tournament`, against figures computed apart from this program.

use serde_json::{Value, json};

use crate::harness::{assert_close, dice, number};

fn tournament(arguments: &str) -> Value {
    dice(&format!("tournament {arguments} --json"), "").object()
}

fn names(report: &Value) -> Vec<&str> {
    let standings = report["standings"].as_array().unwrap();
    standings.iter().map(|standing| standing["name"].as_str().unwrap()).collect()
}

#[test]
fn in_pig_a_value_is_the_mean_over_rivals_and_seats() {
    let report = tournament("pig --players coin,hold-at-20,optimal");
    assert_eq!(names(&report), ["optimal", "hold-at-20", "coin"]);
    let pairs = report["pairs"].as_array().unwrap();
    assert_eq!(pairs.len(), 6);
    let pair = |first: &str, second: &str| {
        let pair = pairs.iter().find(|pair| pair["first"] == first && pair["second"] == second);
        number(&pair.unwrap()["value"])
    };
    assert!((pair("optimal", "hold-at-20") - 0.5715).abs() < 5e-5);
    assert!((pair("hold-at-20", "coin") - 0.9161).abs() < 5e-5);
    let wins =
        ["optimal", "hold-at-20"].map(|rival| pair("coin", rival) + 1.0 - pair(rival, "coin"));
    assert_close(&report["standings"][2]["value"], (wins[0] + wins[1]) / 4.0);
    assert_eq!(report["standings"][0]["mistakes"], json!([]));
}

#[test]
fn a_lone_entrant_is_joined_by_optimal_and_a_repeat_counts_once() {
    let report = tournament("yahtzee --players always-6,ALWAYS-6");
    assert_eq!(names(&report), ["optimal", "always-6"]);
    assert_close(&report["standings"][0]["value"], 191_283.0 / 17_248.0);
    assert_eq!(report["standings"][1]["ci95"], Value::Null);
}

#[test]
fn a_mistake_is_one_that_odds_confirms() {
    let report = tournament("pig --players hold-at-10");
    let mistakes = report["standings"][1]["mistakes"].as_array().unwrap();
    assert_eq!(mistakes.len(), 5);
    assert!(mistakes.is_sorted_by(|a, b| number(&a["cost"]) >= number(&b["cost"])));
    for mistake in mistakes {
        let [score, opponent, total] =
            ["score", "opponent_score", "turn_total"].map(|field| &mistake["position"][field]);
        let position = format!("--score {score} --opponent-score {opponent} --turn-total {total}");
        let odds = dice(&format!("odds pig {position} --json"), "").object();
        assert_eq!(odds["best"], mistake["best"]);
        assert_eq!(mistake["played"], if number(total) >= 10.0 { "hold" } else { "roll" });
    }
}

#[test]
fn on_the_scorecard_a_grade_agrees_with_counted_totals_and_is_tighter() {
    let graded = &tournament("scorecard --players greedy --games 300 --seed 3")["standings"][1];
    let counted =
        dice("simulate scorecard --strategy greedy --games 20000 --seed 4 --json", "").object();
    let [low, high] = [0, 1].map(|end| number(&graded["ci95"][end]));
    assert!((low..high).contains(&number(&counted["mean"])) && high - low < 7.0, "{graded}");
}

#[test]
fn too_many_entrants_are_refused() {
    dice("tournament pig --players hold-at-1..201", "").fails(2, "the limit is 200 entrants");
}

#[test]
fn a_mistake_in_a_game_for_one_is_one_that_odds_confirms() {
    type Flags = fn(&Value) -> String;
    let games: [(&str, &str, Flags); 2] = [
        ("21", "stand-at-17", |at| format!("--rounds {} --total {}", at["rounds"], at["total"])),
        ("yahtzee", "always-6", |at| at["dice"].to_string().replace(['[', ']'], "")),
    ];
    for (game, player, flags) in games {
        let report = tournament(&format!("{game} --players {player}"));
        let mistakes = report["standings"][1]["mistakes"].as_array().unwrap();
        assert_eq!(mistakes.len(), 5);
        for mistake in mistakes {
            let odds =
                dice(&format!("odds {game} {} --json", flags(&mistake["position"])), "").object();
            assert!(odds["best"] == mistake["best"] && odds["best"] != mistake["played"]);
        }
    }
}
