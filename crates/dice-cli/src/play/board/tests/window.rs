//! A window whose gestures and time come from a test.

use std::io;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::contract::ChanceJob;
use crate::play::board::{Board, BoardInput, ClickAreas, Gesture, Window};

/// One step of a test's script: a gesture at a given time. With no gesture, the time only passes.
pub struct Cue {
    pub time: Instant,
    pub gesture: Option<Gesture>,
}

/// The last frame, once the board has dealt with a [`Cue`].
#[derive(Clone)]
pub struct Shot {
    pub buffer: Buffer,
    pub click_areas: ClickAreas,
    pub cursor: Position,
    /// When the first frame after the last gesture was drawn.
    pub drawn: Option<Instant>,
    /// What would stay in the terminal.
    pub farewell: String,
}

/// A [`Window`] that takes each [`Cue`] from a test, and sends back a [`Shot`] of the screen.
pub struct Scripted {
    pub cues: Receiver<Cue>,
    pub shots: Sender<Shot>,
    pub shot: Shot,
    pub clock: Instant,
    /// How long a frame takes to draw.
    pub lag: Duration,
    pub next_cue: Option<Cue>,
    pub chance: Option<ChanceJob>,
}

impl Window for Scripted {
    fn now(&self) -> Instant {
        self.clock
    }

    fn width(&self) -> u16 {
        self.shot.buffer.area.width
    }

    fn draw(&mut self, board: &Board) -> io::Result<(ClickAreas, Instant)> {
        let area = self.shot.buffer.area;
        let Ok(mut terminal) = ratatui::Terminal::new(TestBackend::new(area.width, area.height));
        let Ok(frame) = terminal.draw(|frame| self.shot.click_areas = board.draw(frame));
        self.shot.buffer = frame.buffer.clone();
        let Ok(cursor) = terminal.get_cursor_position();
        self.shot.cursor = cursor;
        self.clock += self.lag;
        self.shot.drawn.get_or_insert(self.clock);
        Ok((self.shot.click_areas.clone(), self.clock))
    }

    fn next(&mut self, deadline: Option<Instant>) -> io::Result<(BoardInput, Instant)> {
        if let Some(chance) = self.chance.take() {
            return Ok((BoardInput::Chance(chance()), self.clock));
        }
        loop {
            let cue = match self.next_cue.take() {
                Some(cue) => cue,
                None => {
                    self.shots.send(self.shot.clone()).map_err(io::Error::other)?;
                    self.cues.recv().map_err(io::Error::other)?
                }
            };
            if let Some(deadline) = deadline.filter(|&deadline| deadline <= cue.time) {
                self.next_cue = Some(cue);
                self.clock = self.clock.max(deadline);
                return Ok((BoardInput::Time, self.clock));
            }
            self.clock = self.clock.max(cue.time);
            if let Some(gesture) = cue.gesture {
                self.shot.drawn = None;
                return Ok((BoardInput::Person(gesture), cue.time));
            }
        }
    }

    fn set_chance_job(&mut self, chance: Option<ChanceJob>) {
        self.chance = chance;
    }

    fn leave_with(&mut self, text: String) {
        self.shot.farewell = text;
    }
}

impl Drop for Scripted {
    fn drop(&mut self) {
        let _ = self.shots.send(self.shot.clone());
    }
}
