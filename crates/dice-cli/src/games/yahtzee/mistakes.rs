//! Where a strategy for Yahtzee loses most.

use std::collections::BTreeMap;

use anyhow::Result;
use game_yahtzee::solver::visits;
use game_yahtzee::{Action, Game};

use super::play::State;
use super::simulate::Match;
use super::strategies::{best_play, hands};
use crate::contract::{Entrant, Mistake, Solutions};

/// Moves closer than this differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// The same move with the same dice in any order is one mistake, shown in the first such order.
pub fn of(entrant: &Entrant, solutions: &Solutions) -> Result<Vec<Mistake>> {
    let player = Match::new(entrant)?;
    let strategy = player.strategy()?;
    let visits = visits(&*strategy);
    let solution = best_play(solutions)?;
    let mut mistakes = BTreeMap::new();
    for hand in hands() {
        let Some(best) = solution.best(hand) else { continue };
        let played @ Action::Hold(face) = strategy.choose(hand);
        let rolls = solution.moves(hand).into_iter().find(|valued| valued.0 == played);
        let gap = rolls.map_or(0.0, |(_, rolls)| rolls - solution.value(hand));
        if gap > ROUNDING {
            let mut sorted = hand.faces();
            sorted.sort_unstable();
            let state = State(Some(Game::at(hand, 1)?));
            let mistake = mistakes
                .entry((sorted, face))
                .or_insert_with(|| Mistake::new(&state, played, best, 0.0));
            mistake.cost += visits[&hand] * gap;
        }
    }
    Ok(Mistake::costliest(mistakes.into_values()))
}
