//! What a tournament says of a bot: that it is exact only when it is, and the whole of its gap.

use std::collections::HashSet;

use serde_json::Value;

use crate::bot::{BOT, home_with};
use crate::harness::{assert_close, dice, number};

tests![
    the_chance_against_optimal_does_not_depend_on_who_else_entered,
    optimal_alone_is_shown_in_each_seat,
    the_second_seat_has_its_own_gap,
    habits_add_up_to_the_whole_gap,
    on_the_scorecard_optimal_is_exact_and_first_in_every_format_and_habits_add_up,
    a_bot_that_reads_its_seat_is_solved_in_that_seat,
    each_position_of_pig_is_asked_once_but_for_the_check,
    a_bot_is_asked_only_as_far_as_it_rolls_on,
    overlapping_questions_leave_a_seeded_sample_as_it_is,
];

pub fn standing(report: &Value, name: &str) -> Value {
    let mut standings = report["standings"].as_array().unwrap().iter();
    standings.find(|standing| standing["name"] == name).unwrap().clone()
}

/// The sum of its habits' costs, which must come costliest first, and their kinds.
pub fn habits(standing: &Value) -> (f64, Vec<&str>) {
    let habits = standing["habits"].as_array().unwrap();
    let costs = || habits.iter().map(|habit| number(&habit["cost"]));
    assert!(costs().is_sorted_by(|a, b| a >= b));
    (costs().sum(), habits.iter().map(|habit| habit["kind"].as_str().unwrap()).collect())
}

fn the_chance_against_optimal_does_not_depend_on_who_else_entered() {
    for others in ["coin", "optimal,hold-at-3"] {
        let arguments = format!("tournament pig --players hold-at-20,{others}");
        let report = dice(&format!("{arguments} --json"), "").object();
        let chance = &standing(&report, "hold-at-20")["against_optimal"];
        assert!((number(chance) - 0.4601).abs() < 5e-5, "{chance}");
        let csv = dice(&format!("{arguments} --csv"), "");
        csv.says("rank,name,value,ci95_low,ci95_high,against_optimal");
        csv.says(&format!(",,,{chance}"));
    }
}

fn optimal_alone_is_shown_in_each_seat() {
    dice("tournament pig --players optimal", "").says("53.06%");
}

fn the_second_seat_has_its_own_gap() {
    // 3.89 and 4.09 average to the 3.99 that 46.01% is short of a half.
    dice("tournament pig --players hold-at-20", "").says("Moving second, it is 4.09 behind.");
}

fn habits_add_up_to_the_whole_gap() {
    for (player, worst) in [
        ("hold-at-2", "holds-too-early"),
        ("hold-at-60", "rolls-too-long"),
        ("coin", "holds-too-early"),
    ] {
        let report = dice(&format!("tournament pig --players {player} --json"), "").object();
        let mut pairs = report["pairs"].as_array().unwrap().iter();
        let first = &pairs.find(|pair| pair["first"] == player).unwrap()["value"];
        let best = number(&dice("odds pig --json", "").object()["value"]);
        let entrant = standing(&report, player);
        let (gap, kinds) = habits(&entrant);
        assert_close(first, best - gap);
        assert_eq!(kinds[0], worst);
    }
    for (game, player, sign, worst) in [
        ("21", "stand-at-9", -1.0, "stands-too-early"),
        ("21 --roll-before-asking", "stand-at-20", -1.0, "rolls-too-long"),
        ("yahtzee", "always-6", 1.0, "holds-too-few"),
    ] {
        let report = dice(&format!("tournament {game} --players {player} --json"), "").object();
        let entrant = standing(&report, player);
        let (gap, kinds) = habits(&entrant);
        assert_close(
            &entrant["value"],
            number(&standing(&report, "optimal")["value"]) + sign * gap,
        );
        assert_eq!(kinds[0], worst);
    }
}

fn on_the_scorecard_optimal_is_exact_and_first_in_every_format_and_habits_add_up() {
    let arguments = "tournament scorecard --players greedy,optimal --games 2 --seed 5";
    let report = dice(&format!("{arguments} --json"), "").object();
    let [optimal, greedy] = [0, 1].map(|place| &report["standings"][place]);
    assert_close(&optimal["value"], 254.5877287345);
    assert!(optimal["ci95"].is_null() && optimal.get("exact").is_none());
    assert_close(&greedy["value"], 254.5877287345 - habits(greedy).0);
    dice(&format!("{arguments} --csv"), "").says("\n1,optimal,254.58");
    let text = dice(arguments, "");
    text.says(&format!("{:.2}", number(&greedy["value"])));
    let words = text.out.split_whitespace().collect::<Vec<_>>().join(" ");
    let shown = words.matches("(open: ").count() + words.matches("(all boxes open)").count();
    assert_eq!(shown, words.matches("In turn ").count());
}

fn a_bot_that_reads_its_seat_is_solved_in_that_seat() {
    let home = home_with("reads-its-seat");
    let row = |players: &str| {
        let arguments =
            format!("simulate pig --goal 20 --games 10 --players {players} --json {BOT}");
        home.run(&arguments, "").object()
    };
    for (bot, twin) in
        [("mine,hold-at-9", "coin,hold-at-9"), ("hold-at-9,mine", "hold-at-9,hold-at-1")]
    {
        let solved = row(bot);
        assert_close(&solved["from_answers"]["value"], number(&row(twin)["exact"]));
        assert!(solved["exact"].is_null() && solved["exact_wins"].is_null());
    }
}

fn each_position_of_pig_is_asked_once_but_for_the_check() {
    for players in ["mine,hold-at-3..6", "mine,coin,coin"] {
        let home = home_with("logs");
        let arguments =
            format!("simulate pig --goal 20 --games 3000 --seed 1 --players {players} {BOT}");
        assert_eq!(home.run(&arguments, "").status, 0);
        let asked = home.read("asked");
        let positions = asked.lines().collect::<HashSet<_>>().len();
        // The check's 200 real games have under ten moves each, which may be asked for again.
        let checks = asked.lines().count() - positions;
        assert!(positions > 2000 && (200..4000).contains(&checks), "{checks} of {positions}");
    }
}

fn a_bot_is_asked_only_as_far_as_it_rolls_on() {
    let home = home_with("logs");
    assert_eq!(home.run(&format!("odds pig --goal 30 --opponent mine {BOT}"), "").status, 0);
    let total = |line| number(&serde_json::from_str::<Value>(line).unwrap()["turn_total"]);
    // It holds at 20, so the most that it can have is a 6 on top of 19.
    assert_eq!(home.read("asked").lines().map(total).fold(0.0, f64::max), 25.0);
}

fn overlapping_questions_leave_a_seeded_sample_as_it_is() {
    let home = home_with("first-choice");
    let [one, four] = [1, 4].map(|threads| {
        let sample = format!("--games 200 --seed 1 --threads {threads} --json");
        home.run(&format!("simulate scorecard --strategy mine {sample} {BOT}"), "").object()
    });
    assert_eq!(one, four);
    let counts = one["histogram"].as_array().unwrap().iter().map(|bar| number(&bar["count"]));
    assert_eq!(counts.sum::<f64>(), 200.0);
}
