//! A bot's whole strategy for Pig, found by asking it about every position.

use anyhow::{Result, ensure};
use game_pig::{Game, Rules, Strategy, View};

use crate::arena::bots::Bot;
use crate::arena::contest::ask_all;
use crate::console::arguments::usage;
use crate::console::phrases::grouped;
use crate::contract::Solutions;

/// At a few microseconds each, this is under a minute's work. It allows a goal of about 200.
const MOST_POSITIONS: u64 = 5_000_000;

/// Its chance of holding, by its score and its opponent's, and then by the turn total.
pub struct Learnt {
    goal: u32,
    chances: Vec<Vec<f64>>,
}

/// Refuses rules with too many positions to ask about.
pub fn check_size(rules: Rules) -> Result<()> {
    ensure!(rules.seats() == 2, usage("a bot is solved only with 2 seats"));
    let count = count(rules);
    ensure!(
        count <= MOST_POSITIONS,
        usage(format!(
            "solving a bot would need its answer in {} positions, and the limit is {}; try a lower --goal, or dice simulate",
            grouped(count),
            grouped(MOST_POSITIONS)
        ))
    );
    Ok(())
}

/// Every position in which `seat` has a choice, while its opponent has this score.
fn choices(rules: Rules, seat: usize, opponent_score: u32) -> impl Iterator<Item = Game> + Clone {
    let goal = rules.goal();
    let pairs = (0..goal).flat_map(move |score| (1..goal - score).map(move |total| (score, total)));
    pairs.filter_map(move |(score, total)| {
        let mut scores = [opponent_score; 2];
        scores[seat] = score;
        Game::at(rules, &scores, seat, total).ok()
    })
}

fn count(rules: Rules) -> u64 {
    let scores = (0..rules.goal()).filter(|&score| Game::at(rules, &[0, score], 0, 0).is_ok());
    scores.count() as u64 * choices(rules, 0, 0).count() as u64
}

impl Learnt {
    pub fn of(bot: &Bot, rules: Rules, seat: usize, solutions: &Solutions) -> Result<Self> {
        let goal = rules.goal();
        let games = (0..goal).flat_map(|opponent_score| choices(rules, seat, opponent_score));
        let all = count(rules) as f64;
        let task = solutions.progress.start("Asking");
        let replies = ask_all(bot, games.clone(), |done| task.show(done as f64 / all))?;
        // Where no game can get, any chance will do.
        let mut chances: Vec<_> =
            (0..goal * goal).map(|pair| vec![1.0; (goal - pair / goal) as usize]).collect();
        for (game, reply) in games.zip(replies) {
            let View { score, opponent_score, turn_total, .. } = game.view();
            chances[(score * goal + opponent_score) as usize][turn_total as usize] = reply.chance();
        }
        Ok(Self { goal, chances })
    }
}

impl Strategy for Learnt {
    fn hold_chance(&self, view: View) -> f64 {
        self.chances[(view.score * self.goal + view.opponent_score) as usize]
            [view.turn_total as usize]
    }
}
