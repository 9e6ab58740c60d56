//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

use tempfile::NamedTempFile;

/// Writes a new file, and fails if there is one at `path` already. It writes in place, since some
/// file systems cannot rename a temporary file without replacing.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::create_new(path)?.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path)))
}

/// Writes `bytes` to `path` through a temporary file. Any file that is there keeps its permissions,
/// and stays whole if this fails. One that is read-only is left alone.
///
/// Give a `date` for a file that cannot be made again. The new file then gets that modification
/// time, and is on the disk before it takes the old one's place.
pub fn replace(path: &Path, bytes: &[u8], date: Option<SystemTime>) -> io::Result<()> {
    // A link goes on pointing at the file.
    let path = path.canonicalize().unwrap_or(path.into());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let draft = draft(&path, bytes)?;
    if let Some(old) = old {
        // A rename asks only whether the folder may be written to.
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().write(true).open(&path)?;
        draft.as_file().set_permissions(old.permissions())?;
    }
    if let Some(date) = date {
        draft.as_file().set_modified(date)?;
        draft.as_file().sync_all()?;
    }
    draft.persist(path)?;
    Ok(())
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new(""));
    // Opened like any new file, since a temporary one would be private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}
