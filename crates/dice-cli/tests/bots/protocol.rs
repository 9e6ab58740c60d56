//! Programs as strategies: what they may say, and what happens when they break down.

use std::fs::File;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::bot::{BOT, home_with};
use crate::harness::{Home, assert_close, number};

tests![
    a_bot_has_the_exact_values_of_the_strategy_that_it_copies,
    answers_may_come_as_people_write_them,
    a_second_line_is_traced_to_its_position,
    a_broken_bot_is_named_and_the_others_are_ranked,
    the_position_that_got_no_answer_is_the_one_named,
    a_move_is_read_as_a_persons_is_and_a_refusal_says_why,
    its_standard_error_is_labelled_and_keeps_only_its_start_and_end,
    nonsense_stops_any_command_in_any_game,
    bad_bots_are_refused_before_they_run,
    a_record_has_the_name_and_moves_and_only_resume_needs_the_bot,
    what_a_bot_starts_ends_with_dice,
];

fn a_bot_has_the_exact_values_of_the_strategy_that_it_copies() {
    for (script, twin) in [("hold-at:20", "hold-at-20"), ("always:0.5", "coin")] {
        let home = home_with(script);
        let run = |arguments: &str| home.run(&format!("{arguments} --goal 30 --json"), "").object();
        let report = run(&format!("tournament pig --players mine,{twin},optimal,hold-at-7 {BOT}"));
        let pair = |first: &str, second: &str| {
            let mut pairs = report["pairs"].as_array().unwrap().iter();
            &pairs.find(|pair| pair["first"] == first && pair["second"] == second).unwrap()["value"]
        };
        for rival in ["optimal", "hold-at-7"] {
            assert_close(pair("mine", rival), number(pair(twin, rival)));
            assert_close(pair(rival, "mine"), number(pair(rival, twin)));
        }
        for (arguments, own, field) in [
            ("odds pig --opponent", "/value", "value"),
            (
                "simulate pig --games 100 --players hold-at-9 --players",
                "/from_answers/value",
                "exact",
            ),
        ] {
            let expected = number(&run(&format!("{arguments} {twin}"))[field]);
            assert_close(run(&format!("{arguments} mine {BOT}")).pointer(own).unwrap(), expected);
        }
    }
}

fn answers_may_come_as_people_write_them() {
    let value = |answer: &str| {
        let arguments = format!("odds pig --goal 8 --opponent mine {BOT} --json");
        home_with(&format!("always:{answer}")).run(&arguments, "").object()["value"].clone()
    };
    for answer in ["HOLD", " Hold \r", "\nhold\n", "\"hold\"", "1", "1.0"] {
        assert_eq!(value(answer), value("hold"), "{answer}");
    }
    assert_ne!(value("roll"), value("hold"));
}

fn a_second_line_is_traced_to_its_position() {
    for extra in ["hold", "debugging"] {
        let script = format!("adds-a-line:{extra}");
        let run =
            home_with(&script).run(&format!("tournament pig --goal 20 --players mine {BOT}"), "");
        run.fails(1, &format!("`roll` and then `{extra}`"));
        for field in [r#""opponent_score":4,"#, r#""score":7,"#, r#""turn_total":5"#] {
            assert!(run.err.contains(field), "{}", run.err);
        }
    }
}

fn a_broken_bot_is_named_and_the_others_are_ranked() {
    let faults = [
        ("crashes", "3) without an answer at {"),
        ("hangs", "gave no answer within 1 s"),
        ("only-reads", "gave no answer within 1 s"),
        ("always: ", "printed only blank lines, and no answer within 1 s, at {"),
        ("leaves-its-child", "3) without an answer, while a child process kept"),
        // Whether a flood is traced to one position depends on timing. Either way it is quoted.
        ("floods:hold\n", "said more than it was asked"),
        ("floods:hold\n", "`hold`"),
        ("floods:0000", "longer than 4 KiB"),
        ("always:1.5", "said `1.5`, not roll, hold or a chance from 0 to 1, at {"),
        ("always:NaN", "said `NaN`"),
        ("always:\x1b[2Jx", "[2Jx`"),
    ];
    let try_one = |(script, problem): (&str, &str)| {
        // A busy machine must not turn another fault into silence.
        let is_silent = problem.contains("within") || script == "leaves-its-child";
        let patience = if is_silent { 1 } else { 60 };
        let arguments = "tournament pig --goal 20 --players coin,mine,hold-at-9 --json";
        let run = home_with(script).run(&format!("{arguments} --patience {patience} {BOT}"), "");
        run.fails(1, problem);
        assert!(!run.err.contains('\x1b'));
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(report["failed"][0]["name"], "mine");
        assert!(report["failed"][0]["message"].as_str().unwrap().contains("\"turn_total\":"));
        assert_eq!(report["standings"].as_array().unwrap().len(), 2);
    };
    // Several only wait, so they wait together.
    std::thread::scope(|scope| faults.map(|fault| drop(scope.spawn(move || try_one(fault)))));
}

