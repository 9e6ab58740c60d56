//! Looking back on saved sittings: `dice review`, `dice stats` and `dice sittings`.

pub mod counted;
pub mod luck;
pub mod review;
pub mod sittings;
pub mod standings;
pub mod stats;
