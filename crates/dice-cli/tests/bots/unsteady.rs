//! Bots that remember, or that toss their own coin, are graded by real games.

use serde_json::{Value, json};

use crate::bot::{BOT, home_with};
use crate::grades::{habits, standing};
use crate::harness::{assert_close, number};

tests![
    a_bot_that_counts_its_score_is_graded_by_how_it_plays,
    in_pig_it_has_no_rank_and_leaves_the_others_values_alone,
    simulate_plays_it_a_thousand_real_games_and_odds_refuses_it,
    a_scorecard_bot_that_remembers_its_boxes_is_graded_and_can_play_again,
    every_kind_of_unsteadiness_is_found,
    a_crash_that_needs_the_earlier_questions_says_so,
    one_cap_on_standard_error_holds_for_all_of_its_starts,
    no_figure_that_rests_on_a_bots_answers_is_called_exact,
];

fn covers(interval: &Value, truth: f64) -> bool {
    (number(&interval[0])..=number(&interval[1])).contains(&truth)
}

fn a_bot_that_counts_its_score_is_graded_by_how_it_plays() {
    let home = home_with("counts-its-score");
    let arguments = format!("tournament pig --goal 30 --players mine --seed 1 {BOT}");
    let report = home.run(&format!("{arguments} --json"), "").object();
    let [optimal, mine] = [0, 1].map(|place| &report["standings"][place]);
    assert_eq!((&optimal["name"], &optimal["value"]), (&json!("optimal"), &json!(0.5)));
    // Holding at 10 against best play, to 30, by plain value iteration.
    assert!(covers(&mine["ci95"], 0.3375), "{mine}");
    assert_eq!((&mine["steady"], &mine["games"]), (&json!(false), &json!(1000)));
    assert_eq!(mine["value"], mine["against_optimal"]);
    assert_close(&mine["value"], 0.5 - habits(mine).0);
    assert!(number(&mine["ci95"][1]) - number(&mine["ci95"][0]) < 0.03, "{mine}");
    assert!(!report["pairs"].to_string().contains("mine"));

    let [one, four] =
        [1, 4].map(|n| home.run(&format!("{arguments} --games 41 --threads {n}"), ""));
    assert_eq!(one, four);
    one.says("mine *");
    assert!(!one.out.contains("(exact)") && one.out.contains("41 real games"), "{one:?}");
}

fn in_pig_it_has_no_rank_and_leaves_the_others_values_alone() {
    let home = home_with("counts-its-score");
    let csv = |players: &str| {
        home.run(
            &format!("tournament pig --goal 30 --games 20 --players {players} --csv {BOT}"),
            "",
        )
        .out
    };
    let with_it = csv("mine,coin,hold-at-2");
    let last_row = with_it.strip_prefix(&csv("coin,hold-at-2")).unwrap();
    assert!(last_row.starts_with(",mine,"), "{with_it}");
}

fn simulate_plays_it_a_thousand_real_games_and_odds_refuses_it() {
    let home = home_with("counts-its-score");
    let simulate = |players: &str| {
        let arguments = format!("simulate pig --goal 30 --seed 1 --players {players} --json {BOT}");
        home.run(&arguments, "").object()
    };
    // Three seats are too many to ask about every position.
    for others in ["coin", "coin,hold-at-5"] {
        let mine = simulate(&format!("mine,{others}"));
        assert_eq!((&mine["games"], &mine["exact"]), (&json!(1000), &Value::Null));
        let twin = number(&simulate(&format!("hold-at-10,{others} --games 1"))["exact"]);
        assert!(covers(&mine["ci95"], twin), "{twin} in {mine}");
    }
    home.run(&format!("odds pig --goal 30 --opponent mine {BOT}"), "").fails(1, "not steady");
}

fn a_scorecard_bot_that_remembers_its_boxes_is_graded_and_can_play_again() {
    let home = home_with("remembers-its-boxes");
    let arguments = format!("tournament scorecard --players mine --games 40 --seed 1 --json {BOT}");
    let mine = standing(&home.run(&arguments, "").object(), "mine");
    assert_eq!(
        (&mine["steady"], &mine["habits"][0]["kind"]),
        (&json!(false), &json!("stops-too-early"))
    );
    assert!((35.0..60.0).contains(&number(&mine["value"])), "{mine}");

    // Each game of a sitting is a fresh start too.
    let home = home_with("says-in-turn:hold|twice");
    let arguments = format!("pig --goal 12 --players mine,human --rolls '2 6 6  2 6 6' {BOT}");
    let run = home.run(&format!("{arguments} --json"), "r\nyes\nr\nno\n");
    assert_eq!((run.status, run.events("game_over").len()), (0, 2), "{run:?}");
}

fn every_kind_of_unsteadiness_is_found() {
    for (game, script, sign) in [
        ("pig --goal 15", "every-seventh:hold", "chance of holding"),
        ("pig --goal 15", "lasts-a-while", "broke down when it was asked out of order"),
        ("pig --goal 15", "odd-one-in-twenty", "`roll` in a real game"),
        ("21", "every-seventh:stand", "position alone"),
        ("21", "minds-double-six", "in a real game"),
        ("21", "forgets-rounds", "in a real game"),
        ("21", "counts-rounds", "broke down when it was asked out of order"),
        ("yahtzee", "reads-turns:2", "in a real game"),
        ("yahtzee", "reads-turns:20", "whatever `turns` is"),
    ] {
        let arguments =
            format!("tournament {game} --players mine --games 200 --seed 1 --json {BOT}");
        let run = home_with(script).run(&arguments, "");
        let mine = standing(&run.object(), "mine");
        assert!(mine["steady"] == false && mine["ci95"].is_array(), "{script}: {mine}");
        assert!(run.err.contains(sign), "{run:?}");
    }
    let arguments = format!("tournament pig --goal 15 --players mine --json {BOT}");
    let steady = standing(&home_with("always:0.3").run(&arguments, "").object(), "mine");
    assert_eq!((&steady["steady"], &steady["ci95"]), (&json!(true), &Value::Null));
}

fn a_crash_that_needs_the_earlier_questions_says_so() {
    let home = home_with("says-in-turn:hold");
    home.run(&format!("tournament pig --players mine {BOT}"), "").fails(1, "earlier questions");
}

fn one_cap_on_standard_error_holds_for_all_of_its_starts() {
    let home = home_with("counts-its-score:hello\n");
    let run = home.run(&format!("tournament pig --goal 30 --players mine --games 200 {BOT}"), "");
    assert_eq!(run.err.lines().count(), 121);
}

fn no_figure_that_rests_on_a_bots_answers_is_called_exact() {
    let home = home_with("always:0.3");
    for command in [
        "tournament pig --players mine --games 5",
        "simulate pig --players mine,coin --games 5",
        "simulate pig --players mine,hold-at-2..3 --games 5 --plot plot.svg",
        "odds pig --opponent mine",
    ] {
        let text = home.run(&format!("{command} --goal 12 {BOT}"), "").out.replace('\n', " ");
        assert!(!text.to_lowercase().contains("exact") && text.contains("real games"), "{text}");
    }
    assert!(!home.read("plot.svg").to_lowercase().contains("exact"));
    let report =
        home.run(&format!("tournament pig --goal 12 --players mine --seed 7 --json {BOT}"), "");
    let mine = standing(&report.object(), "mine");
    assert_eq!(json!([mine["games"], mine["seed"], mine["ci95"]]), json!([200, 7, null]));
}
