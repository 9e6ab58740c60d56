//! Opening a file for one writer at a time, while anyone may read it.
//!
//! The claim lasts until the file is closed or the process dies.

use std::fs::File;
use std::io;
use std::path::Path;

/// Opens a file as its only writer. `None` if another writer has the file.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    platform::claimed(platform::options().read(true).write(true).open(path))
}

/// Whether `path` still names the open `file`. Most editors save by putting a new file in its
/// place.
pub fn is_still_at(file: &File, path: &Path) -> io::Result<bool> {
    Ok(platform::is_same(&file.metadata()?, &path.metadata()?))
}

/// On Windows a lock would keep readers out too, so the file is opened with sharing for reading
/// only.
#[cfg(windows)]
mod platform {
    use std::fs::{File, Metadata, OpenOptions};
    use std::io;
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    pub fn options() -> OpenOptions {
        let mut options = File::options();
        options.share_mode(FILE_SHARE_READ);
        options
    }

    pub fn claimed(opened: io::Result<File>) -> io::Result<Option<File>> {
        match opened {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Always true, since a file that is shared only for reading cannot be replaced.
    pub fn is_same(_: &Metadata, _: &Metadata) -> bool {
        true
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::{File, Metadata, OpenOptions, TryLockError};
    use std::io;
    use std::os::unix::fs::MetadataExt;

    pub fn options() -> OpenOptions {
        File::options()
    }

    pub fn claimed(opened: io::Result<File>) -> io::Result<Option<File>> {
        let file = opened?;
        Ok((!is_taken(file.try_lock())).then_some(file))
    }

    pub fn is_same(one: &Metadata, other: &Metadata) -> bool {
        (one.dev(), one.ino()) == (other.dev(), other.ino())
    }

    /// Whether another writer holds the lock. Any other failure means a file system without locks,
    /// where an unlocked record is better than none.
    fn is_taken(attempt: Result<(), TryLockError>) -> bool {
        matches!(attempt, Err(TryLockError::WouldBlock))
    }

    #[test]
    fn a_file_system_without_locks_can_be_written_to() {
        const ENOLCK: i32 = 37;
        assert!(!is_taken(Err(TryLockError::Error(io::Error::from_raw_os_error(ENOLCK)))));
        assert!(is_taken(Err(TryLockError::WouldBlock)));
    }
}
