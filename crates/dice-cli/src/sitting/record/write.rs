//! Appending to a record, one writer at a time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use super::format::RecordHeader;
use super::lock;
use super::read::RecordReader;
use crate::plumbing::files::write_new;
use crate::plumbing::shell::suggestion;

/// A record that is open for appending. It holds the file's lock until it is dropped or the process
/// dies.
pub struct RecordWriter {
    file: File,
    pub path: PathBuf,
    /// How many bytes the file has, unless another program has changed it.
    length: u64,
}

impl RecordWriter {
    /// Starts a record. It never replaces a file.
    pub fn create(path: &Path, header: &RecordHeader) -> Result<Self> {
        match write_new(path, &as_line(header)?) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => bail!(
                "{} exists already; pick a new name, or go on with it by {}",
                path.display(),
                suggestion("resume", path)
            ),
            written => written.with_context(|| format!("cannot create {}", path.display()))?,
        }
        let mut writer = Self::reopen(path)?;
        writer.file.seek(SeekFrom::End(0))?;
        Ok(writer)
    }

    /// Takes over a record, without changing it yet.
    pub fn reopen(path: &Path) -> Result<Self> {
        let file =
            lock::open(path).with_context(|| format!("cannot write to {}", path.display()))?;
        let file =
            file.with_context(|| format!("{} is being played by another dice", path.display()))?;
        Ok(Self { length: file.metadata()?.len(), file, path: path.into() })
    }

    /// Reads the record from its start, through the locked file. Where locks are mandatory, opening
    /// it a second time would not let us read it.
    pub fn reader(&mut self) -> Result<RecordReader> {
        self.file.rewind()?;
        RecordReader::new(self.file.try_clone()?, &self.path)
    }

    /// Gets the file ready for a new line. `torn` is the offset of an incomplete last line, which
    /// is cut off.
    pub fn mend(&mut self, torn: Option<u64>) -> Result<()> {
        self.check_unchanged()?;
        if let Some(length) = torn {
            self.file.set_len(length)?;
            self.length = length;
        }
        // Touch the file, so that it sorts as the latest sitting. That fails if we do not own the
        // file, and play goes on anyway.
        let _ = self.file.set_modified(SystemTime::now());
        let mut last = [0];
        self.file.seek(SeekFrom::End(-1))?;
        self.file.read_exact(&mut last)?;
        if last != *b"\n" { self.write(b"\n") } else { Ok(()) }
    }

    /// Adds a line in one unbuffered write, so that it outlives a killed process.
    pub fn append(&mut self, line: &impl Serialize) -> Result<()> {
        self.write(&as_line(line)?)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.check_unchanged()?;
        self.file
            .write_all(bytes)
            .with_context(|| format!("cannot write to {}", self.path.display()))?;
        self.length += bytes.len() as u64;
        Ok(())
    }

    /// Fails if an editor or a sync tool has saved the file, since a new line would then be lost or
    /// would land among the old ones. Its date is no sign of that: network drives set it late.
    fn check_unchanged(&self) -> Result<()> {
        let is_unchanged = lock::is_still_at(&self.file, &self.path).unwrap_or(false)
            && self.file.metadata()?.len() == self.length;
        let path = self.path.display();
        ensure!(
            is_unchanged,
            "another program has changed or moved {path}, so it is left as it is"
        );
        Ok(())
    }
}

fn as_line(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(value)?;
    bytes.push(b'\n');
    Ok(bytes)
}
