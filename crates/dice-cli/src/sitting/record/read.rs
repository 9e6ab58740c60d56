//! Reading a record line by line. Whether its moves are legal is for the game to say.

use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use dice_core::text::Lines;

use super::format::{LINE_LIMIT, MoveLine, RecordHeader};

/// An open record, with its header parsed and its moves ready to be read one at a time.
pub struct RecordReader {
    pub header: RecordHeader,
    pub path: PathBuf,
    /// The byte offset of a last line that was cut short, once reading has reached it.
    pub torn: Option<u64>,
    source: NumberedLines,
}

impl RecordReader {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            // Opening a named pipe would wait for ever.
            ensure!(path.metadata()?.is_file(), "it is not a regular file");
            Ok(File::open(path)?)
        };
        Self::new(open().with_context(|| format!("cannot open {}", path.display()))?, path)
    }

    pub(super) fn new(file: File, path: &Path) -> Result<Self> {
        let mut source =
            NumberedLines { lines: Lines::new(BufReader::new(file), LINE_LIMIT), number: 0 };
        let first = source
            .next()
            .and_then(|line| line.context("the file is empty, so it is not a dice record"));
        let header = first
            .and_then(|line| RecordHeader::parse(&line.1))
            .with_context(|| place(path, source.number))?;
        Ok(Self { header, path: path.into(), torn: None, source })
    }

    /// The file and the line last read, to go before an error.
    pub fn place(&self) -> String {
        place(&self.path, self.source.number)
    }

    /// The warning for a record whose last line was cut short. Call it after reading to the end.
    pub fn warning(&self) -> Option<String> {
        let place = self.place();
        self.torn.map(|_| format!("warning: {place}: the last line was cut short, and is left out"))
    }

    pub fn next(&mut self) -> Result<Option<MoveLine>> {
        let Some((start, text)) = self.source.next()? else { return Ok(None) };
        // A crash can leave zeros where the end of the file was never written.
        let written = text.trim_end_matches('\0');
        let is_object = written.starts_with('{');
        let unfinished = match serde_json::from_str(written) {
            Ok(line) if is_object && written == text => return Ok(Some(line)),
            Ok(_) => is_object,
            Err(error) => error.is_eof() && (is_object || written.is_empty()),
        };
        let number = self.source.number;
        if unfinished && matches!(self.source.next(), Ok(None)) {
            self.torn = Some(start);
            return Ok(None);
        }
        self.source.number = number;
        bail!(r#"expected a move, such as {{"move":"roll","faces":[4]}}"#)
    }
}

/// The last line of a record, if that is a whole move. Nothing else is read or checked.
pub fn last_line(path: &Path) -> Option<MoveLine> {
    /// How many bytes to read from the end: more than any move's line takes.
    const TAIL: u64 = 256;
    // Opening a named pipe would wait for ever.
    let length = path.metadata().ok().filter(|file| file.is_file())?.len();
    let mut file = File::open(path).ok()?;
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL))).ok()?;
    let mut tail = Vec::with_capacity(TAIL as usize);
    file.read_to_end(&mut tail).ok()?;
    serde_json::from_slice(tail.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()?).ok()
}

fn place(path: &Path, number: u64) -> String {
    format!("{}, line {}", path.display(), number.max(1))
}

struct NumberedLines {
    lines: Lines<BufReader<File>>,
    number: u64,
}

impl NumberedLines {
    /// The next line that is not blank, with the byte offset at which it starts.
    fn next(&mut self) -> Result<Option<(u64, String)>> {
        loop {
            let start = self.lines.offset();
            self.number += 1;
            match self.lines.read()? {
                Some(line) if line.is_empty() => {}
                Some(line) => return Ok(Some((start, line))),
                None => {
                    self.number -= 1;
                    return Ok(None);
                }
            }
        }
    }
}
