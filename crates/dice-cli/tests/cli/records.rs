//! Saving, resuming and replaying.

use serde_json::{Value, json};

use crate::harness::{Home, assert_close, dice};
use crate::said;

const SITTINGS: [&str; 4] = [
    "scorecard --opponent greedy --seed 8",
    "yahtzee --seed 8",
    "pig --goal 20 --seed 8",
    "21 --roll-before-asking --seed 8",
];

#[test]
fn a_sitting_cut_at_any_prompt_ends_as_the_unbroken_one() {
    for sitting in SITTINGS {
        let home = Home::new();
        let answers = home.client(&format!("{sitting} --record whole")).play(2);
        for cut in 0..answers.len() {
            for way in ["quit", "end", "kill"] {
                let file = format!("{way}{cut}");
                let mut client = home.client(&format!("{sitting} --record {file}"));
                for answer in &answers[..cut] {
                    client.prompt().unwrap();
                    client.answer(answer);
                }
                let asked = client.prompt();
                match way {
                    "quit" => client.answer("quit"),
                    "end" => drop(client.child.stdin.take()),
                    _ => client.child.kill().unwrap(),
                }
                client.child.wait().unwrap();
                let resumed = home.run(&format!("resume {file} --json"), answers[cut..].join("\n"));
                assert_eq!(resumed.events("prompt").first(), asked.as_ref());
                assert_eq!(home.read(&file), home.read("whole"), "{sitting}: {file}");
            }
        }
    }
}

#[test]
fn replay_prints_what_was_played() {
    for (sitting, answers) in [
        ("yahtzee --rolls '1 1 1 2 3 1 1'", "1\nn\n"),
        ("pig --goal 12 --seed 42", "h\nr\nn\n"),
        ("21 --seed 1", "y\nn\n"),
    ] {
        for format in ["", "--json"] {
            let home = Home::new();
            let played = home.run(&format!("{sitting} --record new {format}"), answers);
            assert_eq!(home.run(&format!("replay new {format}"), ""), played);
        }
    }
}

/// Every release must open these files, unchanged.
#[test]
fn the_fixtures_of_every_version_open() {
    for (game, results) in [
        ("yahtzee", json!([3.0, 4.0])),
        ("pig", json!([1.0])),
        ("twentyone", json!([1.0])),
        ("yahtzee-undo", json!([3.0])),
        ("pig-real-dice", json!([1.0])),
        ("twentyone-real-dice", json!([1.0])),
        ("scorecard", json!([153.0])),
        ("pig-bot", json!([0.0])),
        ("scorecard-one-line", json!([264.0])),
        ("scorecard-pad", json!([396.0])),
        ("pig-helped", json!([1.0])),
    ] {
        let review = dice(&format!("review {game}.jsonl --json"), "").object();
        let found: Value =
            review["games"].as_array().unwrap().iter().map(|game| game["result"].clone()).collect();
        assert_eq!(found, results);
    }
    dice("replay pig.jsonl", "").says("win, 104 to 68.");
}

#[test]
fn a_record_that_went_through_an_editor_reads_the_same() {
    let home = Home::new();
    let reorder = |line: &str| {
        let fields: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
        format!("  {} ", Value::Object(fields.into_iter().rev().collect()))
    };
    let whole = home.read("pig.jsonl");
    let lines: Vec<String> = whole.lines().map(reorder).collect();
    home.write("edited", format!("\u{feff}\r\n{}", lines.join("\r\n\r\n")));
    for command in ["replay", "review", "stats"] {
        assert_eq!(
            home.run(&format!("{command} edited"), ""),
            home.run(&format!("{command} pig.jsonl"), "")
        );
    }
    // It can be played on too, though its last line has no end.
    home.write("edited", lines[..2].join("\r\n"));
    assert_eq!(home.run("resume edited", "r\n").status, 0);
    assert_eq!(home.read("edited").lines().nth(2), whole.lines().nth(2));
}

#[test]
fn a_pipe_saves_only_when_asked_and_never_overwrites() {
    let home = Home::new();
    home.run("21", "n\n").says(said::GAME_OVER);
    assert!(!home.path("saved").exists());
    home.run("resume", "").fails(1, "no sitting is saved");
    let before = home.read("pig.jsonl");
    home.run("21 --record pig.jsonl", "n\n").fails(1, "exists already");
    assert_eq!(home.read("pig.jsonl"), before);
    home.run("21 --record missing/new.jsonl", "n\n").fails(1, "cannot create");
}

#[test]
fn a_record_has_one_writer() {
    let home = Home::new();
    let mut first = home.client("yahtzee --seed 1 --record shared");
    first.prompt().unwrap();
    home.run("resume shared", "1\n").fails(1, "being played by another dice");
    home.run("replay shared", "").says(game_yahtzee::words::WELCOME);
    drop(first);
    home.run("resume shared", "1\n").says(&format!("{} 1\n", said::YAHTZEE_QUESTION));
}

