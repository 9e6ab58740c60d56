//! Running a dialogue on answers that are given beforehand.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufReader, Read};
use std::rc::Rc;

use super::Console;
use super::program::Stop;

/// How well a script's answers fitted the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// Every question had an answer, and every answer was asked for.
    Whole,
    /// A question came after the last answer.
    RanOut,
    /// So many answers were never asked for.
    LeftOver(usize),
}

/// Prepared answers, read as input. It keeps track of those still unread, and clones share them.
#[derive(Clone, Debug)]
pub struct Script(Rc<RefCell<Unread>>);

/// The answers that a [`Script`] has left, and whether it was read past its end.
#[derive(Debug)]
struct Unread {
    lines: VecDeque<VecDeque<u8>>,
    ran_out: bool,
}

impl Script {
    /// Makes a script that gives each answer as a line.
    pub fn new(answers: &[&str]) -> Self {
        let lines = answers.iter().flat_map(|answer| answer.split('\n'));
        let lines = lines.map(|line| format!("{line}\n").into_bytes().into()).collect();
        Self(Rc::new(RefCell::new(Unread { lines, ran_out: false })))
    }

    /// How well the answers have fitted the questions so far.
    pub fn fit(&self) -> Fit {
        let unread = self.0.borrow();
        match unread.lines.len() {
            _ if unread.ran_out => Fit::RanOut,
            0 => Fit::Whole,
            count => Fit::LeftOver(count),
        }
    }
}

/// Reads no more than a line at a time, so that a buffer cannot take answers before they are
/// wanted.
impl Read for Script {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let unread = &mut *self.0.borrow_mut();
        let Some(line) = unread.lines.front_mut() else {
            unread.ran_out = true;
            return Ok(0);
        };
        let length = line.read(buffer)?;
        if line.is_empty() {
            unread.lines.pop_front();
        }
        Ok(length)
    }
}

/// What a dialogue printed, given a script.
///
/// A transcript is displayed as its text. If the answers did not fit or the game failed, a last
/// line in square brackets says so. An unfinished game then cannot pass for a whole one in a
/// snapshot.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Transcript {
    /// What a pipe would get, with each answer after its question.
    pub text: String,
    /// Whether the answers were just enough.
    pub fit: Fit,
    /// What stopped the game, if anything did but `quit` or the end of the answers.
    pub error: Option<String>,
}

impl Transcript {
    /// Runs `dialogue` on these answers.
    pub fn of(
        answers: &[&str],
        dialogue: impl FnOnce(&mut Console<BufReader<Script>, &mut Vec<u8>>) -> Result<(), Stop>,
    ) -> Self {
        let script = Script::new(answers);
        let mut shown = Vec::new();
        let played =
            dialogue(&mut Console::new(BufReader::new(script.clone()), &mut shown).echoing(true));
        let error = played.err().filter(|stop| !matches!(stop, Stop::InputEnded | Stop::Quit));
        Self {
            text: String::from_utf8_lossy(&shown).into(),
            fit: script.fit(),
            error: error.map(|stop| stop.to_string()),
        }
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        match (&self.error, self.fit) {
            (Some(error), _) => writeln!(f, "[error: {error}]"),
            (None, Fit::Whole) => Ok(()),
            (None, Fit::RanOut) => writeln!(f, "[the answers ran out]"),
            (None, Fit::LeftOver(count)) => writeln!(f, "[answers left over: {count}]"),
        }
    }
}
