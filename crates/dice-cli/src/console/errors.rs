//! Standard error, shared between threads.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dice_core::text::escape;

/// How many lines can be held back. The oldest give way.
const MOST_HELD: usize = 1000;

#[derive(Clone)]
pub struct Errors(Arc<Mutex<Stream>>);

struct Stream {
    out: Box<dyn Write + Send>,
    /// Lines that wait while the board has the screen.
    held: Option<VecDeque<String>>,
    /// Where progress goes meanwhile.
    progress: Option<Arc<Show>>,
}

type Show = dyn Fn(&str) + Send + Sync;

impl Errors {
    pub fn new(out: impl Write + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(Stream { out: Box::new(out), held: None, progress: None })))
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
            None => stream.write(&line),
        }
    }

    /// Writes something that is of no use later, such as a progress bar.
    pub fn show(&self, text: &str) {
        let mut stream = self.stream();
        match stream.progress.clone() {
            Some(show) => show(text),
            None => stream.write(text),
        }
    }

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
    fn write(&mut self, text: &str) {
        // With standard error closed there is nobody left to tell.
        let _ = self.out.write_all(text.as_bytes());
    }
}
