//! A progress bar on standard error.
//!
//! It redraws with a carriage return alone. Progress crates use escape codes, which `NO_COLOR`
//! and `TERM=dumb` rule out.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::chart::meter;
use super::errors::Errors;
use super::look::Look;

/// The time between drawings, and before the first: quick work shows no bar.
const INTERVAL: Duration = Duration::from_millis(100);

/// Where progress is shown. The default is nowhere.
#[derive(Clone, Default)]
pub struct Progress(Option<(Errors, Look)>);

impl Progress {
    pub fn on(errors: Errors, look: Look) -> Self {
        Self(Some((errors, Look { color: false, ..look })))
    }

    pub fn start(&self, label: &'static str) -> Task<'_> {
        Task { progress: self, label, drawn: Mutex::new(Drawn { at: Instant::now(), width: 0 }) }
    }
}

/// One piece of work. Its bar is wiped when it is dropped.
pub struct Task<'a> {
    progress: &'a Progress,
    label: &'static str,
    drawn: Mutex<Drawn>,
}

struct Drawn {
    at: Instant,
    width: usize,
}

impl Task<'_> {
    /// Reports the share of the work done, from any thread.
    pub fn show(&self, share: f64) {
        let Some((errors, look)) = &self.progress.0 else { return };
        let Ok(mut drawn) = self.drawn.try_lock() else { return };
        if drawn.at.elapsed() >= INTERVAL {
            let bar = meter(*look, share, look.width.min(60).saturating_sub(self.label.len() + 7));
            let line = format!("{} {bar} {:3.0}%", self.label, 100.0 * share);
            errors.show(&format!("\r{line}"));
            *drawn = Drawn { at: Instant::now(), width: line.chars().count() };
        }
    }
}

impl Drop for Task<'_> {
    fn drop(&mut self) {
        if let (Some((errors, _)), Ok(drawn)) = (&self.progress.0, self.drawn.get_mut())
            && drawn.width > 0
        {
            errors.show(&format!("\r{}\r", " ".repeat(drawn.width)));
        }
    }
}
