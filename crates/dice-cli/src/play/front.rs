//! The user interface of live play: what a person or a program sees, and where answers come from.

use anyhow::Result;

use super::lesson::{JudgedAnswer, LessonQuestion, LessonScore};
use crate::plumbing::look::{Look, Tone};
use crate::plumbing::page::Page;
use crate::plumbing::phrases::normal;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Event, Interruption};

/// A user interface (a front end) for live play: the line dialogue, or the full-screen board.
pub trait Frontend {
    /// What this interface can show. A program that reads JSON counts as a pipe.
    fn look(&self) -> Look;

    /// Shows an event of the game.
    fn tell(&mut self, sitting: &Sitting, event: &Event) -> Result<()>;

    /// Waits for the answer to the [`Event::Prompt`] that was just shown.
    fn answer(&mut self, sitting: &Sitting, attempt: Attempt) -> Result<String, Interruption>;

    /// Gives people time to see the game before a step that none of them takes.
    fn pause(&mut self, _: &Sitting) -> Result<()> {
        Ok(())
    }

    /// Shows that there is work to do before anything more can be said.
    fn busy(&mut self, _reason: &'static str) -> Result<()> {
        Ok(())
    }

    /// Shows a position of a lesson, and gives the answer.
    fn pose(&mut self, question: &LessonQuestion) -> Result<String, Interruption>;

    /// Asks a lesson's question again, after an answer that was blank or gets this `refusal`.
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

    /// Ends a lesson. `sentence` says how the lesson went, or why there was none.
    fn end_lesson(&mut self, score: LessonScore, sentence: &str) -> Result<()>;

    /// Says something that is meant for standard error.
    fn warn(&mut self, message: &str) -> Result<()>;

    /// Says something outside a game, as in the menu.
    fn say(&mut self, tone: Tone, message: &str) -> Result<()>;

    /// Shows a report outside a game, such as the standings.
    fn show(&mut self, title: &str, page: Page) -> Result<()>;

    /// Shows a menu, perhaps an empty one, for the questions that follow.
    fn offer(&mut self, items: &[Item]) -> Result<()>;

    /// Asks a question outside a game, as in the menu.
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

/// A row of a menu.
#[derive(Clone)]
pub struct Item {
    /// The number or the letter that chooses this row.
    pub key: String,
    pub name: String,
    pub summary: String,
    /// Other words that choose this row.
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

    /// Whether `answer` is this row's key, or any of its names.
    pub fn is_picked_by(&self, answer: &str) -> bool {
        let letters = |name: &str| normal(name).replace(['-', ' '], "");
        let mut names = [self.key.as_str(), &self.name].into_iter().chain(self.aliases.clone());
        names.any(|name| letters(name) == letters(answer))
    }
}
