//! What a person or a program sees of a sitting, and where their answers come from.

use anyhow::Result;

use super::lesson::{JudgedAnswer, LessonQuestion, LessonScore};
use crate::plumbing::look::{Look, Tone};
use crate::plumbing::page::Page;
use crate::plumbing::phrases::normal;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Event, Interruption};

/// The line dialogue or the board.
pub trait Front {
    /// What is being shown. A program that reads JSON counts as a pipe.
    fn look(&self) -> Look;

    fn tell(&mut self, sitting: &Sitting, event: &Event) -> Result<()>;

    /// The answer to the prompt that was just told.
    fn answer(&mut self, sitting: &Sitting, attempt: Attempt) -> Result<String, Interruption>;

    /// Lets people see the sitting before a step that none of them takes.
    fn pause(&mut self, _: &Sitting) -> Result<()> {
        Ok(())
    }

    /// Shows that there is work to do before anything more can be said.
    fn busy(&mut self, _reason: &'static str) -> Result<()> {
        Ok(())
    }

    /// Shows a position of a lesson, and gives the answer.
    fn pose(&mut self, question: &LessonQuestion) -> Result<String, Interruption>;

    /// Asks that again, after an answer that was blank or gets this `refusal`.
    fn pose_again(
        &mut self,
        question: &LessonQuestion,
        refusal: Option<&str>,
    ) -> Result<String, Interruption>;

    fn explain_answer(
        &mut self,
        question: &LessonQuestion,
        judged: &JudgedAnswer,
    ) -> Result<(), Interruption>;

    /// `sentence` says how the lesson went, or why there was none.
    fn end_lesson(&mut self, score: LessonScore, sentence: &str) -> Result<()>;

    /// Says something that is meant for standard error.
    fn warn(&mut self, message: &str) -> Result<()>;

    /// Says something between sittings.
    fn say(&mut self, tone: Tone, message: &str) -> Result<()>;

    /// Shows a report between sittings.
    fn show(&mut self, title: &str, page: Page) -> Result<()>;

    /// Shows a menu, perhaps an empty one, for the questions that follow.
    fn offer(&mut self, items: &[Item]) -> Result<()>;

    /// Asks a question between sittings.
    fn ask(&mut self, question: &str, leave: QuitTarget) -> Result<String, Interruption>;
}

/// Whether a question is new, or stands because the last answer made no move.
#[derive(Clone, Copy)]
pub enum Attempt {
    First,
    Again,
}

/// Where `quit` leads from a question.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum QuitTarget {
    #[default]
    Quit,
    Back,
}

/// An entry in a menu.
#[derive(Clone)]
pub struct Item {
    /// The number or the letter that picks it.
    pub key: String,
    pub name: String,
    pub summary: String,
    /// Other words that pick it.
    pub aliases: Vec<&'static str>,
}

impl Item {
    pub fn new(key: impl ToString, name: impl ToString, summary: impl ToString) -> Self {
        Self {
            key: key.to_string(),
            name: name.to_string(),
            summary: summary.to_string(),
            aliases: Vec::new(),
        }
    }

    /// Whether `answer` is its key, or any of its names.
    pub fn is_picked_by(&self, answer: &str) -> bool {
        let letters = |name: &str| normal(name).replace(['-', ' '], "");
        let mut names = [self.key.as_str(), &self.name].into_iter().chain(self.aliases.clone());
        names.any(|name| letters(name) == letters(answer))
    }
}
