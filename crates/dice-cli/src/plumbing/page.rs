//! Text that has been composed, and not yet shown.

use super::look::{Look, Tone};

/// A space at which a line is not wrapped.
pub const GLUE: &str = "\u{a0}";

#[derive(Clone)]
pub enum Line {
    /// A blank line, unless there is one already.
    Gap,
    /// Text to wrap to the width.
    Prose(Tone, String),
    /// One line, exactly as given.
    Row(Tone, String),
    /// One line, exactly as given, in parts that each have a tone.
    Spans(Vec<Span>),
}

pub type Span = (Tone, String);

impl Line {
    pub fn text(&self) -> String {
        match self {
            Self::Gap => String::new(),
            Self::Prose(_, text) | Self::Row(_, text) => text.clone(),
            Self::Spans(spans) => spans.iter().map(|(_, text)| text.as_str()).collect(),
        }
    }
}

/// Lines of text that have been composed for a given [`Look`], and not yet shown.
pub struct Page {
    pub look: Look,
    pub lines: Vec<Line>,
}

impl Page {
    pub fn new(look: Look) -> Self {
        Self { look, lines: Vec::new() }
    }

    /// Adds a line of a game's dialogue. A pipe gets it whole, and a terminal wrapped.
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        if self.look.rich { self.prose(tone, text) } else { self.row(tone, text) }
    }

    pub fn prose(&mut self, tone: Tone, text: impl Into<String>) {
        self.lines.push(Line::Prose(tone, text.into()));
    }

    /// Adds `text` after `label`, wrapped with a hanging indent.
    pub fn hang(&mut self, tone: Tone, label: &str, text: &str) {
        let lines = wrap(text, self.look.width.saturating_sub(label.len()).max(1));
        for (index, line) in lines.into_iter().enumerate() {
            self.row(
                tone,
                format!("{:1$}{line}", if index == 0 { label } else { "" }, label.len()),
            );
        }
    }

    pub fn row(&mut self, tone: Tone, text: impl Into<String>) {
        self.lines.push(Line::Row(tone, text.into()));
    }

    /// Adds a line in parts of several tones. Blank parts at its end are left out.
    pub fn spans(&mut self, mut spans: Vec<Span>) {
        while spans.pop_if(|(_, text)| text.trim().is_empty()).is_some() {}
        self.lines.push(Line::Spans(spans));
    }

    pub fn gap(&mut self) {
        self.lines.push(Line::Gap);
    }
}

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| line.replace(GLUE, " ")).collect()
}
