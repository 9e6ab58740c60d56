//! Saved sittings: one JSON Lines file each. `docs/records.md` describes the format.

pub mod folder;
pub mod format;
mod lock;
pub mod read;
pub mod write;
