//! The folder where sittings are saved automatically.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::format::RecordHeader;
use super::write::RecordWriter;

const TIME_IN_NAME: &str = "%Y-%m-%dT%H%M%S%.3fZ";

/// The folder where records are saved automatically. The default is no folder, and then only named
/// files can be used.
#[derive(Default)]
pub struct RecordFolder(Option<PathBuf>);

impl RecordFolder {
    pub fn detect() -> Self {
        let named = env::var_os("DICE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let platform = etcetera::base_strategy::choose_native_strategy();
        Self(named.or_else(|| Some(platform.ok()?.data_dir().join("dice"))))
    }

    #[cfg(test)]
    pub fn at(path: PathBuf) -> Self {
        Self(Some(path))
    }

    pub fn path(&self) -> Result<&Path> {
        self.0
            .as_deref()
            .context("there is no folder of saved sittings; name a record, or set DICE_HOME")
    }

    /// Starts a record named after the time, in UTC, and the game.
    pub fn create(&self, header: &RecordHeader) -> Result<RecordWriter> {
        let folder = self.path()?;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let time = Timestamp::now().strftime(TIME_IN_NAME);
        // The process id keeps apart sittings that start in the same instant.
        let name = format!("{time}-{}-{}.jsonl", header.game, std::process::id());
        RecordWriter::create(&folder.join(name), header)
    }

    pub fn records(&self) -> Result<Vec<PathBuf>> {
        records(self.path()?)
    }
}

/// When a sitting began. A record that is not named after its time goes by when it was last
/// changed.
pub fn began(record: &Path) -> Result<Timestamp> {
    let name = record.file_name().unwrap_or_default().to_string_lossy();
    let in_name = name.split_inclusive('Z').next().unwrap_or_default();
    Ok(match DateTime::strptime(TIME_IN_NAME, in_name) {
        Ok(time) => TimeZone::UTC.to_timestamp(time)?,
        Err(_) => record.metadata()?.modified()?.try_into()?,
    })
}

/// The day of `time`, in the local time zone.
pub fn local_date(time: Timestamp) -> Date {
    TimeZone::system().to_datetime(time).date()
}

/// The records in `folder`, the last played first.
pub fn records(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut dated = Vec::new();
    for entry in entries {
        let path = entry?.path();
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("jsonl")) {
            continue;
        }
        let file = path.metadata().ok();
        // A record is empty until its header is written, and stays so if the process is killed just
        // then.
        if !file.as_ref().is_some_and(|file| file.is_file() && file.len() == 0) {
            dated.push((file.and_then(|file| file.modified().ok()), path));
        }
    }
    dated.sort_unstable();
    Ok(dated.into_iter().rev().map(|(_, path)| path).collect())
}
