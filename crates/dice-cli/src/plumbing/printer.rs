//! Standard output and standard error, a line at a time.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::errors::ErrorStream;
use super::look::Look;
use super::page::{Line, Page, wrap};
use super::shared_buffer::SharedBuffer;

/// Prints pages, questions and JSON on standard output, and keeps warnings in order with them.
pub struct Printer {
    pub look: Look,
    pub errors: ErrorStream,
    out: BufWriter<Box<dyn Write>>,
    /// Whether the last line had text, so that a gap has something to set apart.
    after_text: bool,
}

impl Printer {
    pub fn new(look: Look, out: Box<dyn Write>, errors: ErrorStream) -> Self {
        Self { look, errors, out: BufWriter::new(out), after_text: false }
    }

    pub fn page(&self) -> Page {
        Page::new(self.look)
    }

    pub fn show(&mut self, page: Page) -> io::Result<()> {
        for line in page.lines {
            match line {
                Line::Gap => self.gap()?,
                Line::Prose(tone, text) => {
                    for part in wrap(&text, self.look.width) {
                        self.row(&self.look.paint(tone, &part))?;
                    }
                }
                Line::Row(tone, text) => self.row(&self.look.paint(tone, &text))?,
                Line::Spans(spans) => self.row(
                    &spans
                        .iter()
                        .map(|(tone, text)| self.look.paint(*tone, text))
                        .collect::<String>(),
                )?,
            }
        }
        Ok(())
    }

    /// What `show` would print.
    pub fn text(&self, page: Page) -> String {
        let buffer = SharedBuffer::default();
        // A buffer takes all that is written to it.
        let _ = Self::new(self.look, Box::new(buffer.clone()), self.errors.clone()).show(page);
        buffer.take()
    }

    /// Prints one line, exactly as given.
    pub fn row(&mut self, text: &str) -> io::Result<()> {
        self.after_text = !text.is_empty();
        writeln!(self.out, "{text}")?;
        if self.look.rich { self.flush() } else { Ok(()) }
    }

    fn gap(&mut self) -> io::Result<()> {
        if self.after_text { self.row("") } else { Ok(()) }
    }

    /// Prints a question, and leaves the cursor after it. One of several lines gets a gap above.
    pub fn ask(&mut self, question: &str) -> io::Result<()> {
        if question.contains('\n') {
            self.gap()?;
        }
        // Leave room for a short answer.
        let width = if self.look.rich { self.look.width - 5 } else { usize::MAX };
        self.after_text = true;
        write!(self.out, "{} ", wrap(question, width).join("\n"))
    }

    /// Ends a question's line with an answer that no terminal has shown.
    pub fn answer(&mut self, answer: &str) -> io::Result<()> {
        self.row(answer).map(|()| self.after_text = true)
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        self.row("")
    }

    /// Prints a message on standard error, after all the output so far.
    pub fn warn(&mut self, message: &str) -> io::Result<()> {
        self.flush()?;
        self.errors.say(message);
        Ok(())
    }
}

impl Write for Printer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
