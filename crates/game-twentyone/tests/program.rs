//! The program, which stands for all three: they share the code that is tested here.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn run(arguments: &[&str], input: Vec<u8>) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_game-twentyone"));
    program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // The game may end before it has read everything.
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn it_prints_the_transcript_of_its_seed_however_the_answers_were_saved() {
    let expected = game_twentyone::transcript(3, &["y", "n"]).text;
    for input in ["y\nn\n", "\u{feff}y\r\n n ", "y\rn\r"] {
        let output = run(&["3"], input.into());
        assert_eq!((text(&output.stdout), output.status.code()), (&*expected, Some(0)));
    }
}

#[test]
fn it_takes_the_flags_that_dice_takes() {
    let played = run(&["3"], "y\nn\n".into()).stdout;
    for arguments in [&["--seed", "3"][..], &["--seed=3"]] {
        assert_eq!(run(arguments, "y\nn\n".into()).stdout, played);
    }
    let help = run(&["--help"], Vec::new());
    assert!(help.status.success() && text(&help.stdout).contains("--seed"));
}

#[test]
fn a_seed_that_it_picked_is_told_and_repeats_the_game() {
    let first = run(&[], "y\ny\nn\n".into());
    let seed: String = text(&first.stderr).chars().filter(char::is_ascii_digit).collect();
    assert_eq!(run(&[&seed], "y\ny\nn\n".into()).stdout, first.stdout);
}

#[test]
fn junk_is_refused_as_text_and_the_end_of_the_input_is_quiet() {
    let output = run(&["3"], b"\x1b[2J\xff\n".into());
    let shown = text(&output.stdout);
    assert!(
        shown.contains("\\u{1b}[2J\u{fffd}\n") && shown.contains(game_twentyone::words::ACCEPTS),
        "{shown}"
    );
    assert_eq!((text(&output.stderr), output.status.code()), ("", Some(0)));
}

#[test]
fn endless_input_and_bad_arguments_get_their_cause() {
    for (arguments, input, status, cause) in [
        (&[][..], "junk\n".repeat(2000), 1, "1,000 answers in a row"),
        (&[], "y".repeat(100_000), 1, "longer than 4 KiB"),
        (&["--seed"], String::new(), 2, "a seed"),
        (&["1", "2"], String::new(), 2, "a seed"),
    ] {
        let output = run(arguments, input.into());
        assert_eq!(output.status.code(), Some(status));
        assert!(text(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut program = Command::new(env!("CARGO_BIN_EXE_game-twentyone"));
    let output = program.arg("3").stdin(Stdio::null()).stdout(writer).output().unwrap();
    assert_eq!((text(&output.stderr), output.status.code()), ("", Some(0)));
}
