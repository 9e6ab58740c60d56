//! Bytes to lines, however the file was saved.

use std::io::{self, BufRead};

use super::{escape, is_padding};
use crate::console::Stop;

/// The longest answer, in KiB.
const ANSWER_KIB: usize = 4;
/// How many piped answers in a row may make no move. The limit makes `yes junk | game` end.
const PATIENCE: u32 = 1000;

/// A reader of lines that end in LF, CRLF or CR, and are no longer than a limit.
#[derive(Debug)]
pub struct Lines<R> {
    source: R,
    limit_kib: usize,
    offset: u64,
    /// Whether the last line ended in CR. Peeking for its LF could block, so it is skipped later.
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    /// Reads lines of up to so many KiB.
    pub fn new(source: R, limit_kib: usize) -> Self {
        Self { source, limit_kib, offset: 0, after_cr: false }
    }

    /// The bytes read so far.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The next line, without its end, or the padding and invisible marks around it.
    ///
    /// # Errors
    ///
    /// The source's error, or [`io::ErrorKind::InvalidData`] as soon as a line passes the limit.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let trimmed = |line: &[u8]| String::from_utf8_lossy(line).trim_matches(is_padding).into();
        let mut line = Vec::new();
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok((!line.is_empty()).then(|| trimmed(&line)));
            }
            let start = usize::from(self.after_cr && bytes[0] == b'\n');
            let end = (start..bytes.len()).find(|&at| matches!(bytes[at], b'\n' | b'\r'));
            line.extend(&bytes[start..end.unwrap_or(bytes.len())]);
            if line.len() > self.limit_kib * 1024 {
                let cause = format!("a line is longer than {} KiB", self.limit_kib);
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            self.after_cr = end.is_some_and(|at| bytes[at] == b'\r');
            let used = end.map_or(bytes.len(), |at| at + 1);
            self.source.consume(used);
            self.offset += used as u64;
            if end.is_some() {
                return Ok(Some(trimmed(&line)));
            }
        }
    }
}

/// A player's answers, one a line.
#[derive(Debug)]
pub struct Answers<R> {
    lines: Lines<R>,
    pub(crate) is_piped: bool,
    /// How many piped answers have been read since the last move.
    idle: u32,
}

impl<R: BufRead> Answers<R> {
    /// Reads answers from `input`. `is_piped` is false where a person is typing, on a terminal that
    /// shows what they type.
    pub fn new(input: R, is_piped: bool) -> Self {
        Self { lines: Lines::new(input, ANSWER_KIB), is_piped, idle: 0 }
    }

    /// The next answer.
    ///
    /// # Errors
    ///
    /// [`Stop::InputEnded`], [`Stop::Unreadable`], or [`Stop::NoMove`].
    pub fn read(&mut self) -> Result<String, Stop> {
        if self.idle >= PATIENCE {
            return Err(Stop::NoMove);
        }
        self.idle += u32::from(self.is_piped);
        self.lines.read().map_err(Stop::Unreadable)?.ok_or(Stop::InputEnded)
    }

    /// What is left to print of the question's line, given what was [read](Self::read). `None` if
    /// the terminal has shown it.
    pub fn echo(&self, answer: &Result<String, Stop>) -> Option<String> {
        match answer {
            Ok(answer) => self.is_piped.then(|| escape(answer)),
            Err(_) => Some(String::new()),
        }
    }

    /// Notes that the last answer made a move.
    pub fn moved(&mut self) {
        self.idle = 0;
    }
}
