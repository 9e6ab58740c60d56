//! A game in which others are moving, shown for long enough to follow it.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::play::board::input::{BoardEffect, Press};
use crate::play::board::picture::{FrameState, Picture};
use crate::play::board::widgets::Canvas;
use crate::play::board::widgets::buttons::KeyHint;

/// The screen that shows a game for a moment between steps that no person takes.
pub struct PauseScreen {
    pub picture: Picture,
    pub until: Instant,
    /// Whether a key has skipped the pauses, from this one up to the next question.
    pub skipped: bool,
}

impl PauseScreen {
    pub fn update(&mut self, press: Press) -> BoardEffect {
        self.skipped |= !matches!(press, Press::Wheel(_));
        if self.skipped { BoardEffect::Done } else { BoardEffect::Nothing }
    }

    pub fn is_over(&self, now: Instant) -> bool {
        self.skipped || now >= self.until
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, showing: FrameState) -> Vec<KeyHint> {
        self.picture.draw(canvas, area, &showing);
        vec![KeyHint::new("Any key", "skips ahead")]
    }
}
