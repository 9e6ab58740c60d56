//! `dice odds`: exact answers, for a game or for any dice.

pub mod expression;
pub mod game;

use clap::{Args, Command};

use super::FormatFlags;
use crate::contract::Game;
use crate::ui::chart::PlotFlag;

#[derive(Args)]
struct Output {
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    plot: PlotFlag,
}

pub fn flags(game: &dyn Game, command: Command) -> Command {
    Output::augment_args(game.rule_flags(game.position_flags(command)))
}
