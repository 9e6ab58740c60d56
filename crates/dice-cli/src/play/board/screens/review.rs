//! The pages of a finished game's review, to step through.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::page::TextPage;
use super::puzzle::{Puzzle, PuzzleStatus};
use crate::play::board::controls::Selection;
use crate::play::board::input::{BoardCommand, BoardEffect, ClickTarget, Press};
use crate::play::board::picture::{FrameState, Picture};
use crate::play::board::widgets::Canvas;
use crate::play::board::widgets::buttons::KeyHint;
use crate::play::board::widgets::panel::MoveTable;
use crate::plumbing::page::Line;

/// The screen that steps through the pages of a review, or explains one answer of a lesson.
pub struct ReviewScreen {
    /// The pages, of which there is at least one.
    pages: Vec<ReviewPage>,
    open: usize,
    /// What is said in place of the open page's comments, if it was reached by solving its puzzle.
    praise: Option<Line>,
    /// Whether this screen explains an answer in a lesson. The lesson then goes on after the last
    /// page, and ends if the screen is closed.
    is_of_lesson: bool,
    /// Whether `q` has been pressed, so that Enter leaves.
    is_leaving: bool,
}

pub enum ReviewPage {
    /// How the game went for one person.
    Summary(TextPage),
    /// A request for a better move. The page after it explains the mistake.
    Puzzle(Box<Puzzle>),
    Mistake(Box<MistakePage>),
}

/// A position in which a person did not make the best move.
pub struct MistakePage {
    pub picture: Picture,
    pub best: Selection,
    pub coach: MoveTable,
    pub comments: Vec<Line>,
}

impl ReviewScreen {
    pub fn new(pages: Vec<ReviewPage>) -> Self {
        Self { pages, open: 0, praise: None, is_of_lesson: false, is_leaving: false }
    }

    pub fn of_lesson(page: MistakePage) -> Self {
        Self { is_of_lesson: true, ..Self::new(vec![ReviewPage::Mistake(Box::new(page))]) }
    }

    pub fn update(&mut self, press: Press, overflow: usize) -> BoardEffect {
        let command = match &mut self.pages[self.open] {
            ReviewPage::Puzzle(puzzle) => match puzzle.update(press) {
                PuzzleStatus::Trying => None,
                PuzzleStatus::Left => Some(BoardCommand::Close),
                PuzzleStatus::GivenUp => Some(BoardCommand::Next),
                PuzzleStatus::Solved(praise) => {
                    self.open += 1;
                    self.praise = Some(praise);
                    None
                }
            },
            ReviewPage::Summary(page) => {
                if page.scroll(&press, overflow) {
                    None
                } else {
                    command(press, &mut self.is_leaving)
                }
            }
            ReviewPage::Mistake(_) => command(press, &mut self.is_leaving),
        };
        if command.is_some() {
            self.praise = None;
        }
        match command {
            Some(BoardCommand::Next) if self.open + 1 < self.pages.len() => self.open += 1,
            Some(BoardCommand::Previous) => self.open = self.open.saturating_sub(1),
            Some(BoardCommand::Close) if self.is_of_lesson => return BoardCommand::Quit.effect(),
            Some(_) => return BoardEffect::Done,
            None => {}
        }
        BoardEffect::Nothing
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<KeyHint> {
        match &self.pages[self.open] {
            ReviewPage::Summary(page) => drop(page.draw(canvas, area)),
            ReviewPage::Puzzle(puzzle) => return puzzle.draw(canvas, area),
            ReviewPage::Mistake(slip) => {
                let praise = self.praise.as_slice();
                let showing = FrameState {
                    pick: slip.best.clone(),
                    ready: true,
                    coach: Some(&slip.coach),
                    notice: if praise.is_empty() { &slip.comments } else { praise },
                    ..FrameState::default()
                };
                slip.picture.draw(canvas, area, &showing);
                // This page's dice and boxes are only to look at.
                canvas.click_areas.targets.clear();
            }
        }
        let has_next = self.open + 1 < self.pages.len() || self.is_of_lesson;
        let onward = if has_next && !self.is_leaving { "next" } else { "done" };
        let keys = [
            (canvas.click_areas.overflow > 0).then(|| KeyHint::new(canvas.up_down(), "scroll")),
            Some(KeyHint::command("Enter", onward, BoardCommand::Next)),
            (self.open > 0).then_some(KeyHint::command("Left", "previous", BoardCommand::Previous)),
            Some(KeyHint::command(
                "Esc",
                if self.is_of_lesson { "stop" } else { "back" },
                BoardCommand::Close,
            )),
        ];
        keys.into_iter().flatten().collect()
    }
}

/// What `press` asks for. As everywhere on the board, `q` acts on the Enter after it.
fn command(press: Press, is_leaving: &mut bool) -> Option<BoardCommand> {
    let was_leaving = std::mem::take(is_leaving);
    match press {
        Press::Key(key) => match key.code {
            KeyCode::Enter if was_leaving => Some(BoardCommand::Close),
            KeyCode::Enter | KeyCode::Right | KeyCode::Char(' ') => Some(BoardCommand::Next),
            KeyCode::Left => Some(BoardCommand::Previous),
            KeyCode::Esc => Some(BoardCommand::Close),
            KeyCode::Char(letter) => {
                *is_leaving = was_leaving || letter.eq_ignore_ascii_case(&'q');
                None
            }
            _ => None,
        },
        Press::Click(Some(ClickTarget::Command(command))) => Some(command),
        Press::Click(_) => Some(BoardCommand::Next),
        _ => None,
    }
}
