//! Standard output and standard error, a line at a time.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::Duration;

use serde::Serialize;

use super::look::{Look, Tone};
use crate::text::phrases::escape;

const PAUSE: Duration = Duration::from_millis(600);
/// A space at which a line is not wrapped.
pub const GLUE: &str = "\u{a0}";

pub struct Screen {
    pub look: Look,
    /// Whether `pause` waits.
    pub paced: bool,
    out: BufWriter<Box<dyn Write>>,
    terminal: bool,
    /// Whether the last line had text, so that `gap` has something to set apart.
    after_text: bool,
}

impl Screen {
    pub fn new(look: Look) -> Self {
        let stdout = io::stdout();
        let terminal = stdout.is_terminal();
        // Windows consoles need anstream to switch colour on.
        let out: Box<dyn Write> = if look.color {
            Box::new(anstream::AutoStream::always(stdout))
        } else {
            Box::new(stdout)
        };
        Self { look, paced: false, out: BufWriter::new(out), terminal, after_text: false }
    }

    /// One line, exactly as given.
    pub fn row(&mut self, text: &str) -> io::Result<()> {
        self.after_text = !text.is_empty();
        writeln!(self.out, "{text}")?;
        if self.terminal { self.flush() } else { Ok(()) }
    }

    /// A line of a game. A pipe gets it whole, and a terminal wrapped.
    pub fn say(&mut self, tone: Tone, text: &str) -> io::Result<()> {
        if self.look.rich { self.prose(tone, text) } else { self.row(&self.look.paint(tone, text)) }
    }

    /// Text wrapped to the width.
    pub fn prose(&mut self, tone: Tone, text: &str) -> io::Result<()> {
        wrap(text, self.look.width)
            .iter()
            .try_for_each(|line| self.row(&self.look.paint(tone, line)))
    }

    /// A question, with the cursor left after it.
    pub fn ask(&mut self, question: &str) -> io::Result<()> {
        // Leave room for a short answer.
        let width = if self.look.rich { self.look.width - 5 } else { usize::MAX };
        self.after_text = true;
        write!(self.out, "{} ", wrap(question, width).join("\n"))
    }

    /// Ends a question's line with an answer that no terminal has shown.
    pub fn answer(&mut self, answer: &str) -> io::Result<()> {
        self.row(answer).map(|()| self.after_text = true)
    }

    /// A blank line, unless there is one already.
    pub fn gap(&mut self) -> io::Result<()> {
        if self.after_text { self.row("") } else { Ok(()) }
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        self.row("")
    }

    /// Waits long enough to read a line.
    pub fn pause(&mut self) {
        if self.paced {
            std::thread::sleep(PAUSE);
        }
    }

    /// A message on standard error, in its place among the output.
    pub fn warn(&mut self, message: &str) -> io::Result<()> {
        self.flush()?;
        complain(message);
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| line.replace(GLUE, " ")).collect()
}

/// Writes a line to standard error. It may quote a file name or an argument, so it is escaped.
pub fn complain(line: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", escape(line));
}
