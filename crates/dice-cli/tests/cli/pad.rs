//! The scorecard as a pad for real dice: points without dice, and fixes.

use proptest::test_runner::{Config, RngSeed};
use proptest::{collection::vec, prop_assert_eq, proptest};
use serde_json::{Value, json};

use crate::harness::{Home, Run, dice};
use crate::said;

/// A whole card, worth 63 + 35 + 170.
const CARD: [&str; 13] = [
    "ones 3",
    "twos 6",
    "threes 9",
    "fours 12",
    "fives 15",
    "sixes 18",
    "3k 20",
    "4k 0",
    "fh 25",
    "ss 30",
    "ls 40",
    "yahtzee 50",
    "chance 5",
];

fn play(players: &str, answers: &[&str]) -> Run {
    dice(&format!("scorecard --real-dice --players {players} --seed 1 --json"), answers.join("\n"))
}

fn errors(run: &Run) -> Vec<String> {
    run.events("error").iter().map(|error| error["message"].as_str().unwrap().into()).collect()
}

fn totals(run: &Run) -> Vec<u64> {
    run.events("score").iter().map(|score| score["total"].as_u64().unwrap()).collect()
}

/// Thirteen rounds of `CARD` for so many people, up to its last box.
fn rounds(people: usize) -> Vec<&'static str> {
    CARD[..12].iter().chain(&["chance 7"]).flat_map(|&turn| vec![turn; people]).collect()
}

#[test]
fn three_people_need_39_lines_and_a_slip_two_more() {
    let mut answers = rounds(3);
    assert_eq!(answers.len(), 39);
    answers[4] = "twos 4";
    assert_eq!(
        play("Ann,Bo,Cy", &answers).events("game_over")[0]["scores"],
        json!([270, 233, 270])
    );
    answers.splice(24..24, ["fix Bo twos", "8"]);
    let run = play("Ann,Bo,Cy", &answers);
    assert_eq!(
        run.events("game_over"),
        [json!({"event": "game_over", "scores": [270, 272, 270], "winner": 1})]
    );
    assert!(run.events("roll").is_empty() && errors(&run).is_empty());
}

#[test]
fn points_are_read_as_people_type_them() {
    for answer in [
        "sixes 18",
        "SIXES  18",
        "6s 18",
        "six 18",
        "sixes: 18",
        "sixes=18",
        "sixes18",
        "sixes 18.",
        "ann: sixes 18",
        "score sixes 18 points",
    ] {
        assert_eq!(totals(&play("Ann", &[answer])), [18], "{answer}");
    }
    // While a roll is left, they may be those of a later throw.
    for earlier in [&["11234"][..], &["11234", "11"], &["11234", "11", "555", "55"]] {
        let run = play("Ann", &[earlier, &["3 of a kind 22"]].concat());
        assert_eq!((totals(&run), errors(&run)), (vec![22], vec![]));
    }
}

#[test]
fn a_refusal_names_its_real_cause() {
    for (answers, cause) in [
        (&["sixes 19"][..], "sixes holds 0, 6, 12, 18, 24 or 30, never 19"),
        (&["fh 30"], "full-house holds 0 or 25, never 30"),
        (&["3k 4"], "holds 0, or 5 to 30"),
        (&["chance 0"], "holds 5 to 30"),
        (&["sixes 99999999999"], "No box holds that many"),
        (&["sixes"], "as in sixes 18"),
        (&["full house"], "as in full-house 25"),
        (&["12 fours"], "put the box first: fours 12"),
        (&["fh 25", "fh 0"], "full-house is already filled"),
        (&["yahtzee 0", "chance 30"], "only five alike make 30 in chance, and by the joker rule"),
        (&["55521", "555", "12346 ss"], "The kept dice, 5 5 5, are not among those."),
        (&["55521", "555", "123 ss"], "Please enter 2 dice, or all 5, not 3."),
        (&["fours 4", "fix Ann fours 9"], "never 9"),
        (&["66612 sixes 18"], "Give a box and one number"),
        (&["chance 2 2"], "Give a box and one number"),
        (&["yahtzee 50", "yahtzee 50"], "as in sixes 30+100"),
        (&["11234", "11", "555", "55", "123", "3k 22"], "1 2 5 5 3, which do not make 22"),
        (
            &["yahtzee 50", "55551", "5555", "4k 25"],
            "by the joker rule these dice must go in fives",
        ),
        (&["66612", "666", "12", "666", "ls 40"], "no last throw makes 40"),
        (&["44444", "sixes 18"], "4 4 4 4 4, which do not make 18 in sixes: they score 0"),
        (&["yahtzee 50", "44444", "fh 25"], "by the joker rule these dice must go in fours"),
        (&["4k 25+100"], "only once the yahtzee box holds 50"),
        (&["yahtzee 50", "4k 25+100"], "must go in fives"),
        (&["yahtzee 50", "fives 15", "4k 24+100"], "no five alike score 24 in four-kind"),
        (&["yahtzee 50", "ls 40+100"], "no five alike score 40"),
        (&["sixes 18+35"], "The 35 is added for you"),
        (&["rub out ones"], "or a box and its points"),
        (&["fix"], "Name the box to fix"),
        (&["fix fours"], "fours is still open"),
        (&["fh 25", "fix Cy fh"], "Nobody here is called that"),
        (&["fh 25", "fix fh", "12345"], "or five dice and a box"),
        (
            &["fh 25", "ss 30", "fix fh", "ss 0"],
            "Ann's turn in round 2 illegal: small-straight is already filled",
        ),
        (
            &["yahtzee 50", "66666 6s", "66666 ls", "fix yahtzee", "chance 9"],
            "round 3 illegal: its dice would no longer score 40",
        ),
        (&["fh 25", "66666 chance", "fix fh", "yahtzee 0"], "round 2 illegal: by the joker rule"),
    ] {
        let errors = errors(&play("Ann", answers));
        assert!(errors.len() == 1 && errors[0].contains(cause), "{answers:?}: {errors:?}");
    }
    for name in ["greedy", "the computer", "Computer's"] {
        let run = play("Ann,greedy", &["fh 25", &format!("fix {name} chance")]);
        assert_eq!(errors(&run), ["A computer's box cannot be fixed."]);
    }
    assert!(errors(&play("Ann,Bo", &["Bo sixes 18"]))[0].starts_with("It is Ann's turn."));
    dice("scorecard --seed 1", "chance\nfix chance\n").says("only in a game with real dice");
}

