//! Opening a file for one writer at a time, while anyone may read it.
//!
//! The claim lasts until the file is closed or the process dies.

use std::fs::File;
use std::io;
use std::path::Path;

/// `None` if another writer has the file.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    platform::claimed(platform::options().read(true).write(true).open(path))
}

/// A lock here would keep readers out too, so the file is shared for reading only.
#[cfg(windows)]
mod platform {
    use std::fs::{File, OpenOptions};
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
}

#[cfg(not(windows))]
mod platform {
    use std::fs::{File, OpenOptions, TryLockError};
    use std::io;

    pub fn options() -> OpenOptions {
        File::options()
    }

    pub fn claimed(opened: io::Result<File>) -> io::Result<Option<File>> {
        let file = opened?;
        Ok((!is_taken(file.try_lock())).then_some(file))
    }

    /// Any other failure means a file system without locks, where an unlocked record beats none.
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
