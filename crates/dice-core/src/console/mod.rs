//! What the dialogue of every game needs: asking until an answer fits, the grammar of a name, the
//! computer's remarks, and scripted runs.
//!
//! It reads and writes only the streams that it is handed.
//!
//! ```
//! use dice_core::console::Console;
//!
//! let mut shown = Vec::new();
//! let mut console = Console::new("many\n3\n".as_bytes(), &mut shown).echoing(true);
//! let dice: u32 = console.ask("How many dice?", "a number", |answer| answer.parse().ok())?;
//! assert_eq!(dice, 3);
//! assert_eq!(shown, b"How many dice? many\nPlease enter a number.\nHow many dice? 3\n");
//! # Ok::<(), dice_core::console::Stop>(())
//! ```

mod name;
mod program;
mod remarks;
mod script;

use std::fmt::Display;
use std::io::{BufRead, Write};

pub use name::Name;
pub use program::{Stop, run_with_seed};
pub use remarks::{Manners, Occasion, Remarks, Sayings};
pub use script::{Fit, Script, Transcript};

use crate::text::{Answers, is_padding};

/// The question after a game.
pub const PLAY_AGAIN: &str = "Would you like to play again?(y/n)";
/// The last line, once nobody wants another game.
pub const FAREWELL: &str = "Have a great day!";

/// An answer in lower case, with single spaces and no padding.
pub fn tidy(answer: &str) -> String {
    let words: Vec<_> = answer.split(is_padding).filter(|word| !word.is_empty()).collect();
    words.join(" ").to_lowercase()
}

/// Whether `answer` asks to leave the game.
pub fn is_quit(answer: &str) -> bool {
    matches!(tidy(answer).as_str(), "q" | "quit")
}

/// Whether `answer` is a yes.
pub fn is_yes(answer: &str) -> bool {
    matches!(tidy(answer).as_str(), "y" | "yes")
}

/// A reader of answers and a writer of lines.
#[derive(Debug)]
pub struct Console<R, W> {
    answers: Answers<R>,
    output: W,
    /// Whether anything has been written, so that a gap has something to set apart.
    has_text: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// Makes a console for a person at a terminal, which shows what they type.
    pub fn new(input: R, output: W) -> Self {
        Self { answers: Answers::new(input, false), output, has_text: false }
    }

    /// Says whether the answers come from a pipe or a file. Each is then printed after its
    /// question, so that the output reads like a game.
    #[must_use]
    pub fn echoing(mut self, is_piped: bool) -> Self {
        self.answers.is_piped = is_piped;
        self
    }

    /// Writes a line.
    ///
    /// # Errors
    ///
    /// [`Stop::Io`].
    pub fn say(&mut self, line: impl Display) -> Result<(), Stop> {
        self.has_text = true;
        Ok(writeln!(self.output, "{line}")?)
    }

    /// Writes a blank line, unless it would be the first.
    ///
    /// # Errors
    ///
    /// [`Stop::Io`].
    pub fn gap(&mut self) -> Result<(), Stop> {
        if self.has_text { self.say("") } else { Ok(()) }
    }

    /// Asks until `read` makes something of the answer. A blank line asks again, `quit` leaves, and
    /// any other line gets "Please enter" and then `accepts`. A question of several lines has a
    /// blank one before it.
    ///
    /// # Errors
    ///
    /// [`Stop::Quit`], [`Stop::InputEnded`], [`Stop::Unreadable`], [`Stop::NoMove`] or
    /// [`Stop::Io`].
    pub fn ask<T>(
        &mut self,
        question: &str,
        accepts: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Stop> {
        loop {
            let answer = self.answer_to(question)?;
            if answer.is_empty() {
                continue;
            }
            match read(&answer) {
                Some(value) => {
                    self.answers.moved();
                    return Ok(value);
                }
                None if is_quit(&answer) => return self.say(FAREWELL).and(Err(Stop::Quit)),
                None => self.say(format!("Please enter {accepts}."))?,
            }
        }
    }

    /// Asks [`PLAY_AGAIN`]. Any word but a yes is a no.
    ///
    /// # Errors
    ///
    /// [`Stop::InputEnded`], [`Stop::Unreadable`], [`Stop::NoMove`] or [`Stop::Io`].
    pub fn play_again(&mut self) -> Result<bool, Stop> {
        self.ask(PLAY_AGAIN, "y or n", |answer| Some(is_yes(answer)))
    }

    fn answer_to(&mut self, question: &str) -> Result<String, Stop> {
        if question.contains('\n') {
            self.gap()?;
        }
        self.has_text = true;
        write!(self.output, "{question} ")?;
        self.output.flush()?;
        let answer = self.answers.read();
        if let Some(rest_of_line) = self.answers.echo(&answer) {
            self.say(rest_of_line)?;
        }
        answer
    }
}
