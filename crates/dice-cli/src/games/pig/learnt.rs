//! A bot's whole strategy for Pig, found by asking about every position that its turns can reach.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Result, ensure};
use game_pig::{Game, Rules, Strategy, View};

use crate::arena::bots::Bot;
use crate::contract::Solutions;
use crate::plumbing::arguments::usage;
use crate::plumbing::phrases::grouped;

/// The most positions that a bot is asked about. At a few microseconds each, this is under a
/// minute's work. It allows a goal of about 200.
const MOST_POSITIONS: u64 = 5_000_000;

/// A bot's chance of holding in each position of one seat.
pub struct LearntStrategy {
    goal: u32,
    /// The chances of holding, at `[score * goal + opponent_score][turn_total]`. Each list stops at
    /// the highest total that the bot's turn can reach. Most bots play many pairs of scores alike,
    /// and those pairs share one list.
    chances: Vec<Arc<[f64]>>,
}

/// Refuses rules with too many positions to ask about.
pub fn ensure_learnable(rules: Rules) -> Result<()> {
    ensure!(rules.seats() == 2, usage("a bot is solved only with 2 seats"));
    let count = count(rules);
    ensure!(
        count <= MOST_POSITIONS,
        usage(format!(
            "solving a bot could need its answer in {} positions, and the limit is {}; try a lower --goal, or dice simulate",
            grouped(count),
            grouped(MOST_POSITIONS)
        ))
    );
    Ok(())
}

/// The position in which `seat` has `score` and `turn_total`, if a game can have it.
fn position(
    rules: Rules,
    seat: usize,
    [score, opponent_score]: [u32; 2],
    turn_total: u32,
) -> Option<Game> {
    let mut scores = [opponent_score; 2];
    scores[seat] = score;
    Game::at(rules, &scores, seat, turn_total).ok()
}

/// How many positions a bot that never holds is asked about.
fn count(rules: Rules) -> u64 {
    let all = || 0..rules.goal();
    let scores = all().filter(|&score| position(rules, 0, [0, score], 0).is_some());
    let choices = all().flat_map(|score| {
        all().skip(1).filter_map(move |total| position(rules, 0, [score, 0], total))
    });
    scores.count() as u64 * choices.count() as u64
}

impl LearntStrategy {
    /// Learns the strategy of `bot` in `seat`. It asks about one turn total at a time, at every
    /// pair of scores. The answers so far then say at which pairs a turn can reach the next total.
    pub fn of(bot: &Bot, rules: Rules, seat: usize, solutions: &Solutions) -> Result<Self> {
        let goal = rules.goal();
        let scores = |pair: usize| [pair as u32 / goal, pair as u32 % goal];
        // A turn's first roll is forced, and no roll makes a total of 1.
        let mut chances = vec![vec![0.0, 1.0]; (goal * goal) as usize];
        let mut last = None;
        let task = solutions.progress.start("Asking");
        let (mut asked, most) = (0, count(rules));
        for total in 2..goal {
            task.show(asked as f64 / most as f64);
            let rolled_from = total.saturating_sub(rules.sides()) as usize..total as usize - 1;
            let is_reached = |pair: &usize| {
                rolled_from.clone().any(|from| chance_at(&chances[*pair], from) < 1.0)
            };
            let (pairs, positions): (Vec<_>, Vec<_>) = (0..chances.len())
                .filter(is_reached)
                .filter_map(|pair| Some((pair, position(rules, seat, scores(pair), total)?)))
                .unzip();
            asked += positions.len();
            last = positions.last().copied().or(last);
            for (pair, reply) in pairs.into_iter().zip(bot.ask_out_of_order(&positions)?) {
                chances[pair].resize(total as usize, 1.0);
                chances[pair].push(reply.chance());
            }
        }
        last.map_or(Ok(()), |last| bot.expect_silence(&last))?;
        Ok(Self { goal, chances: shared(chances) })
    }
}

/// The chance of holding at `turn_total`. No turn gets past the end of `chances`, so any value will
/// do there.
fn chance_at(chances: &[f64], turn_total: usize) -> f64 {
    chances.get(turn_total).copied().unwrap_or(1.0)
}

/// Stores each different list once.
fn shared(lists: Vec<Vec<f64>>) -> Vec<Arc<[f64]>> {
    let mut stored: HashMap<Vec<u64>, Arc<[f64]>> = HashMap::new();
    let share = |list: Vec<f64>| {
        let bits = list.iter().map(|chance| chance.to_bits()).collect();
        stored.entry(bits).or_insert_with(|| list.into()).clone()
    };
    lists.into_iter().map(share).collect()
}

impl Strategy for LearntStrategy {
    fn hold_chance(&self, view: View) -> f64 {
        let pair = view.score * self.goal + view.opponent_score;
        chance_at(&self.chances[pair as usize], view.turn_total as usize)
    }
}
