//! The streams of one run, and what they can show.

use super::answers::Answers;
use super::dialogue::Dialogue;
use crate::ui::screen::Screen;

pub struct Console {
    pub screen: Screen,
    pub answers: Answers,
    /// Whether the input and the output are both a terminal.
    pub attended: bool,
}

impl Console {
    /// The lines that a pipe gets: JSON, or the game's own words.
    pub fn dialogue(&mut self, json: bool) -> Dialogue<'_> {
        Dialogue::new(&mut self.screen, &mut self.answers, json)
    }

    /// Whether a person is at a terminal, and wants more than a pipe gets.
    pub fn in_person(&self) -> bool {
        self.attended && self.screen.look.rich
    }
}
