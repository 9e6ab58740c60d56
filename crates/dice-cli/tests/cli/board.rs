//! The board on a real pseudo-terminal: modes, signals and sizes. Play is tested without one, in
//! `src/play/board/tests`.

use crate::harness::Home;
use crate::pty::{ENTER, Terminal, board};
use crate::said;

#[test]
fn it_follows_a_resize_down_to_nothing_and_back() {
    let home = Home::new();
    let mut terminal = board(&home, "dice scorecard --players Ann,Bo,Cy --seed 42");
    let large = terminal.play(&["5"]);
    terminal.resize(40, 20);
    let small = terminal.frame_with("> 5     2 ");
    assert!(small.contains("a box: 5"), "{small}");
    for (columns, rows) in [(12, 5), (2, 2)] {
        terminal.resize(columns, rows);
        terminal.frame_with("");
    }
    terminal.resize(80, 24);
    assert_eq!(terminal.frame_with("Scorecard Yahtzee"), large);
    terminal.resize(300, 100);
    assert!(
        terminal
            .frame_with("Scorecard Yahtzee")
            .lines()
            .all(|line| line.trim().chars().count() <= 112)
    );
}

#[test]
fn only_the_mouse_reports_that_are_used_are_asked_for() {
    let home = Home::new();
    let mut terminal = board(&home, "dice pig --seed 42");
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
    assert!(
        terminal.play(&[&terminal.click_on("Roll again")]).contains(&said::pig_roll("You", 5, 2))
    );
    terminal.resize(40, 10);
    assert!(terminal.play(&["?", "\x1b[<65;5;5M"]).contains("Enter back"));
    terminal.press("\x03");
    let shown = terminal.finish().0;
    assert!(!shown.contains("?1002") && !shown.contains("?1003"));
}

#[test]
fn a_drag_is_no_click() {
    let home = Home::new();
    let mut terminal = board(&home, "dice pig --seed 42 --record game");
    let [from, to] = ["Roll again", "Hold "].map(|button| terminal.click_on(button));
    let (down, up) = (from.split_inclusive('M').next().unwrap(), to.split('M').nth(1).unwrap());
    terminal.press(&format!("{down}{up}x"));
    terminal.frame_with(&format!("{} x", said::PIG_QUESTION));
    assert_eq!(home.read("game").lines().count(), 2);
}

#[test]
fn without_an_alternate_screen_nothing_is_printed_over_the_board() {
    let home = Home::new();
    let mut terminal = board(&home, "dice pig --seed 42");
    terminal.press("q\r");
    let shown = terminal.finish().0.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut screen = vt100::Parser::new(24, 80, 0);
    screen.process(shown.replace('\n', "\r\n").as_bytes());
    assert_eq!(screen.screen().contents(), format!("{}\nSeed: 42", said::FAREWELL));
}

#[test]
fn a_line_end_of_two_bytes_and_a_paste_make_one_move() {
    let home = Home::new();
    let mut terminal = board(&home, "dice pig --seed 42 --record game");
    terminal.press("\r\n\x1b[200~r\rr\r\x1b[201~");
    terminal.frame_with(&format!("{} r r", said::PIG_QUESTION));
    assert_eq!(home.read("game").matches("roll\"").count(), 1);
}

#[test]
fn every_way_out_leaves_the_terminal_as_it_was() {
    let keys =
        [("quit\r", "Seed: 7"), ("\x03", "dice resume"), ("r\r", "the scripted rolls ran out")];
    let signals = ["TERM", "INT", "QUIT", "HUP", "XFSZ", "XCPU", "USR1", "ALRM"];
    for (way, left) in keys.into_iter().chain(signals.map(|signal| (signal, "dice resume"))) {
        let home = Home::new();
        let mut before = Terminal::start(&home, "dice --version");
        let mut terminal = board(&home, "dice pig --seed 7 --rolls '4 4'");
        terminal.play(&["r", crate::pty::ENTER]);
        assert_ne!(terminal.master.get_termios(), before.master.get_termios());
        if signals.contains(&way) {
            terminal.signal(way)
        } else {
            terminal.press(way)
        }
        assert_eq!(terminal.finish().1.success(), way == "quit\r");
        assert_eq!(terminal.master.get_termios(), before.master.get_termios());
        assert_is_given_back(&terminal);
        assert!(terminal.lines().contains(left), "{}", terminal.lines());
        before.finish();
    }
}

