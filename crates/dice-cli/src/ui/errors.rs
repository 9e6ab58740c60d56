//! Standard error, shared between threads.

use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

use crate::text::phrases::escape;

#[derive(Clone)]
pub struct Errors(Arc<Mutex<dyn Write + Send>>);

impl Errors {
    pub fn new(stream: impl Write + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(stream)))
    }

    /// Writes a line. It may quote a file name or an argument, so it is escaped.
    pub fn say(&self, line: &str) {
        self.write(&format!("{}\n", escape(line)));
    }

    pub fn write(&self, text: &str) {
        let mut stream = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // With standard error closed there is nobody left to tell.
        let _ = stream.write_all(text.as_bytes());
    }
}
