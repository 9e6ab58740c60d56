//! Standard error, shared between threads.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dice_core::text::escape;

/// How many lines can be held back. The oldest give way.
const MOST_HELD: usize = 1000;

/// A shared handle on standard error, which can hold lines back while the board has the screen.
#[derive(Clone)]
pub struct ErrorStream(Arc<Mutex<Stream>>);

struct Stream {
    out: Box<dyn Write + Send>,
    /// Lines that wait while the board has the screen.
    held: Option<VecDeque<String>>,
    /// Where progress bars go while lines are held back.
    progress: Option<Arc<Show>>,
    /// The width of the progress bar that is on view, or else 0.
    bar_width: usize,
}

type Show = dyn Fn(&str) + Send + Sync;

impl ErrorStream {
    pub fn new(out: impl Write + Send + 'static) -> Self {
        let stream = Stream { out: Box::new(out), held: None, progress: None, bar_width: 0 };
        Self(Arc::new(Mutex::new(stream)))
    }

    /// Writes a line. It may quote a file name or an argument, so it is escaped.
    pub fn say(&self, line: &str) {
        let line = format!("{}\n", escape(line));
        let mut stream = self.stream();
        match &mut stream.held {
            Some(held) => {
                held.push_back(line);
                held.drain(..held.len().saturating_sub(MOST_HELD));
            }
            None => {
                stream.wipe_bar();
                stream.write(&line);
            }
        }
    }

    /// Draws a progress bar over the last one.
    pub fn show_progress(&self, bar: &str) {
        let mut stream = self.stream();
        stream.bar_width = bar.chars().count();
        stream.show(&format!("\r{bar}"));
    }

    pub fn wipe_progress(&self) {
        self.stream().wipe_bar();
    }

    /// Holds lines back until [`release`](Self::release), and gives progress bars to `progress`.
    pub fn hold(&self, progress: impl Fn(&str) + Send + Sync + 'static) {
        let mut stream = self.stream();
        stream.held.get_or_insert_default();
        stream.progress = Some(Arc::new(progress));
    }

    pub fn release(&self) {
        let mut stream = self.stream();
        stream.progress = None;
        stream.held.take().into_iter().flatten().for_each(|line| stream.write(&line));
    }

    fn stream(&self) -> MutexGuard<'_, Stream> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stream {
    fn wipe_bar(&mut self) {
        if let width @ 1.. = std::mem::take(&mut self.bar_width) {
            self.show(&format!("\r{}\r", " ".repeat(width)));
        }
    }

    fn show(&mut self, progress: &str) {
        match &self.progress {
            Some(show) => show(progress),
            None => self.write(progress),
        }
    }

    fn write(&mut self, text: &str) {
        // With standard error closed there is nobody left to tell.
        let _ = self.out.write_all(text.as_bytes());
    }
}