#[test]
fn bonuses_follow_a_fix_and_an_undo_takes_it_back() {
    let fix = ["yahtzee 0", "sixes 30", "fives 25", "fours 4", "fix yahtzee", "yahtzee 50"];
    let run =
        play("Ann", &[&fix[..], &["fix fours", "44123 fours", "undo", "undo", "ones 0"]].concat());
    assert_eq!(totals(&run), [0, 30, 55, 59, 309, 348, 59]);
}

#[test]
fn a_fix_leaves_the_turn_under_way_as_it_was() {
    let run = play(
        "Ann,Bo",
        &["fh 25", "55521", "555", "fix ann's full house", "ls 40", "55", "yahtzee"],
    );
    assert_eq!((totals(&run), errors(&run)), (vec![25, 40, 50], vec![]));
    let asked = |event: &Value| json!([event["seat"], event["count"]]);
    let asked: Value = run.events("ask_dice").iter().map(asked).collect();
    assert_eq!(asked, json!([[0, 5], [1, 5], [1, 2], [0, 5], [1, 2], [0, 5]]));
}

#[test]
fn a_finished_game_can_be_fixed_and_still_counts_once() {
    let home = Home::new();
    let answers = [rounds(2), vec!["fix chance", "fix Bo chance", "chance 8", "n"]].concat();
    let run =
        home.run("scorecard --real-dice --players Ann,Bo --json --record game", answers.join("\n"));
    let winners: Value = run.events("game_over").iter().map(|end| end["winner"].clone()).collect();
    assert_eq!(winners, json!([null, 1]));
    assert!(errors(&run)[0].starts_with("Say whose box it is"));
    let bo = &home.run("stats game --json", "").object()["players"][1];
    assert_eq!([&bo["games"], &bo["wins"], &bo["best"], &bo["reviewed"]], [1, 1, 271, 0]);
}

#[test]
fn a_review_judges_only_the_turns_that_it_saw() {
    let home = Home::new();
    let review = |name: &str, first: &[&str]| {
        let answers = [first, &CARD[1..12], &["chance 7", "n"]].concat().join("\n");
        home.run(&format!("scorecard --real-dice --record {name}"), answers).says("final total");
        let game = home.run(&format!("review {name} --json"), "").object()["games"][0].take();
        json!([game["decisions"].as_array().unwrap().len(), game["written"]])
    };
    assert_eq!(review("written", &["66611", "1", "ones 3"]), json!([0, 13]));
    home.run("review written", "").says("luck cannot be told from skill");
    // The keep and the first throw are forgotten, and only the box is judged.
    assert_eq!(review("one-line", &["66611", "11123 ones"]), json!([1, 12]));
    home.run("review one-line", "").says("12 turns as luck alone");
    assert!(!home.read("one-line").contains("keep"));
}