fn the_position_that_got_no_answer_is_the_one_named() {
    let run = home_with("skips-one")
        .run(&format!("tournament pig --goal 12 --players mine --patience 1 {BOT}"), "");
    run.fails(1, "--patience waits longer) at {");
    run.fails(1, r#""score":4,"opponent_score":3,"turn_total":5,"#);
}

fn a_move_is_read_as_a_persons_is_and_a_refusal_says_why() {
    let play = |answer: &str| {
        let script = format!("says-in-turn:{answer}|chance");
        let rolls = "--rolls '5 5 4 5 1  2'";
        home_with(&script).run(&format!("scorecard --players mine --json {rolls} {BOT}"), "")
    };
    for answer in ["keep 5 5 4 5", "5545", "reroll 1"] {
        assert!(play(answer).out.contains(r#""dice":[5,5,4,5,2]"#), "{answer}");
    }
    let as_a_person = Home::new().run("scorecard --json --rolls '5 5 4 5 1'", "keep 6\n");
    let reason = &as_a_person.events("error")[0]["message"];
    let reason = reason.as_str().unwrap().trim_end_matches('.');
    play("keep 6").fails(1, &format!("said `keep 6` ({reason}"));
}

fn its_standard_error_is_labelled_and_keeps_only_its_start_and_end() {
    let script = "thinks-aloud";
    let run = home_with(script).run(&format!("odds pig --goal 20 --opponent mine {BOT}"), "");
    let lines: Vec<_> = run.err.lines().collect();
    assert_eq!((lines.len(), lines[0], lines[120]), (121, "[mine] thinking", "[mine] bye"));
    assert!(lines[100].ends_with("lines left out)"), "{}", lines[100]);
}

fn nonsense_stops_any_command_in_any_game() {
    let home = home_with("always:perhaps");
    for arguments in [
        "pig --seed 1 --players mine,coin",
        "yahtzee --seed 1 --players mine",
        "21 --seed 1 --players mine",
        "scorecard --seed 1 --players mine",
        "simulate pig --players mine,coin,coin",
        "simulate yahtzee --strategy mine",
        "simulate 21 --strategy mine",
        "simulate scorecard --strategy mine",
        "odds pig --opponent mine",
    ] {
        home.run(&format!("{arguments} {BOT}"), "").fails(1, "the bot mine said `perhaps`");
    }
}

fn bad_bots_are_refused_before_they_run() {
    let home = home_with("leaves-a-mark");
    for (arguments, status, cause) in [
        ("--players mine --bot mine=./absent", 1, "the bot mine cannot start `./absent`"),
        ("--players mine --bot mine=~/bot", 1, "~ and NAME=value are not expanded"),
        ("--players mine --bot mine='DEBUG=1 sh bot.sh'", 1, "no shell runs it"),
        (&format!("--players mine {BOT} --goal 1000"), 2, "the limit is 5,000,000"),
        ("--players coin --bot coin='sh bot.sh'", 2, "the name coin is taken"),
        ("--players mine --bot 'sh bot.sh'", 2, "expected NAME=COMMAND"),
        ("--players mine --bot mine=", 2, "the command is missing"),
    ] {
        home.run(&format!("tournament pig {arguments}"), "").fails(status, cause);
    }
    assert!(!home.path("started").exists());
}

fn a_record_has_the_name_and_moves_and_only_resume_needs_the_bot() {
    let home = home_with("hold-at:20");
    let arguments = format!("pig --goal 30 --seed 1 --opponent mine --record game.jsonl {BOT}");
    let played = home.run(&arguments, "h\n".repeat(3));
    let record = home.read("game.jsonl");
    assert!(record.contains("\"bot:mine\"") && !record.contains("bot.txt"), "{record}");
    assert_eq!(played.status, 0);
    home.run("resume game.jsonl", "").fails(2, "--bot mine=");
    assert_eq!(home.read("game.jsonl"), record);
    assert_eq!(home.run(&format!("resume game.jsonl {BOT}"), "h\n".repeat(30)).status, 0);

    home.write("bot.txt", "leaves-a-mark");
    assert_eq!(home.run("replay game.jsonl --json", "").events("game_over").len(), 1);
    let review = home.run("review game.jsonl --json", "").object();
    assert!(number(&review["games"][0]["gifts"]) > 0.0);
    let stats = home.run("stats game.jsonl --json", "").object();
    assert_eq!(
        (&stats["players"][0]["game"], &stats["players"][0]["games"]),
        (&"pig".into(), &1.into())
    );
    assert!(!home.path("started").exists());
}

fn what_a_bot_starts_ends_with_dice() {
    // Linux kills only the bot itself after `kill -9`.
    for is_killed in [false, cfg!(windows)] {
        let home = home_with("has-a-child");
        let mut client = home.client(&format!("pig --seed 1 --opponent mine {BOT}"));
        wait_until(|| home.path("locked").exists());
        if is_killed {
            client.child.kill().unwrap()
        } else {
            client.answer("quit")
        }
        client.child.wait().unwrap();
        // The bot's child holds this lock for as long as it lives.
        let alive = File::open(home.path("alive")).unwrap();
        wait_until(|| alive.try_lock().is_ok());
    }
}

#[track_caller]
fn wait_until(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came about");
        std::thread::sleep(Duration::from_millis(10));
    }
}
