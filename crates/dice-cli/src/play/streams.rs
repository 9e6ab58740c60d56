//! The streams of one run, and what they can show.

use std::io::BufRead;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dice_core::text::Answers;

use super::board::{BoardFrontend, OpenWindow};
use super::dialogue::Dialogue;
use super::front::Frontend;
use crate::arena::bots::BotHost;
use crate::plumbing::arguments::seconds;
use crate::plumbing::printer::Printer;
use crate::plumbing::signal_cleanups::SignalCleanups;

/// The input and the output of one run of `dice`, from which a user interface is made.
pub struct Streams {
    pub printer: Printer,
    pub answers: Answers<Box<dyn BufRead>>,
    pub signal_cleanups: SignalCleanups,
    /// Whether the input and the output are both a terminal.
    pub attended: bool,
    /// Opens the terminal for the board. `None` where there can be no board, as in a pipe.
    pub open_window: Option<OpenWindow>,
    pub forces_color: bool,
}

impl Streams {
    /// The user interface for live play: the board if there can be one, or else the line dialogue.
    pub fn front(&mut self, json: bool, pace: Duration) -> Result<Box<dyn Frontend + '_>> {
        if let Some(open) = self.open_window.take().filter(|_| !json) {
            let window = open(&self.printer.errors, &self.signal_cleanups)?;
            return Ok(Box::new(BoardFrontend::new(window, &mut self.printer, pace)));
        }
        self.printer.look.color &= self.forces_color;
        Ok(Box::new(self.dialogue(json)))
    }

    /// The line dialogue, which prints JSON or the game's own words.
    pub fn dialogue(&mut self, json: bool) -> Dialogue<'_> {
        Dialogue::new(&mut self.printer, &mut self.answers, json)
    }

    pub fn bot_host(&self) -> BotHost {
        BotHost {
            errors: self.printer.errors.clone(),
            signal_cleanups: self.signal_cleanups.clone(),
        }
    }

    /// Whether a person is at a terminal, and wants more than a pipe gets.
    pub fn in_person(&self) -> bool {
        self.attended && self.printer.look.rich
    }
}

#[derive(Args, Default, PartialEq)]
pub struct PaceFlag {
    /// The board's pause between the computer's moves, 0 to 10 [default: 0.6]
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.0..=10.0))]
    pace: Option<Duration>,
}

impl PaceFlag {
    pub fn get(&self) -> Duration {
        self.pace.unwrap_or(Duration::from_millis(600))
    }
}
