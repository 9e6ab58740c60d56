//! A progress bar on standard error.
//!
//! It redraws with a carriage return alone. Progress crates use escape codes, which `NO_COLOR`
//! and `TERM=dumb` rule out.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::chart::meter;
use super::errors::ErrorStream;
use super::look::Look;

/// The time between drawings, and before the first: quick work shows no bar.
pub const INTERVAL: Duration = Duration::from_millis(100);

/// Where progress is shown. The default is nowhere.
#[derive(Clone, Default)]
pub struct Progress(Option<(ErrorStream, Look)>);

impl Progress {
    pub fn on(errors: ErrorStream, look: Look) -> Self {
        Self(Some((errors, Look { color: false, ..look })))
    }

    pub fn start(&self, label: &'static str) -> ProgressBar<'_> {
        ProgressBar { progress: self, label, drawn_at: Mutex::new(Instant::now()) }
    }
}

/// One piece of work. Its bar is wiped when it is dropped.
pub struct ProgressBar<'a> {
    progress: &'a Progress,
    label: &'static str,
    drawn_at: Mutex<Instant>,
}

impl ProgressBar<'_> {
    /// Reports the share of the work done, from any thread.
    pub fn show(&self, share: f64) {
        self.draw(share, || format!("{:3.0}%", 100.0 * share));
    }

    /// Reports that so many things are `done`, out of `all`.
    pub fn show_count(&self, done: usize, all: usize) {
        self.draw(done as f64 / all as f64, || format!("{done} of {all}"));
    }

    fn draw(&self, share: f64, figure: impl FnOnce() -> String) {
        let Some((errors, look)) = &self.progress.0 else { return };
        let Ok(mut drawn_at) = self.drawn_at.try_lock() else { return };
        if drawn_at.elapsed() >= INTERVAL {
            let (label, figure) = (self.label, figure());
            let room = look.width.min(60).saturating_sub(label.len() + figure.len() + 3);
            errors.show_progress(&format!("{label} {} {figure}", meter(*look, share, room)));
            *drawn_at = Instant::now();
        }
    }
}

impl Drop for ProgressBar<'_> {
    fn drop(&mut self) {
        if let Some((errors, _)) = &self.progress.0 {
            errors.wipe_progress();
        }
    }
}
