//! A bot's standard error, labelled and capped.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::plumbing::errors::ErrorStream;
use crate::plumbing::phrases::count;

/// How many of a bot's first lines are passed on as they come.
const FIRST: usize = 100;
/// How many of a bot's last lines are passed on at the end, where a crash explains itself.
const LAST: usize = 20;
/// The most bytes in a line. A longer line counts as several.
const LINE_BYTES: u64 = 1024;

/// Passes on the first and last lines of a bot's standard error, labelled with its name. One limit
/// covers all of the bot's processes, of which there may be a thousand.
pub struct BotStderr {
    name: String,
    errors: ErrorStream,
    heard: Mutex<StderrLines>,
}

/// How much of a bot's standard error has been passed on or dropped, and the lines held back.
#[derive(Default)]
struct StderrLines {
    passed_on: usize,
    left_out: u64,
    latest: VecDeque<String>,
    last_words: Option<String>,
}

impl BotStderr {
    pub fn new(name: &str, errors: ErrorStream) -> Self {
        Self { name: name.into(), errors, heard: Mutex::default() }
    }

    /// Reads the standard error of one process, to its end.
    pub fn listen(&self, source: impl Read) {
        let mut source = BufReader::new(source);
        let mut line = Vec::new();
        while let Ok(1..) = source.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line) {
            self.hear(String::from_utf8_lossy(&line).trim_end().replace('\t', "    "));
            line.clear();
        }
    }

    fn hear(&self, line: String) {
        let mut heard = self.heard();
        if !line.is_empty() {
            heard.last_words = Some(line.clone());
        }
        if heard.passed_on < FIRST {
            heard.passed_on += 1;
            return self.say(&line);
        }
        heard.latest.push_back(line);
        if heard.latest.len() > LAST {
            heard.latest.pop_front();
            heard.left_out += 1;
        }
    }

    /// The latest line that is not blank.
    pub fn last_words(&self) -> Option<String> {
        self.heard().last_words.clone()
    }

    /// Passes on the lines that were held back.
    pub fn flush(&self) {
        let mut heard = self.heard();
        if heard.left_out > 0 {
            self.say(&format!("({} left out)", count(heard.left_out, "line")));
            heard.left_out = 0;
        }
        heard.latest.drain(..).for_each(|line| self.say(&line));
    }

    fn say(&self, line: &str) {
        self.errors.say(&format!("[{}] {line}", self.name));
    }

    fn heard(&self) -> MutexGuard<'_, StderrLines> {
        self.heard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for BotStderr {
    fn drop(&mut self) {
        self.flush();
    }
}
