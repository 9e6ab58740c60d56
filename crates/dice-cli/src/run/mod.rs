//! What several commands do: open a record, and hold a live sitting.

pub mod live;
pub mod saved;

use crate::contract::Solutions;
use crate::record::folder::Folder;

/// What a command draws on, apart from the console.
pub struct Stores {
    pub folder: Folder,
    pub solutions: Solutions,
}