#[test]
fn a_damaged_line_of_version_4_is_refused() {
    let home = Home::new();
    home.run("scorecard --real-dice --players Ann,greedy --record game", "fh 25\n");
    let good = home.read("game");
    for line in [
        r#"{"move":"sixes","points":19}"#,
        r#"{"move":"full-house","points":25}"#,
        r#"{"move":"6s","points":18}"#,
        r#"{"move":"sixes","points":6,"faces":[6]}"#,
        r#"{"move":"fix","seat":9,"box":"full-house"}"#,
        r#"{"move":"fix","seat":0,"box":"ones"}"#,
        r#"{"move":"fix","seat":0}"#,
        r#"{"move":"undo","seat":0,"box":"full-house"}"#,
    ] {
        home.write("bad", format!("{good}{line}\n"));
        home.run("replay bad", "").fails(1, &format!("line {}", good.lines().count() + 1));
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_mix_is_saved_as_it_was_played_and_undoes_to_the_start(
        answers in vec(proptest::sample::select(&[
            "sixes 30", "yahtzee 50", "yahtzee 0", "fh 25", "3k 9", "66666 ls", "11123 ones", "44412",
            "44", "1 2 3", "chance", "fix Ann sixes", "fix Bo yahtzee", "fix fh", "fix ones", "undo",
            "55555", "4k 25", "3k 25", "fives 25", "4k 25+100", "fix 4k", "5555",
        ][..]), 1..40),
    ) {
        let home = Home::new();
        let sitting = "scorecard --real-dice --players Ann,greedy,Bo --seed 1 --json";
        let told = |run: Run| {
            let mut events = run.json();
            events.retain(|event| !["error", "prompt", "ask_dice", "goodbye"].contains(&event["event"].as_str().unwrap()));
            events
        };
        let played = home.run(&format!("{sitting} --record game"), answers.join("\n"));
        prop_assert_eq!(told(played), told(home.run("replay game --json", "")));

        let undone = home.run("resume game --json", "undo\n".repeat(40) + "fh 25\ncard\n");
        prop_assert_eq!(undone.events("card"), home.run(sitting, "fh 25\ncard\n").events("card"));
    }
}

#[test]
fn a_turn_may_start_with_a_name_that_differs_from_another_only_in_case() {
    // Only an old record can have such names.
    let home = Home::new();
    home.run("scorecard --players Bo,Cy --real-dice --record old", "");
    home.write("old", home.read("old").replace("Cy", "BO"));
    let run = home.run("resume old --json", "Bo ones 3\nBO sixes 18\n");
    assert_eq!((run.events("score").len(), run.events("error").len()), (2, 0), "{run:?}");
}

#[test]
fn an_extra_yahtzee_is_never_lost() {
    for (turn, total) in [
        (&["55555", "4k 25"][..], 190),
        (&["55555", "4k 25+100"], 190),
        (&["55551", "5555", "4k 25"], 190),
        (&["55551", "4k 25+100"], 190),
        (&["ls 40 + 100"], 205),
        (&["4k 25"], 90),
        (&["55555 4k", "fix 4k", "3k 25"], 190),
        (&["55555 4k", "fix 4k", "fh 25"], 190),
        (&["55555 4k", "fix 4k", "3k 24"], 89),
        (&["4k 25+100", "fix 4k", "3k 25"], 190),
        (&["4k 25+100", "fix 4k", "25"], 90),
        (&["4k 25", "fix 4k", "25+100"], 190),
    ] {
        let run = play("Ann", &[&["yahtzee 50", "fives 15"], turn].concat());
        assert_eq!((totals(&run).pop(), errors(&run)), (Some(total), vec![]), "{turn:?}");
    }
    dice("scorecard --real-dice", "yahtzee 50\n55555 fives\nfix fives\n")
        .says("round 2 again (it earned a bonus of 100), as");
}

#[test]
fn only_a_no_ends_the_sitting_and_each_new_result_is_announced() {
    let home = Home::new();
    let after = ["card", "help", "fxi Ann chance", "fix Ann chance", "9", "undo", "no"];
    let answers = [&rounds(2)[..], &after].concat().join("\n");
    let played = home.run("scorecard --real-dice --players Ann,Bo --record game --json", answers);
    for run in [played, home.run("replay game --json", "")] {
        let winners: Vec<_> =
            run.events("game_over").into_iter().map(|mut end| end["winner"].take()).collect();
        assert_eq!(winners, [Value::Null, json!(0), Value::Null]);
    }
}

#[test]
fn whoever_is_behind_a_tie_has_lost() {
    let home = Home::new();
    let mut answers = rounds(3);
    answers[38] = "chance 6";
    let sitting = "scorecard --real-dice --players Ann,Bo,Cy --record game";
    home.run(sitting, answers.join("\n")).says("Ann and Bo tie with 270. Then: Cy 269.");
    assert_eq!(home.run("replay game --json", "").events("game_over")[0]["tied"], json!([0, 1]));
    home.run("review game --player Cy", "").says("Ann and Bo tied, with 270.");
}

#[test]
fn names_that_look_the_same_are_the_same() {
    for typed in ["Zoe\u{308} B", "Zoë\u{a0}B", "zoë  b"] {
        let run = play("'Zoë B,Al'", &["sixes 18", &format!("fix {typed} sixes"), "24"]);
        assert_eq!(totals(&run), [18, 24], "{typed}");
    }
    play("Zoë,Zoe\u{308}", &[]).fails(2, "two seats are called Zoë");

    let home = Home::new();
    for (file, name) in [("a", "Zoë"), ("b", "Zoe\u{308}")] {
        home.run(&format!("21 --players {name} --record {file}"), "n\n");
    }
    assert_eq!(home.run("stats a b --json", "").object()["players"][0]["games"], 2);
    // A release could save such a table.
    home.run("pig --players Zoë,Bo --record old", "q\n");
    home.write("old", home.read("old").replace("human:Bo", "human:Zoe\u{308}"));
    home.run("replay old", "").says(&said::pig_welcome(100));
}
