//! Looking back on saved sittings: `dice review`, `dice stats`, `dice sittings`, `dice rename`, and
//! the positions that `dice train` asks about.

pub mod counted;
pub mod exercises;
pub mod luck;
pub mod people;
pub mod rename;
pub mod review;
pub mod sittings;
pub mod standings;
pub mod stats;
pub mod survey;
