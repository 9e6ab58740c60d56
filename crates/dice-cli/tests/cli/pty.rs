//! Runs `dice` on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Once};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::harness::{DICE, Home};
use crate::said;

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    seen: Vec<u8>,
    /// What a terminal would show of `seen[..parsed]`.
    emulator: vt100::Parser,
    parsed: usize,
    last_key: String,
}

/// The board wraps each frame in a synchronised update, and this ends one.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

impl Terminal {
    /// Starts `line`, such as `NO_COLOR=1 COLUMNS=40 dice pig`. `COLUMNS` and `LINES` size the
    /// window, and one of no size gets the line dialogue.
    pub fn start(home: &Home, line: &str) -> Self {
        let mut words = shlex::split(line).unwrap().into_iter();
        let mut command = CommandBuilder::new(DICE);
        command.env_clear();
        command.cwd(home.path(""));
        command.env("DICE_HOME", home.path("saved"));
        let defaults = ["TERM=xterm", "LANG=C.UTF-8", "COLUMNS=80", "LINES=24"].map(String::from);
        for setting in defaults.into_iter().chain(words.by_ref().take_while(|word| word != "dice"))
        {
            let (name, value) = setting.split_once('=').unwrap();
            command.env(name, value);
        }
        command.args(words);
        Self::run(command)
    }

    /// Starts an interactive shell, with job control and with `dice` on its path.
    pub fn shell(home: &Home) -> Self {
        let mut command =
            CommandBuilder::from_argv(["bash", "--norc", "-i"].map(Into::into).into());
        let programs = std::path::Path::new(DICE).parent().unwrap().display().to_string();
        command.env_clear();
        command.cwd(home.path(""));
        for (name, value) in
            [("TERM", "xterm"), ("COLUMNS", "80"), ("LINES", "24"), ("PS1", "ready> ")]
        {
            command.env(name, value);
        }
        command.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
        command.env("DICE_HOME", home.path("saved"));
        Self::run(command)
    }

