//! Records that were cut short, or otherwise damaged.

use crate::harness::Home;
use crate::said;

#[test]
fn a_torn_last_line_is_mended() {
    let home = Home::new();
    let whole = home.read("twentyone.jsonl");
    let last = whole.trim_end().rfind('\n').unwrap() + 1;
    for end in last + 1..whole.len() - 1 {
        for tail in ["", "\r\n", "\0\0\0"] {
            let torn = format!("{}{tail}", &whole[..end]);
            home.write("torn", &torn);
            home.run("replay torn", "").fails(0, "cut short");
            assert_eq!(home.read("torn"), torn);
            home.run("resume torn", "n\n").says(said::GAME_OVER);
            assert_eq!(home.read("torn"), whole);
        }
    }
}

#[test]
fn other_damage_is_named_with_its_line_and_left_alone() {
    let home = Home::new();
    let whole = home.read("pig.jsonl");
    let lines: Vec<&str> = whole.lines().collect();
    let with = |number: usize, line: &str| {
        [&lines[..number - 1], &[line], &lines[number..]].concat().join("\n").into_bytes()
    };
    let header = |from: &str, to: &str| with(1, &lines[0].replace(from, to));
    let events = home.run("replay pig.jsonl --json", "").json();
    let mut moves =
        events.iter().filter(|event| event["event"] == "roll" || event["event"] == "hold");
    let computer_holds =
        2 + moves.position(|event| event["event"] == "hold" && event["seat"] == 1).unwrap();
    for (damaged, line, cause) in [
        (with(2, r#"{"move":"throw","faces":[7]}"#), 2, "a die shows 1 to 6, never 7"),
        (with(2, r#"{"move":"throw","faces":[2]}"#), 2, "these are not the faces"),
        (with(2, r#"{"move":"throw"}"#), 2, "these are not the faces"),
        (with(2, r#"{"move":"hold"}"#), 2, "`hold` is not a legal move"),
        (
            with(computer_holds, r#"{"move":"roll","faces":[2]}"#),
            computer_holds,
            "`roll` is not a legal move",
        ),
        (with(3, r#"{"move":"ro"#), 3, "expected a move"),
        (with(3, r#"["roll",[2]]"#), 3, "expected a move"),
        (
            with(3, &format!(r#"{{"move":"roll","faces":{}"#, "[".repeat(100_000))),
            3,
            "expected a move",
        ),
        (with(3, &"x".repeat(2 << 20)), 3, "a line is longer than 1024 KiB"),
        (format!("{whole}{}\n", lines[1]).into(), lines.len() + 1, "a move follows the end"),
        (format!("{whole}junk").into(), lines.len() + 1, "expected a move"),
        (header(r#""version":1"#, r#""version":7"#), 1, "the record has version 7"),
        (header(r#""pig""#, r#""chess""#), 1, "this version of dice has no game called `chess`"),
        (
            header(r#""goal":100"#, r#""goal":0"#),
            1,
            "the header's `setup` is not valid: the goal must be",
        ),
        (
            header(r#""goal""#, r#""wild":1,"goal""#),
            1,
            "the header's `setup` is not valid: unknown field",
        ),
        (header(r#""seed""#, r#""sead""#), 1, "the header's `seed` is missing"),
        (header(r#""seed""#, r#""rolls":[9],"seed""#), 1, "a die shows 1 to 6, never 9"),
        (b"\x89PNG\r\n".to_vec(), 1, "this is not a dice record"),
        ("{\"a\":".repeat(100_000).into(), 1, "this is not a dice record"),
        (
            whole.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1,
            "this is not a dice record, which is JSON Lines in UTF-8",
        ),
        (Vec::new(), 1, "the file is empty"),
    ] {
        home.write("damaged", &damaged);
        for command in ["resume", "replay", "review"] {
            let run = home.run(&format!("{command} damaged"), "r\n");
            run.fails(1, &format!("damaged, line {line}: {cause}"));
            assert_eq!(run.out, "");
        }
        assert_eq!(std::fs::read(home.path("damaged")).unwrap(), damaged);
    }
    home.run("replay .", "").fails(1, "not a regular file");
    home.run("resume missing", "").fails(1, "cannot open missing");
}
