//! A progress bar on standard error.
//!
//! It redraws with a carriage return alone. Progress crates use escape codes, which `NO_COLOR`
//! and `TERM=dumb` rule out.

use std::io::{IsTerminal, Write, stderr};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::chart::meter;
use super::look::Look;

/// The time between drawings, and before the first: quick work shows no bar.
const INTERVAL: Duration = Duration::from_millis(100);

/// Set when bars are wanted. Solving starts deep inside a game, far from any screen.
static LOOK: OnceLock<Look> = OnceLock::new();

/// Shows bars from now on, if standard error is a terminal.
pub fn enable(look: Look) {
    if stderr().is_terminal() {
        LOOK.get_or_init(|| Look { color: false, ..look });
    }
}

pub struct Progress {
    label: &'static str,
    /// When the bar was last drawn, and how wide.
    drawn: Mutex<(Instant, usize)>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, drawn: Mutex::new((Instant::now(), 0)) }
    }

    /// Reports the share of the work done, from any thread.
    pub fn show(&self, share: f64) {
        let Some(&look) = LOOK.get() else { return };
        let Ok(mut drawn) = self.drawn.try_lock() else { return };
        if drawn.0.elapsed() >= INTERVAL {
            let bar = meter(look, share, look.width.min(60).saturating_sub(self.label.len() + 7));
            let line = format!("{} {bar} {:3.0}%", self.label, 100.0 * share);
            let _ = write!(stderr(), "\r{line}");
            *drawn = (Instant::now(), line.chars().count());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Ok((_, width @ 1..)) = self.drawn.get_mut() {
            let _ = write!(stderr(), "\r{}\r", " ".repeat(*width));
        }
    }
}
