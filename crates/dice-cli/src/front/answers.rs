//! Answers from standard input.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result, ensure};

use crate::text::decoded::Decoded;
use crate::text::lines::Lines;
use crate::text::phrases::{escape, grouped};

const LINE_LIMIT_KIB: usize = 4;
/// Piped answers in a row that may pass without a move, so that `yes junk | dice` ends.
const PATIENCE: u32 = 1000;

pub struct Answers {
    /// Whether a person is typing, on a terminal that shows what they type.
    pub typed: bool,
    lines: Lines<Box<dyn BufRead>>,
    idle: u32,
}

impl Answers {
    pub fn new(input: Box<dyn Read>, typed: bool) -> Self {
        let text = BufReader::new(Decoded::new(BufReader::new(input)));
        Self { typed, lines: Lines::new(Box::new(text), LINE_LIMIT_KIB), idle: 0 }
    }

    /// The next answer, or `None` at the end of the input.
    ///
    /// Calls `echo` with the rest of the prompt's line, unless the terminal has shown it.
    pub fn read(&mut self, echo: impl FnOnce(&str) -> Result<()>) -> Result<Option<String>> {
        let line = self.next_line();
        match &line {
            Ok(Some(_)) if self.typed => {}
            Ok(Some(line)) => echo(&escape(line))?,
            _ => echo("")?,
        }
        line
    }

    fn next_line(&mut self) -> Result<Option<String>> {
        ensure!(self.idle < PATIENCE, "{} answers in a row made no move", grouped(PATIENCE));
        self.idle += u32::from(!self.typed);
        self.lines.next().context("cannot read the answers")
    }

    /// Notes that the last answer made a move.
    pub fn moved(&mut self) {
        self.idle = 0;
    }
}
