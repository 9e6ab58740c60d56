//! The folder where sittings are saved by themselves.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::format::Header;
use super::write::Writer;

pub fn path() -> Result<PathBuf> {
    if let Some(home) = env::var_os("DICE_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy();
    Ok(platform.context("there is no home folder; set DICE_HOME")?.data_dir().join("dice"))
}

/// Starts a record named after the time, in UTC, and the game.
pub fn create(header: &Header) -> Result<Writer> {
    let folder = path()?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string().replace(':', "");
    // The process id parts sittings that start in the same instant.
    Writer::create(
        &folder.join(format!("{time}-{}-{}.jsonl", header.game, std::process::id())),
        header,
    )
}

/// The records in `folder`, the last played first.
pub fn records(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    paths.sort_by_cached_key(|path| {
        (path.metadata().and_then(|file| file.modified()).ok(), path.clone())
    });
    paths.reverse();
    Ok(paths)
}

pub fn latest() -> Result<PathBuf> {
    let folder = path()?;
    records(&folder)?.into_iter().next().with_context(|| {
        format!(
            "no sitting is saved in {}; play one on a terminal, or name a record",
            folder.display()
        )
    })
}
