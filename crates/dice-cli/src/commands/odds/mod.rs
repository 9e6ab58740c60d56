//! `dice odds`: exact answers, for a game or for any dice.

mod comparison;
pub mod expression;
pub mod game;
mod spread;
mod totals;

use clap::{Args, Command};

use crate::adapter::AnyGame;
use crate::bots::BotFlags;
use crate::console::chart::PlotFlag;
use crate::console::format::FormatFlags;

#[derive(Args)]
struct Output {
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    plot: PlotFlag,
}

pub fn flags(game: &dyn AnyGame, command: Command) -> Command {
    let command = Output::augment_args(game.rule_flags(game.position_flags(command)));
    if has_opponent(game) { BotFlags::augment_args(command) } else { command }
}

fn has_opponent(game: &dyn AnyGame) -> bool {
    *game.about().seats.start() > 1
}
