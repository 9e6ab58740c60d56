//! Where a strategy for twenty-one loses most.

use std::collections::HashMap;

use anyhow::Result;
use game_twentyone::{Action, Strategy, View};

use super::play::State;
use super::simulate::Match;
use super::strategies::{best_play, views};
use super::wire::Setup;
use crate::contract::{Entrant, Mistake, Solutions};

pub fn of(entrant: &Entrant, setup: Setup, solutions: &Solutions) -> Result<Vec<Mistake>> {
    let strategy = Match::new(entrant, setup, solutions)?.strategy;
    let solution = best_play(setup.rules(), solutions)?;
    let mut chances = HashMap::from([(View::default(), 1.0)]);
    let mut mistakes = Vec::new();
    // Round by round, so every way into a position is counted before it is played.
    for view in views() {
        let chance = chances.get(&view).copied().unwrap_or(0.0);
        let played = strategy.choose(view);
        if played == Action::Roll {
            let throws = (1..=6).flat_map(|first| (1..=6).map(move |second| first + second));
            for next in
                throws.filter_map(|throw| View::new(view.rounds() + 1, view.total() + throw).ok())
            {
                *chances.entry(next).or_default() += chance / 36.0;
            }
        }
        if let Some(best) = solution.best(view).filter(|&best| best != played) {
            let moves = solution.moves(view);
            let gap = (moves[0].1.value() - moves[1].1.value()).abs();
            mistakes.push(Mistake::new(&State::at(setup, view)?, played, best, chance * gap));
        }
    }
    Ok(Mistake::costliest(mistakes))
}
