//! Luck, skill and gifts.

use serde_json::Value;

use crate::harness::{Home, assert_close, dice, number};
use crate::said;

/// The flags that give `dice odds` the position of a prompt.
fn position(prompt: &Value) -> String {
    let flag = |field: &str| format!("--{} {}", field.replace('_', "-"), prompt[field]);
    let list = |field: &str| prompt[field].to_string().replace(['[', ']', '"'], "");
    match () {
        () if prompt["open"].is_array() => {
            let had = if prompt["had_yahtzee"] == true { "--had-yahtzee" } else { "" };
            format!(
                "{} --open {} {} {} {had}",
                list("dice"),
                list("open"),
                flag("rolls_left"),
                flag("upper")
            )
        }
        () if prompt["dice"].is_array() => list("dice"),
        () if prompt["rounds"].is_u64() => ["rounds", "total"].map(flag).join(" "),
        () => ["score", "opponent_score", "turn_total"].map(flag).join(" "),
    }
}

/// That luck is fair is tested in `src/games/fairness.rs`.
#[test]
fn each_decision_costs_what_odds_says_of_its_position() {
    let pig = ["pig --goal 30", "pig --goal 30 --opponent optimal"];
    for setup in ["yahtzee", "21", "21 --roll-before-asking", "scorecard"].into_iter().chain(pig) {
        let home = Home::new();
        let mut client = home.client(&format!("{setup} --seed 5 --record game"));
        client.play(1);
        let game = &home.run("review game --json", "").object()["games"][0];
        let decisions = game["decisions"].as_array().unwrap();
        let prompts = client.events.iter().filter(|event| event["event"] == "prompt");
        let against = if setup == pig[0] { "--opponent coin" } else { "" };
        assert!(!decisions.is_empty());
        // The last few, which the scorecard solves at once.
        for (made, prompt) in decisions.iter().zip(prompts).skip(decisions.len().saturating_sub(8))
        {
            let odds =
                dice(&format!("odds {setup} {against} {} --json", position(prompt)), "").object();
            let played =
                odds["moves"].as_array().unwrap().iter().find(|one| one["move"] == made["played"]);
            assert_close(
                &made["cost"],
                (number(&odds["value"]) - number(&played.unwrap()["value"])).abs(),
            );
            assert_eq!(made["best"], odds["best"]);
        }
        assert_close(
            &game["skill"],
            -decisions.iter().map(|made| number(&made["cost"])).sum::<f64>(),
        );
    }
}

#[cfg(unix)]
#[test]
fn a_verdict_is_the_same_in_a_pipe_and_on_a_terminal() {
    let home = Home::new();
    // Far ahead of the coin, holding early costs little and still adds much to the chance of
    // losing.
    home.client("pig --seed 2 --record game").play(1);
    let verdict =
        |text: &str| text.lines().find(|line| line.contains(" costly.")).unwrap().to_owned();
    let shown = crate::pty::typed(&home, "NO_COLOR=1 dice review game", &[""; 0]);
    assert_eq!(verdict(&shown), verdict(&home.run("review game", "").out));
}

#[test]
fn a_worked_game_splits_as_the_reference_values_say() {
    let home = Home::new();
    // Keeps one 2 instead of a pair, and is lucky.
    home.run("yahtzee --rolls '5 5 2 4 1  2 2 2 2' --record game", "2\nn\n")
        .says(&said::five_alike("You", 2, 2));
    let game = &home.run("review game --json", "").object()["games"][0];
    let (start, pair) = (11.090155380334, 10.460227272727);
    assert_close(&game["skill"], pair - start);
    assert_close(&game["luck"], (start - (1.0 + pair)) + (start - 1.0));
    assert_eq!([&game["decisions"][0]["played"], &game["decisions"][0]["best"]], ["2", "5"]);
}

#[test]
fn some_sittings_have_no_review() {
    for (players, cause) in
        [("coin,coin", "no human seat"), ("human,coin,coin,coin", "2 or 3 seats")]
    {
        let home = Home::new();
        home.client(&format!("pig --goal 10 --players {players} --record game")).play(1);
        home.run("review game", "").fails(1, cause);
    }
    dice("stats", "").says("no finished games");
}

#[test]
fn with_three_seats_a_review_adds_up_and_the_standings_go_without() {
    let home = Home::new();
    let mut gifts = Vec::new();
    for seed in 0..6 {
        let table = format!("pig --goal 25 --players Ann,Bo,coin --seed {seed} --record {seed}");
        home.client(&table).play(1);
        for player in ["Ann", "Bo"] {
            let review = home.run(&format!("review {seed} --player {player} --json"), "").object();
            let part = |name: &str| review["games"][0][name].as_f64().unwrap();
            let sum = part("expected") + part("luck") + part("skill") + part("gifts");
            assert!((sum - part("result")).abs() < 1e-9, "{review}");
            gifts.push(part("gifts"));
        }
    }
    assert!(gifts.iter().any(|&gift| gift > 0.0), "{gifts:?}");
    let ann = &home.run("stats 0 1 --json", "").object()["players"][0];
    assert!(ann["games"] == 2 && ann["skill"].is_null(), "{ann}");
}
