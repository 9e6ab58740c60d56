//! The folder where sittings are saved by themselves.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::format::Header;
use super::write::Writer;

/// The default is no folder, and then only named files can be used.
#[derive(Default)]
pub struct Folder(Option<PathBuf>);

impl Folder {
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
    pub fn create(&self, header: &Header) -> Result<Writer> {
        let folder = self.path()?;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string().replace(':', "");
        // The process id parts sittings that start in the same instant.
        let name = format!("{time}-{}-{}.jsonl", header.game, std::process::id());
        Writer::create(&folder.join(name), header)
    }

    pub fn records(&self) -> Result<Vec<PathBuf>> {
        records(self.path()?)
    }
}

/// The records in `folder`, the last played first.
pub fn records(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths
        .retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("jsonl")));
    // A first write that failed may have left one.
    paths.retain(|path| !path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0));
    paths.sort_by_cached_key(|path| {
        (path.metadata().and_then(|file| file.modified()).ok(), path.clone())
    });
    paths.reverse();
    Ok(paths)
}