#[test]
fn an_unfinished_twentyone_keeps_its_secrets() {
    let shown = |seed: u32, hidden: &str| {
        let home = Home::new();
        let mut runs = vec![home.run(
            &format!("21 --seed {seed} --rolls '{hidden} 3 4' --record game --json"),
            "y\nhint\nhelp\n",
        )];
        assert_eq!(runs[0].events("goodbye")[0]["seed"], Value::Null);
        for command in ["resume", "replay", "review", "stats"] {
            runs.extend(
                ["", "--json"].map(|format| home.run(&format!("{command} game {format}"), "q\n")),
            );
        }
        // Nor may an error quote them.
        let record = home.read("game");
        for (damaged, cause) in [
            (record.replace("\"faces\":[", "\"faces\":[2,"), "line 2: these are not the faces"),
            (
                record.replace(&seed.to_string(), &format!("\"{seed}\"")),
                "line 1: the header's `seed`",
            ),
        ] {
            home.write("game", damaged);
            let run = home.run("replay game", "");
            run.fails(1, cause);
            runs.push(run);
        }
        runs
    };
    assert_eq!(shown(123456, "1 1"), shown(987654, "6 5"));
}

#[test]
fn stats_add_up_the_records_and_skip_a_bad_file() {
    let home = Home::new();
    home.write("bad.jsonl", home.read("yahtzee.jsonl") + "junk\n");
    home.write("other.jsonl", "{}");
    home.run("pig --players coin,coin --record computers.jsonl", "").says("PIG!");
    let run = home.run("stats bad.jsonl other.jsonl computers.jsonl yahtzee.jsonl pig.jsonl twentyone.jsonl --json", "");
    assert!(run.err.contains("bad.jsonl, line") && run.err.contains("other.jsonl, line 1"));
    let stats = run.object();
    let totals = |index: usize| {
        ["game", "games", "wins", "best"].map(|field| stats["players"][index][field].clone())
    };
    assert_eq!(
        json!([totals(0), totals(1), totals(2)]),
        json!([["yahtzee", 0, 0, null], ["pig", 1, 1, 36], ["twentyone", 1, 1, 18]])
    );
    let review = home.run("review pig.jsonl --json", "").object();
    assert_close(&stats["players"][1]["luck"], review["games"][0]["luck"].as_f64().unwrap());
}

#[test]
fn a_seed_that_dice_picked_is_kept_until_its_sitting_is_finished() {
    let home = Home::new();
    let seed = |arguments: &str, answers: &str| {
        home.run(&format!("{arguments} --json"), answers).events("goodbye")[0]["seed"].take()
    };
    let won = "yahtzee --rolls '3 3 3 3 3'";
    assert_eq!(seed(&format!("{won} --record picked"), "q\n"), Value::Null);
    assert_eq!(seed("replay picked", ""), Value::Null);
    assert!(seed("resume picked", "n\n").is_u64() && seed("replay picked", "").is_u64());
    assert!(seed(won, "q\n").is_u64(), "a sitting that is not saved cannot go on");
    assert_eq!(seed(&format!("{won} --seed 7 --record given"), "q\n"), 7);
    assert_eq!(seed("resume given", "q\n"), Value::Null);
    assert!(seed("21 --record piped", "n\n").is_u64());
}

#[test]
fn version_5_has_an_extra_yahtzee_a_fix_of_the_box_alone_and_rematches_of_twenty_one() {
    let home = Home::new();
    let scores = home.run("replay scorecard-extra.jsonl --json", "").events("score");
    let totals: Vec<_> = scores.iter().map(|score| &score["total"]).collect();
    assert_eq!(totals, [50, 65, 190, 330, 330]);
    assert_eq!(home.run("replay twentyone-again.jsonl --json", "").events("game_over").len(), 2);
    // A pipe plays one game of twenty-one, and so did every earlier version.
    assert!(
        home.run("resume twentyone-again.jsonl", "y\n").out.trim_end().ends_with(said::GAME_OVER)
    );
    assert!(home.read("twentyone-again.jsonl").ends_with("{\"move\":\"no\"}\n"));
    home.write("old", home.read("twentyone.jsonl") + "{\"move\":\"yes\"}\n");
    home.run("replay old", "").fails(1, "a move follows the end of the sitting");
}

#[test]
#[cfg(unix)]
fn a_record_that_another_program_saves_meanwhile_is_left_as_it_is() {
    for is_replaced in [true, false] {
        let home = Home::new();
        let mut client = home.client("pig --seed 42 --record game");
        client.prompt();
        let edited = home.read("game").replace('\n', "\r\n");
        if is_replaced {
            std::fs::remove_file(home.path("game")).unwrap();
        }
        home.write("game", &edited);
        client.answer("roll");
        assert!(client.prompt().is_none());
        assert_eq!(client.child.wait().unwrap().code(), Some(1));
        assert_eq!(home.read("game"), edited);
    }
}
