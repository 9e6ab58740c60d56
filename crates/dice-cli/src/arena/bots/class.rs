//! `--class`: a folder in which each file is a bot, such as the work of a class of students.

use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dice_core::text::escape;

use super::{BotSpec, CommandLine};
use crate::plumbing::arguments::usage;
use crate::plumbing::phrases::normal;

#[derive(clap::Args, Default)]
pub struct ClassFlags {
    /// Enter each file of this folder as a bot, named after the file
    #[arg(long, value_name = "FOLDER", display_order = 690)]
    class: Option<PathBuf>,
    /// Start each file of the class as COMMAND FILE, such as with python3
    #[arg(long, value_name = "COMMAND", display_order = 690, requires = "class", value_parser = CommandLine::parse)]
    pub(super) run: Option<CommandLine>,
}

impl ClassFlags {
    /// How to start a bot for each file in the folder, in the order of the files' names. More than
    /// `most` files is an error. `is_taken` says which names a strategy or another bot has.
    pub(super) fn specs(
        &self,
        most: usize,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<Vec<BotSpec>> {
        let Some(folder) = &self.class else { return Ok(Vec::new()) };
        let shown = folder.display();
        let files = files(folder).with_context(|| format!("cannot read the folder {shown}"))?;
        ensure!(
            !files.is_empty(),
            "the folder {shown} has no files to enter; hidden files and subfolders are passed over"
        );
        ensure!(
            files.len() <= most,
            usage(format!("the folder {shown} has {} files, and the limit is {most}", files.len()))
        );
        // No program takes a path that starts with `./` for a flag, or looks for it along PATH.
        let folder = Path::new(".").join(folder);
        let spec = |file: &OsString| {
            let mut command = self.run.clone().unwrap_or_default();
            command.0.push(folder.join(file).into());
            BotSpec {
                name: name(file, &files, &is_taken),
                command,
                example: "--run python3".into(),
            }
        };
        Ok(files.iter().map(spec).collect())
    }
}

/// The names of a folder's files, in order, without the hidden ones.
fn files(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !is_hidden(&entry) && !entry.path().is_dir() {
            files.push(entry.file_name());
        }
    }
    files.sort();
    Ok(files)
}

fn is_hidden(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|about| about.file_attributes() & HIDDEN != 0) {
            return true;
        }
    }
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// The name of the bot in `file`. It is the first of these that is free: the file's name without
/// its extension, with it, and with `./` before it.
fn name(file: &OsStr, all: &[OsString], is_taken: impl Fn(&str) -> bool) -> String {
    let names = |file: &OsStr| [Path::new(file).file_stem().unwrap_or(file), file].map(printable);
    let [stem, whole] = names(file);
    let mut others = all.iter().filter(|other| *other != file).flat_map(|other| names(other));
    if !is_taken(&stem) && !others.any(|other| normal(&other) == normal(&stem)) {
        stem
    } else if is_taken(&whole) {
        format!("./{whole}")
    } else {
        whole
    }
}

/// A file's name as printable text. Bytes that are not text are escaped, so that no two files get
/// one name.
fn printable(name: &OsStr) -> String {
    name.to_str().map_or_else(|| name.as_encoded_bytes().escape_ascii().to_string(), escape)
}
