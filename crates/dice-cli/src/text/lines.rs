//! Bytes to lines, however the file was saved. Answers and records are both read through this.

use std::io::BufRead;

use anyhow::{Result, ensure};

pub struct Lines<R> {
    source: R,
    /// The most bytes in a line, in KiB.
    limit: usize,
    /// The bytes read so far.
    pub offset: u64,
    /// Whether the last line ended in CR. Peeking for its LF could block, so it is skipped later.
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R, limit_kib: usize) -> Self {
        Self { source, limit: limit_kib, offset: 0, after_cr: false }
    }

    /// The next line, without its LF, CRLF or CR, or the padding and invisible marks around it.
    pub fn next(&mut self) -> Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok((!line.is_empty()).then(|| tidy(&line)));
            }
            let start = usize::from(self.after_cr && bytes[0] == b'\n');
            let end = (start..bytes.len()).find(|&at| matches!(bytes[at], b'\n' | b'\r'));
            line.extend(&bytes[start..end.unwrap_or(bytes.len())]);
            ensure!(line.len() <= self.limit * 1024, "a line is longer than {} KiB", self.limit);
            self.after_cr = end.is_some_and(|at| bytes[at] == b'\r');
            let used = end.map_or(bytes.len(), |at| at + 1);
            self.source.consume(used);
            self.offset += used as u64;
            if end.is_some() {
                return Ok(Some(tidy(&line)));
            }
        }
    }
}

/// Whether `c` is a space, a byte-order mark or a zero-width space.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

fn tidy(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_matches(is_padding).to_owned()
}
