//! Programs as strategies. The bots here are shell scripts.

use serde_json::Value;

use crate::harness::{Home, assert_close, number};
use crate::pty::{Terminal, board};

pub const BOT: &str = "--bot mine='sh bot.sh'";
pub const HOLD_AT_20: &str = r#"while read -r line; do
    total=${line#*turn_total\":}
    if [ "${total%%,*}" -ge 20 ]; then echo hold; else echo roll; fi
done"#;

pub fn home_with(script: &str) -> Home {
    let home = Home::new();
    home.write("bot.sh", script);
    home
}

pub fn always(answer: &str) -> String {
    format!("while read -r line; do printf '{answer}\\n'; done")
}

#[test]
fn a_bot_has_the_exact_values_of_the_strategy_that_it_copies() {
    for (script, twin) in [(HOLD_AT_20, "hold-at-20"), (&always("0.5"), "coin")] {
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

#[test]
fn answers_may_come_as_people_write_them() {
    let value = |answer: &str| {
        let arguments = format!("odds pig --goal 8 --opponent mine {BOT} --json");
        home_with(&always(answer)).run(&arguments, "").object()["value"].clone()
    };
    for answer in ["HOLD", " Hold \\r", "\\nhold\\n", "\"hold\"", "1", "1.0"] {
        assert_eq!(value(answer), value("hold"), "{answer}");
    }
    assert_ne!(value("roll"), value("hold"));
}

#[test]
fn a_second_line_is_traced_to_its_position() {
    let odd = r#"*'"score":7,"opponent_score":4,"turn_total":5,'*"#;
    for extra in ["hold", "debugging"] {
        let script = format!(
            "while read -r line; do echo roll; case $line in {odd}) echo {extra};; esac; done"
        );
        let run =
            home_with(&script).run(&format!("tournament pig --goal 20 --players mine {BOT}"), "");
        run.fails(1, &format!("`roll` and then `{extra}`"));
        for field in [r#""opponent_score":4,"#, r#""score":7,"#, r#""turn_total":5"#] {
            assert!(run.err.contains(field), "{}", run.err);
        }
    }
}

#[test]
fn a_broken_bot_is_named_and_the_others_are_ranked() {
    for (script, problem) in [
        ("exit 3", "ended (exit status: 3) without an answer at {"),
        ("sleep 600", "gave no answer within 1 s"),
        ("cat > /dev/null", "gave no answer within 1 s"),
        (&always(" "), "printed only blank lines, and no answer within 1 s, at {"),
        ("sleep 600 & exit 3", "(exit status: 3) without an answer, while a child process kept"),
        // Whether a flood is traced to one position depends on timing. Either way it is quoted.
        ("yes hold", "said more than it was asked"),
        ("yes hold", "`hold`"),
        ("cat /dev/zero", "longer than 4 KiB"),
        (&always("1.5"), "said `1.5`, not roll, hold or a chance from 0 to 1, at {"),
        (&always("NaN"), "said `NaN`"),
        (&always("\\033[2Jx"), "[2Jx`"),
    ] {
        let arguments =
            "tournament pig --goal 20 --players coin,mine,hold-at-9 --patience 1 --json";
        let run = home_with(script).run(&format!("{arguments} {BOT}"), "");
        run.fails(1, problem);
        assert!(!run.err.contains('\x1b'));
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(report["failed"][0]["name"], "mine");
        assert!(report["failed"][0]["message"].as_str().unwrap().contains("\"turn_total\":"));
        assert_eq!(report["standings"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn the_position_that_got_no_answer_is_the_one_named() {
    let skips = r#"while read -r line; do
        case $line in *'"score":4,"opponent_score":3,"turn_total":5,'*) ;; *) echo hold;; esac
    done"#;
    let run = home_with(skips)
        .run(&format!("tournament pig --goal 12 --players mine --patience 1 {BOT}"), "");
    run.fails(1, "--patience waits longer) at {");
    run.fails(1, r#""score":4,"opponent_score":3,"turn_total":5,"#);
}

#[test]
fn a_move_is_read_as_a_persons_is_and_a_refusal_says_why() {
    let play = |answer: &str| {
        let script =
            format!("read -r line; echo {answer}; read -r line; echo chance; read -r line");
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

#[test]
fn its_standard_error_is_labelled_and_keeps_only_its_start_and_end() {
    let script = "while read -r line; do echo thinking >&2; echo hold; done; echo bye >&2";
    let run = home_with(script).run(&format!("odds pig --goal 20 --opponent mine {BOT}"), "");
    let lines: Vec<_> = run.err.lines().collect();
    assert_eq!((lines.len(), lines[0], lines[120]), (121, "[mine] thinking", "[mine] bye"));
    assert!(lines[100].ends_with("lines left out)"), "{}", lines[100]);
}

#[test]
fn time_spent_suspended_does_not_use_up_patience() {
    // The bot holds `dice` suspended for longer than its patience, and answers a little after.
    let suspend =
        "read -r line; sleep 0.2; kill -STOP $PPID; sleep 2.2; kill -CONT $PPID; sleep 0.2";
    let home = home_with(&format!("{suspend}; echo stand"));
    home.run(&format!("21 --seed 1 --players mine --patience 2 {BOT}"), "").says("Game Over");
}

#[test]
fn nonsense_stops_any_command_in_any_game() {
    let home = home_with(&always("perhaps"));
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

#[test]
fn bad_bots_are_refused_before_they_run() {
    let home = home_with("touch started");
    for (arguments, status, cause) in [
        ("--players mine --bot mine=./absent", 1, "the bot mine cannot start `./absent`"),
        ("--players mine --bot mine=~/bot", 1, "~ and NAME=value are not expanded"),
        ("--players mine --bot mine='DEBUG=1 sh bot.sh'", 1, "no shell runs it"),
        ("--players mine --bot mine='sh bot.sh' --goal 1000", 2, "the limit is 5,000,000"),
        ("--players coin --bot coin='sh bot.sh'", 2, "the name coin is taken"),
        ("--players mine --bot 'sh bot.sh'", 2, "expected NAME=COMMAND"),
        ("--players mine --bot mine=", 2, "the command is missing"),
    ] {
        home.run(&format!("tournament pig {arguments}"), "").fails(status, cause);
    }
    assert!(!home.path("started").exists());
}

#[test]
fn a_record_has_the_name_and_moves_and_only_resume_needs_the_bot() {
    let home = home_with(HOLD_AT_20);
    let arguments = format!("pig --goal 30 --seed 1 --opponent mine --record game.jsonl {BOT}");
    let played = home.run(&arguments, "h\n".repeat(3));
    let record = home.read("game.jsonl");
    assert!(record.contains("\"bot:mine\"") && !record.contains("bot.sh"), "{record}");
    assert_eq!(played.status, 0);
    home.run("resume game.jsonl", "").fails(2, "--bot mine=");
    assert_eq!(home.read("game.jsonl"), record);
    assert_eq!(home.run(&format!("resume game.jsonl {BOT}"), "h\n".repeat(30)).status, 0);

    home.write("bot.sh", "touch started");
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
