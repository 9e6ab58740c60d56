//! The view on the terminal: drawing it, waiting for an answer, and pausing.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;

use super::terminal::{Input, Terminal};
use super::view::{Status, View};
use crate::ui::look::Look;

/// After a skip, keys are dropped until none has come for this long. Without the wait, the Enter
/// that follows an early `r` would play the next turn.
const SETTLING: Duration = Duration::from_millis(350);
/// Someone who keeps tapping gets their turn after this long all the same.
const LONGEST_SETTLING: Duration = Duration::from_millis(1500);

pub struct Window {
    pub terminal: Terminal,
    pub view: View,
    pub look: Look,
    pace: Duration,
    keys: EarlyKeys,
}

/// What becomes of keys that are pressed before a question.
#[derive(PartialEq)]
enum EarlyKeys {
    /// Nobody else has moved since the last answer, so they count.
    Kept,
    Dropped,
    /// One has skipped the pauses.
    Skipping,
}

impl Window {
    pub fn new(terminal: Terminal, look: Look, pace: Duration) -> Self {
        Self { terminal, view: View::default(), look, pace, keys: EarlyKeys::Kept }
    }

    pub fn draw(&mut self) -> Result<()> {
        Ok(self.terminal.draw(|frame| {
            self.look.width = usize::from(frame.area().width).clamp(20, 80);
            self.view.render(frame, self.look);
        })?)
    }

    pub fn show_busy(&mut self, reason: &'static str) -> Result<()> {
        self.view.status = Status::Busy(reason);
        self.draw()
    }

    /// Shows the view for long enough to follow it, unless a key has been pressed.
    pub fn pause(&mut self) -> Result<()> {
        if self.keys == EarlyKeys::Skipping || self.pace.is_zero() {
            // Ctrl-C must still be seen.
            self.drop_keys(Duration::ZERO)?;
            if self.keys == EarlyKeys::Kept {
                self.keys = EarlyKeys::Dropped;
            }
            return Ok(());
        }
        self.keys = EarlyKeys::Dropped;
        let end = Instant::now() + self.pace;
        loop {
            self.show_busy("Any key skips ahead")?;
            match self.terminal.poll(end.saturating_duration_since(Instant::now()))? {
                Some(Input::Redraw) => continue,
                Some(Input::Key(_)) => self.keys = EarlyKeys::Skipping,
                None => {}
            }
            return Ok(());
        }
    }

    pub fn drop_keys(&mut self, quiet: Duration) -> Result<()> {
        let start = Instant::now();
        while self.terminal.poll(quiet)?.is_some() && start.elapsed() < LONGEST_SETTLING {}
        Ok(())
    }

    /// Asks a question, and waits for its answer.
    pub fn ask(&mut self, asking: Status) -> Result<String> {
        match std::mem::replace(&mut self.keys, EarlyKeys::Kept) {
            EarlyKeys::Kept => {}
            EarlyKeys::Dropped => self.drop_keys(Duration::ZERO)?,
            EarlyKeys::Skipping => self
                .show_busy("Skipped. Your turn in a moment...")
                .and_then(|()| self.drop_keys(SETTLING))?,
        }
        let hints = matches!(asking, Status::Asking { hints: true, .. });
        self.view.status = asking;
        loop {
            self.draw()?;
            let Input::Key(key) = self.terminal.read()? else { continue };
            let view = &mut self.view;
            if let Some(first) = &mut view.scroll {
                match key.code {
                    KeyCode::Up => *first = first.saturating_sub(1),
                    KeyCode::Down => *first += 1,
                    KeyCode::PageUp => *first = first.saturating_sub(10),
                    KeyCode::PageDown => *first += 10,
                    _ => view.notice.clear(),
                }
                // Only a letter both puts the notice away and counts.
                if !matches!(key.code, KeyCode::Char(letter) if letter != ' ') {
                    continue;
                }
            }
            let answer = match key.code {
                KeyCode::Tab => hints.then(|| "hint".into()),
                _ => view.controls.press(key, &view.scene),
            };
            if let Some(answer) = answer {
                view.notice.clear();
                view.scroll = None;
                return Ok(answer);
            }
        }
    }
}
