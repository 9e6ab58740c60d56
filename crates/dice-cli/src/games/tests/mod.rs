//! Tests that need several games, and the types that `dice-cli` keeps private.

mod coverage;
mod fairness;