    fn run(command: CommandBuilder) -> Self {
        stop_passing_on_ignored_signals();
        let [cols, rows] = ["COLUMNS", "LINES"]
            .map(|name| command.get_env(name).unwrap().to_str().unwrap().parse().unwrap());
        let pair =
            native_pty_system().openpty(PtySize { cols, rows, ..Default::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut screen, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            // A read that races the program's exit can report the end before the last output.
            for _ in 0..2 {
                while let Ok(count @ 1..) = screen.read(&mut bytes) {
                    let _ = sender.send(bytes[..count].to_vec());
                }
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            seen: Vec::new(),
            emulator: vt100::Parser::new(
                if rows == 0 { 24 } else { rows },
                if cols == 0 { 80 } else { cols },
                0,
            ),
            parsed: 0,
            last_key: String::new(),
        }
    }

    /// Reads until `done` likes the new output.
    #[track_caller]
    pub fn read_until(&mut self, done: impl Fn(&str) -> bool) {
        assert!(self.read_on(done), "it ended at {}", String::from_utf8_lossy(&self.seen));
    }

    /// Reads until `done` likes the new output. False if the program ends first.
    fn read_on(&mut self, done: impl Fn(&str) -> bool) -> bool {
        let start = self.seen.len();
        while !done(&String::from_utf8_lossy(&self.seen[start..])) {
            match self.output.recv_timeout(Duration::from_secs(60)) {
                Ok(bytes) => self.seen.extend(bytes),
                Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => {
                    panic!("stuck at {}", String::from_utf8_lossy(&self.seen))
                }
            }
        }
        true
    }

    /// Waits for the board's next frame that has `text`, and returns its lines.
    #[track_caller]
    pub fn frame_with(&mut self, text: &str) -> String {
        loop {
            let mut unparsed = self.seen[self.parsed..].windows(END_OF_FRAME.len());
            if let Some(at) = unparsed.position(|bytes| bytes == END_OF_FRAME) {
                let end = self.parsed + at + END_OF_FRAME.len();
                self.emulator.process(&self.seen[self.parsed..end]);
                self.parsed = end;
                if self.lines().contains(text) {
                    return self.lines();
                }
            } else if let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) {
                self.seen.extend(bytes);
            } else {
                panic!("no {text:?} after\n{}", self.lines());
            }
        }
    }

    /// Presses each key, and waits for the board to ask again after it. Returns the last frame.
    #[track_caller]
    pub fn play(&mut self, keys: &[&str]) -> String {
        for key in keys {
            // Any sooner after the last, the board would wait to see if the key is held down.
            if *key == ENTER && self.last_key == ENTER {
                std::thread::sleep(Duration::from_millis(1200));
            }
            self.last_key = key.to_string();
            self.press(key);
            // A click draws one frame as the button goes down, and another as it comes up.
            if key.starts_with("\x1b[<0;") {
                self.next_question();
            }
            self.next_question();
        }
        self.lines()
    }

    /// Presses a key that does nothing, so that the next Enter cannot be the shell's, still held
    /// down.
    pub fn let_go_of_enter(&mut self) {
        self.play(&["\x7f"]);
    }

    /// Only a frame that waits for a key names a way out.
    #[track_caller]
    fn next_question(&mut self) {
        loop {
            let frame = self.frame_with("");
            if ["Enter quit", "↵ quit", "Enter back", "Esc back", "Esc clear"]
                .iter()
                .any(|key| frame.contains(key))
            {
                return;
            }
        }
    }

    /// A click on the last place that shows `text`.
    #[track_caller]
    pub fn click_on(&self, text: &str) -> String {
        let lines = self.lines();
        let before = &lines[..lines.rfind(text).unwrap_or_else(|| panic!("no {text} in\n{lines}"))];
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        let place = format!("\x1b[<0;{column};{}", before.matches('\n').count() + 1);
        format!("{place}M{place}m")
    }

    /// Signals the program that is in the foreground.
    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.master.process_group_leader().unwrap());
        assert!(
            std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success()
        );
    }

    /// Types `answer` a letter at a time, and enters it.
    #[track_caller]
    pub fn enter(&mut self, answer: &str) -> String {
        let letters: Vec<String> = answer.chars().chain(['\r']).map(String::from).collect();
        self.play(&letters.iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { cols, rows, ..Default::default() }).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn lines(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1);
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    /// Brings the screen up to all that has been read.
    pub fn catch_up(&mut self) {
        self.emulator.process(&self.seen[self.parsed..]);
        self.parsed = self.seen.len();
    }

    /// Waits for a prompt, and types `keys`.
    pub fn answer(&mut self, keys: &str) {
        self.read_until(|text| {
            [said::PIG_QUESTION, said::PLAY_AGAIN, ":"]
                .iter()
                .any(|end| text.ends_with(&format!("{end} ")))
        });
        self.press(keys);
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for the end, and returns all that was shown.
    pub fn finish(&mut self) -> (String, ExitStatus) {
        self.read_on(|_| false);
        self.catch_up();
        (String::from_utf8_lossy(&self.seen).replace("\r\n", "\n"), self.child.wait().unwrap())
    }
}

/// The tests may have been started with signals ignored, as in `$(cargo test)`, and `dice` would
/// inherit that. The pseudo-terminal resets the others that tests send. A handler is not inherited.
fn stop_passing_on_ignored_signals() {
    use signal_hook::consts::{SIGTSTP, SIGUSR1, SIGXCPU, SIGXFSZ};
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for signal in [SIGTSTP, SIGUSR1, SIGXCPU, SIGXFSZ] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

/// Starts a board without pauses, and waits for its first question.
pub fn board(home: &Home, line: &str) -> Terminal {
    let mut terminal = Terminal::start(home, &format!("{line} --pace 0"));
    terminal.next_question();
    terminal.let_go_of_enter();
    terminal
}

pub const ENTER: &str = "\r";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";

/// Types each answer at its prompt, and returns all that was shown.
pub fn typed(home: &Home, line: &str, answers: &[impl AsRef<str>]) -> String {
    let mut terminal = Terminal::start(home, line);
    answers.iter().for_each(|answer| terminal.answer(&format!("{}\n", answer.as_ref())));
    let (shown, status) = terminal.finish();
    assert!(status.success(), "{status}: {shown}");
    shown
}
