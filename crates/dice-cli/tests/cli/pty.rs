//! Runs `dice` on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::harness::{DICE, Home};

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    seen: Vec<u8>,
}

impl Terminal {
    /// Starts `line`, such as `NO_COLOR=1 COLUMNS=40 dice pig`. `COLUMNS` sets the window's width.
    pub fn start(home: &Home, line: &str) -> Self {
        let mut words = shlex::split(line).unwrap().into_iter();
        let mut command = CommandBuilder::new(DICE);
        command.env_clear();
        command.cwd(home.path(""));
        command.env("DICE_HOME", home.path("saved"));
        let defaults = ["TERM=xterm", "LANG=C.UTF-8", "COLUMNS=80"].map(String::from);
        for setting in defaults.into_iter().chain(words.by_ref().take_while(|word| word != "dice"))
        {
            let (name, value) = setting.split_once('=').unwrap();
            command.env(name, value);
        }
        command.args(words);
        let cols = command.get_env("COLUMNS").unwrap().to_str().unwrap().parse().unwrap();
        let pair = native_pty_system().openpty(PtySize { cols, ..Default::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut screen, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            seen: Vec::new(),
        }
    }

    /// Reads until `done` likes the new output, or the program ends.
    pub fn read_until(&mut self, done: impl Fn(&str) -> bool) {
        let start = self.seen.len();
        while !done(&String::from_utf8_lossy(&self.seen[start..])) {
            match self.output.recv_timeout(Duration::from_secs(120)) {
                Ok(bytes) => self.seen.extend(bytes),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    panic!("stuck at {}", String::from_utf8_lossy(&self.seen))
                }
            }
        }
    }

    /// Waits for a prompt, and types `keys`.
    pub fn answer(&mut self, keys: &str) {
        self.read_until(|text| {
            [
                "dice): ",
                "(h/r) ",
                "(y/n) ",
                "no: ",
                "quit: ",
                "result: ",
                "box: ",
                "name: ",
                "optimal: ",
            ]
            .iter()
            .any(|end| text.ends_with(end))
        });
        self.press(keys);
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for the end, and returns all that was shown.
    pub fn finish(&mut self) -> (String, ExitStatus) {
        self.read_until(|_| false);
        (String::from_utf8_lossy(&self.seen).replace("\r\n", "\n"), self.child.wait().unwrap())
    }
}

/// Types each answer at its prompt, and returns all that was shown.
pub fn typed(home: &Home, line: &str, answers: &[impl AsRef<str>]) -> String {
    let mut terminal = Terminal::start(home, line);
    answers.iter().for_each(|answer| terminal.answer(&format!("{}\n", answer.as_ref())));
    let (shown, status) = terminal.finish();
    assert!(status.success(), "{status}: {shown}");
    shown
}
