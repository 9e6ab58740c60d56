//! Answers as people really type and save them.

use std::io::Write;

use crate::harness::{Home, dice};
use crate::said;

const YAHTZEE: &str = "yahtzee --seed 42 --json";

#[test]
fn a_messy_file_plays_the_same_game() {
    for game in
        ["yahtzee --seed 3", "pig --goal 30 --seed 3", "twentyone --seed 3", "scorecard --seed 3"]
    {
        let answers = Home::new().client(game).play(2);
        let told = |input: String| {
            let mut events = dice(&format!("{game} --json"), input).json();
            events.retain(|event| event["event"] != "prompt");
            events
        };
        let clean = told(answers.join("\n") + "\n");
        assert!(clean.iter().any(|event| event["event"] == "game_over"));
        for separator in ["\r\n", "\r", " \t\r\n\r\n\u{a0} "] {
            assert_eq!(told(format!("\u{feff}{}", answers.join(separator).to_uppercase())), clean);
        }
    }
}

#[test]
fn anything_else_asks_again_and_spends_no_die() {
    let clean = dice(YAHTZEE, "5\n").events("roll");
    let junk: [&[u8]; 8] =
        ["²".as_bytes(), b"55", b"7", b"5x", b"+5", b"yellow", b"\xfd\xfe", b"5\0"];
    for (answer, errors) in
        junk.map(|junk| (junk, 1)).into_iter().chain([(&b""[..], 0), (b"\r", 0)])
    {
        let run = dice(YAHTZEE, [answer, b"\n5\n"].concat());
        assert_eq!(run.events("roll"), clean);
        assert_eq!(
            (run.events("error").len(), run.events("prompt").len()),
            (errors, 3),
            "{answer:?}"
        );
    }
}

#[test]
fn utf16_with_a_byte_order_mark_is_read() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved: Vec<u8> = "\u{feff}5\r\nZoë\r\n5".encode_utf16().flat_map(bytes).collect();
        assert_eq!(dice("yahtzee --seed 42", saved), dice("yahtzee --seed 42", "5\nZoë\n5\n"));
    }
}

#[test]
fn an_answer_is_taken_as_soon_as_its_line_ends() {
    for answer in [&b"5\n"[..], b"5\r", b"\xff\xfe5\0\r\0"] {
        let home = Home::new();
        let mut client = home.client("yahtzee --seed 42");
        client.prompt().unwrap();
        client.child.stdin.as_ref().unwrap().write_all(answer).unwrap();
        assert_eq!(client.prompt().unwrap()["turns"], 2);
    }
}

#[test]
fn the_end_of_input_is_not_an_answer() {
    let run = dice("21 --seed 1", "y\n");
    assert_eq!((run.status, run.err.as_str()), (0, "The input has ended.\n"));
    assert!(
        run.out.ends_with(&format!("{} \n", said::TWENTYONE_QUESTION))
            && !run.out.contains(said::GAME_OVER)
    );
}

#[test]
fn any_word_but_yes_ends_the_sitting() {
    for word in ["n", "yellow", "hint", "quit"] {
        let run = dice("yahtzee --rolls '3 3 3 3 3'", format!("\n{word}\n"));
        run.says(&format!("{0} \n{0} {word}\n{1}\n", said::PLAY_AGAIN, said::FAREWELL));
    }
}

#[test]
fn endless_input_ends_with_an_error() {
    for command in ["yahtzee --seed 42", ""] {
        for line in ["junk\n", "\n", "hint\n"] {
            dice(command, line.repeat(1001)).fails(1, "1,000 answers in a row made no move");
        }
        dice(command, "5".repeat(4097)).fails(1, "a line is longer than 4 KiB");
    }
    assert_eq!(dice(YAHTZEE, ("junk\n".repeat(999) + "5\n").repeat(2)).events("roll").len(), 3);
}

#[test]
fn an_echo_cannot_steer_the_terminal() {
    dice("yahtzee --seed 42", "\x1b[2J\u{9b}\u{202e}x\n").says(r" \u{1b}[2J\u{9b}\u{202e}x");
}

#[test]
fn a_closed_output_pipe_ends_quietly() {
    for command in [
        "yahtzee",
        "pig --json",
        "",
        "odds pig --csv",
        "completions bash",
        "man",
        "--help",
        "replay pig.jsonl",
    ] {
        let (home, (reader, closed)) = (Home::new(), std::io::pipe().unwrap());
        drop(reader);
        let mut child = home.command(command).stdout(closed).spawn().unwrap();
        // Another test's child may hold the reader for an instant, so keep the game talking.
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(b"1\nr\ny\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{command}: {output:?}");
    }
}