#[track_caller]
fn assert_is_given_back(terminal: &Terminal) {
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

/// Stops the job by Ctrl-Z, or by a signal from outside, and waits for the shell.
fn stop(terminal: &mut Terminal, signal: Option<&str>) {
    match signal {
        Some(signal) => terminal.signal(signal),
        None => terminal.press("\x1a"),
    }
    terminal.read_until(|text| text.contains("Stopped") && text.contains("ready> "));
    terminal.catch_up();
}

#[test]
fn a_stopped_job_hands_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home);
    terminal.press("dice pig --seed 42 --pace 0\n");
    let before = terminal.frame_with(said::PIG_QUESTION);
    let raw = terminal.master.get_termios();
    for signal in [None, Some("TSTP"), Some("STOP")] {
        stop(&mut terminal, signal);
        // That one cannot be caught.
        if signal != Some("STOP") {
            assert_is_given_back(&terminal);
        }
        terminal.press("fg\n");
        terminal.frame_with(&before);
        assert_eq!(terminal.master.get_termios(), raw);
    }
    terminal.let_go_of_enter();
    assert!(terminal.play(&[ENTER]).contains(&said::pig_roll("You", 5, 2)));

    stop(&mut terminal, None);
    terminal.press("kill %1\n");
    terminal.read_until(|text| text.contains("dice resume"));
    terminal.child.kill().unwrap();
}

#[test]
fn with_no_shell_to_go_to_ctrl_z_does_nothing() {
    let home = Home::new();
    let mut terminal = board(&home, "dice pig --seed 42");
    terminal.press("\x1a");
    terminal.read_until(|text| text.contains("\x1b[?1049h") && text.ends_with("\x1b[?2026l"));
    terminal.let_go_of_enter();
    terminal.press(ENTER);
    terminal.frame_with(&said::pig_roll("You", 5, 2));
}

#[test]
fn ctrl_z_leaves_a_shell_loop() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home);
    terminal.press("for n in 1 2; do dice pig; done\n");
    terminal.frame_with(said::PIG_QUESTION);
    stop(&mut terminal, None);
    assert_eq!(std::fs::read_dir(home.path("saved")).unwrap().count(), 1);
    terminal.child.kill().unwrap();
}

#[test]
fn ctrl_c_ends_a_shell_loop() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home);
    terminal.press("sh -c 'for n in 1 2; do dice pig --seed $n; done; touch went-on'; echo\n");
    terminal.frame_with(said::PIG_QUESTION);
    terminal.press("\x03");
    terminal.read_until(|text| text.contains("Seed: 1") && text.contains("ready> "));
    assert!(!home.path("went-on").exists());
    terminal.child.kill().unwrap();
}

#[test]
fn a_solve_shows_that_it_is_working_and_can_be_left() {
    let home = Home::new();
    let mut terminal = board(&home, "dice pig --goal 1000 --seed 42");
    terminal.press("\t");
    terminal.frame_with("Working out the odds");
    terminal.press("\x03");
    let (shown, status) = terminal.finish();
    assert!(status.signal() == Some("Interrupt") && !shown.contains("to win"), "{status}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_ignored_signal_stays_ignored_and_a_bot_has_none_blocked() {
    let home = Home::new();
    let mut shell = Terminal::shell(&home);
    shell.press("(trap '' INT QUIT; exec dice pig --seed 42 --opponent b --bot b='cp /proc/self/status mask')\r");
    shell.frame_with(said::PIG_QUESTION);
    shell.signal("INT");
    shell.signal("QUIT");
    shell.press("?");
    shell.frame_with("Help");
    shell.read_until(|_| home.path("mask").metadata().is_ok_and(|file| file.len() > 0));
    assert!(home.read("mask").contains("SigBlk:\t0000000000000000"), "{}", home.read("mask"));
}

#[test]
fn without_colour_there_is_still_a_board_and_color_always_brings_it_back() {
    let home = Home::new();
    for (command, has_colour) in [
        ("NO_COLOR=1 dice scorecard", false),
        ("dice scorecard --color never", false),
        ("NO_COLOR=1 dice scorecard --color always", true),
    ] {
        let mut terminal = board(&home, command);
        assert!(terminal.lines().contains("Roll all five"), "{command}");
        terminal.press("q\r");
        let shown = terminal.finish().0;
        assert_eq!(shown.contains("38;5;"), has_colour, "{command}");
        assert!(shown.contains("\x1b>"), "the keypad is left in application mode");
    }
}
