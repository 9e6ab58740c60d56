//! The scorecard's last turns, where the aim is to win.

use crate::harness::{Home, assert_close, dice};

const TABLE: &str = "scorecard --players optimal,human --real-dice --seed 4";

/// Twelve turns that leave `chance` open, against a computer that ends on 264, and then `last`.
fn answers(three_kind: &str, last: &str) -> String {
    let upper = "11123 1s 22213 2s 33312 3s 44412 4s 55512 5s 66612 6s";
    let lower = "3k 66665 4k 22333 fh 12346 ss 12345 ls 12346 yahtzee";
    format!("{upper} {three_kind} {lower} {last} ").replace(' ', "\n")
}

#[test]
fn a_sure_win_is_advised_and_draws_no_warning() {
    let run = dice(TABLE, answers("66654", "63332 hint"));
    // Both are sure, so the one worth more points is best.
    run.says("keep 3 3 3 6: 100.0%, 269.8 (best)   chance: 100.0%, 266.0");
    run.says("You need 16 to win.");
    let hint = &dice(&format!("{TABLE} --json"), answers("66654", "63332 hint")).events("hint")[0];
    assert_eq!([&hint["best"], &hint["winning"]["best"]], ["keep 6", "keep 3 3 3 6"]);
}

#[test]
fn a_sure_loss_is_not_advised() {
    let json = format!("{TABLE} --json");
    let hint = &dice(&json, answers("55532", "12356 none 54444 hint")).events("hint")[0];
    assert_eq!(hint["winning"]["best"], "keep 4 4 4 5");
    assert_close(&hint["winning"]["value"], 0.25);
}

#[test]
fn the_tutor_judges_by_the_chance_of_winning() {
    let home = Home::new();
    let resume = |name: &str, played: &str| {
        home.run(&format!("{TABLE} --record {name}"), answers("66654", "63332")).says("");
        home.run(&format!("resume {name} --tutor --json"), format!("{played}\n")).events("tutor")
    };
    assert!(resume("a", "6333").is_empty());
    // It wins for sure, but so does a keep that is worth more points.
    assert_eq!(resume("c", "chance")[0]["chance_cost"], 0.0);
    let warning = &resume("b", "2")[0];
    assert!(warning["best"] == "keep 3 3 3 6" && warning["cost"].is_f64());
    assert!(warning["chance_cost"].as_f64().unwrap() > 0.03);
}

#[test]
fn a_review_judges_by_the_chance_of_winning() {
    let home = Home::new();
    home.run(&format!("{TABLE} --record won"), answers("66654", "63332 chance n")).says("You win");
    let review = home.run("review won", "");
    review.says("You won by 2 points, 266 to 264.");
    review.says("In turn 13, with 6 3 3 3 2");
    let game = &home.run("review won --json", "").object()["games"][0];
    let decisions = game["decisions"].as_array().unwrap();
    assert!(decisions[6]["chance_cost"].is_null() && decisions[7]["chance_cost"].is_f64());
    assert!(decisions[12]["chance_cost"] == 0.0 && decisions[12]["cost"] != 0.0);

    home.run(&format!("{TABLE} --record lost"), answers("66654", "63332 none 11112 chance n"))
        .says("");
    home.run("review lost", "").says("- In turn 13, with 1 1 1 1 2");
}

#[test]
fn to_win_alone_is_optimal_and_its_records_replay() {
    let alone =
        |name| dice(&format!("scorecard --players {name} --seed 3 --json"), "").events("score");
    assert_eq!(alone("to-win"), alone("optimal"));
    let home = Home::new();
    let played = home.run("scorecard --players to-win,greedy --seed 3 --record game", "");
    assert_eq!(played.out, home.run("replay game", "").out);
}

#[test]
fn a_need_has_a_chance_on_any_card() {
    let odds = |flags: &str| dice(&format!("odds scorecard {flags} --json"), "");
    let three = odds("--open sixes,yahtzee,chance --upper 45 --need 80").object();
    assert_close(&three["value"], 0.329726619705);
    assert_eq!(three["need"], 80);
    assert_eq!(odds("--need 0").object()["value"], 1.0);
    assert_eq!(odds("--open chance --need 31").object()["value"], 0.0);
    assert_close(&odds("--need 250").object()["value"], 0.541860934782);
    // Throwing all five again is worth the most points, but can miss.
    let sure = odds("1 2 3 3 4 --open fives,sixes,chance --upper 0 --need 7").object();
    let mut moves = sure["moves"].as_array().unwrap().iter();
    assert_eq!(moves.find(|valued| valued["move"] == sure["best"]).unwrap()["value"], 1.0);
    odds("--need 250 --totals").fails(2, "cannot be used with");
}

#[test]
fn a_need_is_set_beside_play_for_points_and_says_when_jokers_count() {
    let text = |flags: &str| dice(&format!("odds scorecard {flags}"), "").out;
    let three = text("--open sixes,yahtzee,chance --upper 45 --need 80");
    assert!(three.contains("32.97% chance") && three.contains("is 26.59%."), "{three}");
    let tiny = text("--open sixes,yahtzee,chance --upper 45 --need 340");
    assert!(tiny.contains("the chance is lower") && tiny.contains("upper total 45"), "{tiny}");
    let straight = text("--open large-straight --need 40");
    assert!(straight.contains("Jokers count") && straight.matches('%').count() == 1, "{straight}");
    for flags in ["--open chance --need 30", "--open yahtzee --need 50", "--open ls --need 41"] {
        assert!(!text(flags).contains("Jokers"), "{flags}");
    }
}

/// Verhoeff's published figures, and those of a public solver that agrees with his tables.
#[test]
fn the_totals_of_a_whole_game_are_the_published_ones() {
    let totals = dice("odds scorecard --totals --jokers free --json", "").object();
    let rounded =
        |value: &serde_json::Value, decimals| format!("{:.*}", decimals, value.as_f64().unwrap());
    assert_close(&totals["mean"], 254.5896094820);
    assert_eq!([rounded(&totals["sd"], 4), rounded(&totals["median"], 0)], ["59.6117", "248"]);
    assert_eq!(
        [rounded(&totals["bonus"], 4), rounded(&totals["extra_yahtzees"], 2)],
        ["0.6812", "9.58"]
    );
    let yahtzee = &totals["boxes"][11];
    assert!(yahtzee["box"] == "yahtzee" && rounded(&yahtzee["zero"], 4) == "0.6626");
    let csv = dice("odds scorecard --totals --open yahtzee --csv", "").out;
    assert!(csv.starts_with("value,chance,at_least,at_most\n0,0.95397135747"), "{csv}");
}
