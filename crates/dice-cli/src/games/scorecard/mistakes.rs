//! Where a strategy for the scorecard loses most, in a sample of games.

use std::collections::HashMap;

use anyhow::Result;
use dice_core::Seeded;
use game_yahtzee::scorecard::{Action, Game, Rules};

use super::play::State;
use super::simulate::Match;
use super::strategies::optimal;
use crate::contract::{Entrant, Mistake, Sample, Solutions};

/// The most games that are watched. Each of their mistakes is held in memory.
const WATCHED: u64 = 2000;
/// Moves closer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// The same move on the same card with the same dice, in any order, is one mistake.
pub fn of(
    entrant: &Entrant,
    rules: Rules,
    sample: Sample,
    solutions: &Solutions,
) -> Result<Vec<Mistake>> {
    let player = Match::new(entrant, rules, solutions)?;
    let optimal = optimal(rules, solutions)?;
    let games = sample.games.min(WATCHED);
    let mut mistakes: Vec<Mistake> = Vec::new();
    let mut places = HashMap::new();
    let mut watch = |game: &Game, played: Action| {
        let view = game.view();
        let moves = optimal.solution().moves(view);
        let value = moves.iter().find(|valued| valued.0 == played).map_or(0.0, |valued| valued.1);
        let best = moves.iter().fold((played, value), |best, &next| {
            if next.1 > best.1 + ROUNDING { next } else { best }
        });
        if best.0 != played {
            let mut faces = view.hand().map(|hand| hand.faces()).unwrap_or_default();
            faces.sort_unstable();
            let card = (view.open().collect::<Vec<_>>(), view.upper(), view.had_yahtzee());
            let place =
                *places.entry((card, faces, view.rolls_left(), played)).or_insert_with(|| {
                    mistakes.push(Mistake::new(&State::from(*game), played, best.0, 0.0));
                    mistakes.len() - 1
                });
            mistakes[place].cost += (best.1 - value) / games as f64;
        }
    };
    let mut dice = Seeded::new(sample.seed);
    let task = solutions.progress.start("Watching");
    for game in 0..games {
        task.show(game as f64 / games as f64);
        player.play_one(&mut dice, &mut watch)?;
    }
    Ok(Mistake::costliest(mistakes))
}
