//! A game in which others are moving, shown for long enough to follow it.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::play::board::input::{Effect, Press};
use crate::play::board::picture::{FrameState, Picture};
use crate::play::board::widgets::Canvas;
use crate::play::board::widgets::buttons::Key;

/// The screen that shows a game for a moment between steps that no person takes.
pub struct PauseScreen {
    pub picture: Picture,
    pub until: Instant,
    /// Whether a key has skipped the pauses, from this one up to the next question.
    pub skipped: bool,
}

impl PauseScreen {
    pub fn update(&mut self, press: Press) -> Effect {
        self.skipped |= !matches!(press, Press::Wheel(_));
        if self.skipped { Effect::Done } else { Effect::Nothing }
    }

    pub fn is_over(&self, now: Instant) -> bool {
        self.skipped || now >= self.until
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, showing: FrameState) -> Vec<Key> {
        self.picture.draw(canvas, area, &showing);
        vec![Key::new("Any key", "skips ahead")]
    }
}
