//! Where a strategy for Pig loses most, moving first against `optimal`.

use anyhow::Result;
use game_pig::{Game, Rules, View};

use super::strategies::{Ready, optimal};
use crate::contract::{Entrant, Mistake, Solutions};

pub fn of(entrant: &Entrant, rules: Rules, solutions: &Solutions) -> Result<Vec<Mistake>> {
    let strategy = Ready::of(entrant, rules, solutions)?;
    let described = |mistake: game_pig::solver::Mistake| {
        let View { score, opponent_score, turn_total, .. } = mistake.view;
        let game = Game::at(rules, &[score, opponent_score], 0, turn_total)?;
        Ok(Mistake::new(&game, mistake.played, mistake.best, mistake.cost))
    };
    optimal(rules, solutions)?
        .mistakes(&strategy, Mistake::FEW)?
        .into_iter()
        .map(described)
        .collect()
}
