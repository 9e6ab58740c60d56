//! Luck, skill and gifts.

use proptest::test_runner::{Config, RngSeed};
use proptest::{prop_assert, proptest};
use serde_json::Value;

use crate::harness::{Home, assert_close, dice, number};

/// Each with the sign that makes a higher result better.
const SETUPS: [(&str, f64); 9] = [
    ("yahtzee", -1.0),
    ("pig --goal 30", 1.0),
    ("pig --goal 30 --players hold-at-6,human --sides 4", 1.0),
    ("pig --goal 30 --opponent optimal", 1.0),
    ("pig --goal 30 --opponent human", 1.0),
    ("pig --goal 1", 1.0),
    ("21", 1.0),
    ("scorecard --players greedy,human,human", 1.0),
    ("21 --roll-before-asking", 1.0),
];

fn reviews(setup: &str, seed: u64, games: u32) -> Vec<Value> {
    let home = Home::new();
    home.client(&format!("{setup} --seed {seed} --record game")).play(games);
    home.run("review game --json", "").object()["games"].as_array().unwrap().clone()
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_parts_add_up_to_the_surprise(index in 0..SETUPS.len(), seed: u64) {
        let (setup, sign) = SETUPS[index];
        let games = reviews(setup, seed, 3);
        prop_assert!(!games.is_empty());
        for game in games {
            let [expected, result, luck, skill, gifts] = ["expected", "result", "luck", "skill", "gifts"].map(|field| number(&game[field]));
            prop_assert!((luck + skill + gifts - sign * (result - expected)).abs() < 1e-9);
            let costs: f64 = game["decisions"].as_array().unwrap().iter().map(|made| number(&made["cost"])).sum();
            prop_assert!((skill + costs).abs() < 1e-9 && skill <= 0.0);
            prop_assert!(gifts == 0.0 || gifts > 0.0 && setup.contains("--opponent human"));
        }
    }
}

#[test]
fn luck_averages_zero_even_for_a_weak_player() {
    let twentyone = (0..300).flat_map(|seed| reviews("21", seed, 1)).collect();
    for games in SETUPS[..5].iter().map(|(setup, _)| reviews(setup, 1, 1000)).chain([twentyone]) {
        let mean =
            |of: &dyn Fn(&Value) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64;
        let error = (mean(&|game| number(&game["luck"]).powi(2)) / games.len() as f64).sqrt();
        assert!(mean(&|game| number(&game["luck"])).abs() < 4.0 * error);
        assert!(mean(&|game| number(&game["skill"])) < 0.0);
    }
}

#[test]
fn a_worked_game_splits_as_the_reference_values_say() {
    let home = Home::new();
    // Keeps one 2 instead of a pair, and is lucky.
    home.run("yahtzee --rolls '5 5 2 4 1  2 2 2 2' --record game", "2\nn\n").says("in 2 turns");
    let game = &home.run("review game --json", "").object()["games"][0];
    let (start, pair) = (11.090155380334, 10.460227272727);
    assert_close(&game["skill"], pair - start);
    assert_close(&game["luck"], (start - (1.0 + pair)) + (start - 1.0));
    assert_eq!([&game["decisions"][0]["played"], &game["decisions"][0]["best"]], ["2", "5"]);
}

#[test]
fn some_sittings_have_no_review() {
    for (players, cause) in [("coin,coin", "no human seat"), ("human,coin,coin", "exactly 2 seats")]
    {
        let home = Home::new();
        home.client(&format!("pig --goal 10 --players {players} --record game")).play(1);
        home.run("review game", "").fails(1, cause);
    }
    dice("stats", "").says("no finished games");
}
