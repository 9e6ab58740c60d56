//! Any dice and their chances: `dice roll`, `dice odds EXPRESSION` and `dice odds GAME`.
//!
//! A game takes part by implementing [`answer::GivesOdds`].

pub mod answer;
mod comparison;
pub mod expression;
pub mod game;
pub mod notation;
pub mod roll;
mod spread;
mod totals;

use clap::Args;

use crate::plumbing::chart::PlotFlag;
use crate::plumbing::format::FormatFlags;

#[derive(Args)]
struct OutputFlags {
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    plot: PlotFlag,
}
