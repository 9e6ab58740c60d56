//! The hints and the tutor's warnings in a game, and the choices that they belong to.

use std::collections::BTreeMap;

use crate::contract::{Move, Position, StepHelp};

/// The most help that a seat has had in a game. The more help, the less the game counts for in
/// `dice stats`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HelpLevel {
    Unaided,
    /// The tutor has stopped a move, so what the player would have done is still known.
    Tutored,
    /// The player has seen the best move before choosing.
    Hinted,
}

/// The help that each seat has had in one game, even for a move that was taken back.
#[derive(Clone, Default)]
pub struct HelpLevels(BTreeMap<usize, HelpLevel>);

impl HelpLevels {
    pub fn of(&self, seat: usize) -> HelpLevel {
        self.0.get(&seat).copied().unwrap_or(HelpLevel::Unaided)
    }

    pub fn raise(&mut self, seat: usize, level: HelpLevel) {
        self.0.insert(seat, level.max(self.of(seat)));
    }
}

/// The help given with choices that are still to be made. Each choice is identified by its
/// position's dice. That is because the tutor can stop a line such as `12346 ss`, whose dice are
/// then not yet part of the game.
#[derive(Clone, Default)]
pub struct PendingHelp(Vec<(Vec<u32>, StepHelp)>);

impl PendingHelp {
    pub fn at(&self, position: &dyn Position) -> StepHelp {
        let dice = position.dice();
        self.0
            .iter()
            .find(|(own, _)| *own == dice)
            .map(|(_, help)| help.clone())
            .unwrap_or_default()
    }

    /// Notes a hint, or with `stopped` a warning. Only the first move that is stopped counts.
    pub fn note(&mut self, position: &dyn Position, stopped: Option<Move>) {
        let stopped = self.take(position).stopped.or(stopped);
        self.0.push((position.dice(), StepHelp { was_given: true, stopped }));
    }

    /// Removes and returns the help with the choice that has just been made at `position`.
    pub fn take(&mut self, position: &dyn Position) -> StepHelp {
        if self.0.is_empty() {
            return StepHelp::default();
        }
        let mut help = self.at(position);
        self.0.retain(|(dice, _)| *dice != position.dice());
        // The same dice, typed again, may have no roll left to keep any for.
        help.stopped.take_if(|stopped| !position.moves().contains(stopped));
        help
    }

    /// The help that an earlier choice had, for when its turn is entered again.
    pub fn of_earlier(position: &dyn Position, help: &StepHelp) -> Self {
        Self(vec![(position.dice(), help.clone())])
    }
}
