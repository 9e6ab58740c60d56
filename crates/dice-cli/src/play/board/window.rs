//! All that the board needs from the world outside: a terminal, a clock and a second thread.

use std::io;
use std::time::Instant;

use super::input::ClickAreas;
use super::state::{Board, BoardInput};
use crate::contract::ChanceJob;
use crate::plumbing::errors::ErrorStream;
use crate::plumbing::signal_cleanups::SignalCleanups;

/// The board's link to the world outside: the screen, the input and the clock. The real one is in
/// `terminal/`. Tests use one that follows a script.
pub trait Window {
    fn now(&self) -> Instant;

    /// The columns that the board has.
    fn width(&self) -> u16;

    /// Draws the board, and says what went where and when it could first be seen.
    fn draw(&mut self, board: &Board) -> io::Result<(ClickAreas, Instant)>;

    /// The next input, and when it was made. At the `deadline` it is [`BoardInput::Time`].
    fn next(&mut self, deadline: Option<Instant>) -> io::Result<(BoardInput, Instant)>;

    /// Runs `chance` in the background. Its result arrives as a [`BoardInput::Chance`]. Each call,
    /// even with `None`, discards the result of any earlier job.
    fn set_chance_job(&mut self, chance: Option<ChanceJob>);

    /// Sets the text that stays in the terminal, if the board ends now.
    fn leave_with(&mut self, text: String);
}

pub type OpenWindow = Box<dyn FnOnce(&ErrorStream, &SignalCleanups) -> io::Result<Box<dyn Window>>>;
