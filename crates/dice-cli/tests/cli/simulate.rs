//! `dice simulate`.

use serde_json::Value;

use crate::harness::{assert_close, dice, number};

fn simulate(arguments: &str) -> Vec<Value> {
    dice(&format!("simulate {arguments} --seed 1 --json"), "").json()
}

#[test]
fn every_stock_strategy_lands_within_four_standard_errors() {
    for (arguments, exact) in [
        ("yahtzee", 11.090155380334),
        ("yahtzee --strategy always-6", 13.009675616761),
        ("pig", 0.530592725274),
        ("pig --players coin,coin", 0.530629313900),
        ("pig --players hold-at-20,coin", 0.916091036207),
        ("pig --players optimal,hold-at-20", 0.571498430277),
        ("twentyone", 0.734958960095),
        ("twentyone --roll-before-asking", 0.726838517849),
        ("twentyone --strategy stand-at-17", 0.657898543315),
    ] {
        let result = &simulate(arguments)[0];
        assert_close(&result["exact"], exact);
        let error = (number(&result["ci95"][1]) - number(&result["ci95"][0])) / (2.0 * 1.96);
        assert!(error < 0.003 * exact.max(1.0), "{arguments}: {error}");
        assert!(
            (number(&result["mean"]) - exact).abs() < 4.0 * error,
            "{arguments}: {}",
            result["mean"]
        );
        let counted: f64 =
            result["histogram"].as_array().unwrap().iter().map(|bar| number(&bar["count"])).sum();
        assert_eq!(counted, number(&result["games"]));
    }
}

#[test]
fn threads_do_not_change_the_figures() {
    for game in ["yahtzee", "pig --players coin,hold-at-20,coin", "twentyone"] {
        let [one, two, seven] = [1, 2, 7]
            .map(|threads| simulate(&format!("{game} --games 99_999 --threads {threads}")));
        assert!(one == two && one == seven);
    }
}

#[test]
fn every_seat_has_its_exact_chance_where_one_can_be_had() {
    let wins =
        simulate("pig --players hold-at-25,coin,hold-at-15,hold-at-20 --games 10")[0]["exact_wins"]
            .take();
    for (seat, chance) in
        [0.430501758637, 0.011012309282, 0.245537140126, 0.312948791955].into_iter().enumerate()
    {
        assert_close(&wins[seat], chance);
    }
    assert_close(&simulate("pig --games 10")[0]["exact_wins"][1], 1.0 - 0.530592725274);

    // These games last thousands of turns: two seats fall back on the solver, and three on null.
    let slow = |players| {
        simulate(&format!("pig --sides 2 --goal 26 --games 1 --players {players}"))[0]["exact_wins"]
            .take()
    };
    assert_close(&slow("hold-at-26,hold-at-26")[0], 1.0 / (2.0 - 0.5_f64.powi(13)));
    assert!(slow("hold-at-26,hold-at-26,hold-at-26").is_null());
}

#[test]
fn a_one_sided_sample_keeps_an_honest_interval() {
    let result = &simulate("pig --players hold-at-20,hold-at-200 --goal 200 --games 10")[0];
    assert_eq!((number(&result["mean"]), number(&result["ci95"][1])), (1.0, 1.0));
    assert!(number(&result["ci95"][0]) < 0.75);
}

#[test]
fn a_range_marks_the_best_row_for_the_seat_that_varies() {
    for (arguments, rows, best) in [
        ("pig --players hold-at-2..9,hold-at-20", 8, "hold-at-9"),
        ("pig --players hold-at-20,hold-at-2..9", 8, "hold-at-9"),
        ("pig --players hold-at-3,hold-at-3,hold-at-2..4", 3, "hold-at-4"),
        ("pig --goal 1000 --sides 20 --players hold-at-1..4,hold-at-200", 4, "hold-at-4"),
        ("pig --goal 1000 --sides 20 --players hold-at-200,hold-at-1..4", 4, "hold-at-4"),
        ("twentyone --strategy stand-at-15..17", 3, "stand-at-15"),
        ("yahtzee --strategy always-1..6", 6, "always-1"),
    ] {
        let mut results = simulate(&format!("{arguments} --games 2000"));
        assert_eq!(results.len(), rows);
        results.retain(|row| row["best"] == true);
        assert!(
            results.len() == 1
                && results[0]["strategies"].as_array().unwrap().contains(&best.into())
        );
    }
}

#[test]
fn games_that_cannot_end_stop_the_run() {
    let run = dice("simulate pig --players hold-at-1000,hold-at-1000 --goal 1000 --games 1e12", "");
    run.fails(1, "limit of 100,000 rolls");
    assert_eq!(run.out, "");
}

#[test]
fn a_range_is_told_from_the_seat_that_varies() {
    let run = dice("simulate pig --players coin,hold-at-19..20 --games 100 --seed 1", "");
    run.says("Seat 2's share of wins:");
    let first = dice("simulate pig --players coin,hold-at-20 --games 1 --json", "").object();
    run.says(&format!("{:.2}%\n", 100.0 * (1.0 - first["exact"].as_f64().unwrap())));
}

#[test]
fn every_figure_of_a_row_is_for_the_seat_that_varies() {
    let arguments = "pig --players hold-at-20,hold-at-2..9 --games 500";
    let rows = simulate(arguments);
    let exact = |row: &serde_json::Value| row["exact"].as_f64().unwrap();
    for row in &rows {
        assert_eq!((&row["seat"], &row["exact"]), (&1.into(), &row["exact_wins"][1]));
        assert_eq!(row["mean"], row["wins"][1].as_f64().unwrap() / 500.0);
        assert_eq!(row["best"], rows.iter().all(|other| exact(other) <= exact(row)));
    }
    let csv = dice(&format!("simulate {arguments} --seed 1 --csv"), "").out;
    let best: Vec<&str> =
        csv.lines().find(|row| row.contains("true")).unwrap().split(',').collect();
    crate::harness::assert_close(&rows[7]["exact"], best[6].parse().unwrap());
}
