//! Runs `dice` through pipes, in a folder of its own.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

pub const DICE: &str = env!("CARGO_BIN_EXE_dice");

fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")
}

/// The working folder, with a copy of the fixtures. Its `saved` folder is `DICE_HOME`.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        let fixtures = ["v1", "v2", "v3", "v4", "v5", "v6"]
            .map(|version| tests_folder().join("fixtures").join(version));
        for fixture in
            fixtures.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(Result::unwrap)
        {
            let text = fs::read_to_string(fixture.path()).unwrap().replace("\r\n", "\n");
            fs::write(home.0.path().join(fixture.file_name()), text).unwrap();
        }
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(DICE);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.path(""));
        command.env("DICE_HOME", self.path("saved")).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The game may end before it has read everything.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { out, err, status: output.status.code().unwrap() }
    }

    /// Starts a `--json` sitting, to be answered one prompt at a time.
    pub fn client(&self, arguments: &str) -> Client {
        let mut child = self.command(arguments).arg("--json").spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Client { child, lines, events: Vec::new() }
    }
}

pub fn dice(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(arguments, input)
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub status: i32,
}

impl Run {
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn object(&self) -> Value {
        let [object] = self.json().try_into().unwrap();
        object
    }

    #[track_caller]
    pub fn events(&self, name: &str) -> Vec<Value> {
        self.json().into_iter().filter(|event| event["event"] == name).collect()
    }

    #[track_caller]
    pub fn says(&self, text: &str) {
        assert!(self.status == 0 && self.out.contains(text), "no {text:?} in {self:#?}");
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(self.status == status && self.err.contains(cause), "no {cause:?} in {self:#?}");
    }
}

pub struct Client {
    pub child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    pub events: Vec<Value>,
}

impl Client {
    /// Reads up to the next question, or to the end.
    pub fn prompt(&mut self) -> Option<Value> {
        loop {
            let event: Value = serde_json::from_str(&self.lines.next()?.unwrap()).unwrap();
            self.events.push(event.clone());
            if event["event"] == "prompt" || event["event"] == "ask_dice" {
                return Some(event);
            }
        }
    }

    pub fn answer(&mut self, answer: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{answer}").unwrap();
    }

    /// Plays `games` games with middling moves, and returns the answers given.
    pub fn play(&mut self, mut games: u32) -> Vec<String> {
        let mut answers = Vec::new();
        while let Some(prompt) = self.prompt() {
            let over = |field: &str, limit| prompt[field].as_u64().is_some_and(|n| n > limit);
            let answer = if prompt["choices"][0] == "yes" {
                games -= 1;
                if games > 0 { "yes" } else { "no" }.into()
            } else if let (Some(choices), true) =
                (prompt["choices"].as_array(), prompt["open"].is_array())
            {
                choices[choices.len() / 2].as_str().unwrap().into()
            } else if prompt["dice"].is_array() {
                prompt["dice"][0].to_string()
            } else {
                let stop = over("turn_total", 8) || over("total", 15);
                prompt["choices"][usize::from(stop)].as_str().unwrap().into()
            };
            self.answer(&answer);
            answers.push(answer);
        }
        assert!(self.child.wait().unwrap().success());
        answers
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
pub fn assert_close(found: &Value, expected: f64) {
    assert!((number(found) - expected).abs() < 1e-9, "{found} is not {expected}");
}
