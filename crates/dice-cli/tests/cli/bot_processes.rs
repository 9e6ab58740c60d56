//! Bots with signals and a terminal, which only Unix has. The other tests of bots are in
//! `tests/bots`.

use crate::harness::Home;
use crate::pty::{Terminal, board};
use crate::said;

const BOT: &str = "--bot mine='sh bot.sh'";
const HOLD_AT_20: &str = r#"while read -r line; do
    total=${line#*turn_total\":}
    if [ "${total%%,*}" -ge 20 ]; then echo hold; else echo roll; fi
done"#;

fn home_with(script: &str) -> Home {
    let home = Home::new();
    home.write("bot.sh", script);
    home
}

#[test]
fn time_spent_suspended_does_not_use_up_patience() {
    // The bot holds `dice` suspended for longer than its patience, and answers a little after.
    let suspend =
        "read -r line; sleep 0.2; kill -STOP $PPID; sleep 2.2; kill -CONT $PPID; sleep 0.2";
    let home = home_with(&format!("{suspend}; echo stand"));
    home.run(&format!("21 --seed 1 --players mine --patience 2 {BOT}"), "").says(said::GAME_OVER);
}

/// Runs `dice` with `script` as its bot, does `end` once a bot is running, and waits for all of the
/// bot's processes to go. Each holds the pipe `alive`, which reads as ended when the last has gone.
fn leaves_no_bot(script: &str, arguments: &str, end: impl FnOnce(&mut Terminal)) {
    let home = home_with(&format!("exec 3> alive; {script}"));
    let made = std::process::Command::new("mkfifo").arg(home.path("alive")).status();
    assert!(made.unwrap().success());
    let path = std::env::var("PATH").unwrap();
    let mut terminal = Terminal::start(&home, &format!("PATH='{path}' dice {arguments} {BOT}"));
    let alive = std::fs::File::open(home.path("alive")).unwrap();
    end(&mut terminal);
    terminal.child.wait().unwrap();
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::io::read_to_string(alive)));
    assert!(ended.recv_timeout(std::time::Duration::from_secs(60)).is_ok(), "{arguments}");
}

#[test]
fn a_bot_and_what_it_starts_are_stopped_on_every_exit() {
    let script = format!("trap '' HUP; sleep 600 & {HOLD_AT_20}; sleep 600");
    let game = "pig --seed 1 --opponent mine --plain";
    leaves_no_bot(&script, game, |terminal| terminal.answer("quit\n"));
    for signal in ["TERM", "INT", "HUP"] {
        leaves_no_bot(&script, game, |terminal| terminal.signal(signal));
        // Here the signal comes while bots are being started, one for each game.
        leaves_no_bot(&script, "simulate pig --players mine,coin,coin,coin", |terminal| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            terminal.signal(signal);
        });
    }
    #[cfg(target_os = "linux")]
    leaves_no_bot("trap '' HUP; exec sleep 600", game, |terminal| terminal.signal("KILL"));
}

#[test]
fn its_standard_error_passes_through_but_not_over_the_board() {
    let home = home_with("while read -r line; do echo thinking >&2; echo hold; done");
    let arguments = format!("pig --seed 1 --players mine,human {BOT}");
    assert!(home.run(&arguments, "").err.contains("thinking"));

    let path = std::env::var("PATH").unwrap();
    let mut terminal = board(&home, &format!("PATH='{path}' dice {arguments}"));
    terminal.press("quit\r");
    let (shown, _) = terminal.finish();
    let (on_board, after) = shown.rsplit_once("\x1b[?1049l").unwrap();
    assert!(!on_board.contains("thinking") && after.contains("thinking"), "{shown}");
}

#[test]
fn ctrl_c_on_the_board_does_not_wait_for_a_stalled_bot() {
    let home = home_with("sleep 600");
    let path = std::env::var("PATH").unwrap();
    let line = format!("PATH='{path}' dice 21 --players mine --patience 600 --pace 0 {BOT}");
    let mut terminal = Terminal::start(&home, &line);
    terminal.frame_with("Waiting for the bot");
    terminal.press("\x03");
    assert_eq!(terminal.finish().1.signal(), Some("Interrupt"));
}
