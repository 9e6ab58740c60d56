//! Times the scorecard's solves and 100,000 games of `optimal`, on one thread and each from cold.

use std::time::Instant;

use game_yahtzee::Seeded;
use game_yahtzee::scorecard::solver::Solution;
use game_yahtzee::scorecard::{Category, Game, Optimal, Rules, View};

#[path = "../tests/plain/mod.rs"]
mod plain;

/// The median time of `runs` runs, in seconds.
fn time(name: &str, runs: usize, run: impl Fn() -> f64) -> f64 {
    let mut value = 0.0;
    let mut times = Vec::new();
    for _ in 0..runs {
        let start = Instant::now();
        value = run();
        times.push(start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    println!("{name:<32}{:>7.3} s   {value:.10}", times[runs / 2]);
    times[runs / 2]
}

fn mean_total(games: u32) -> f64 {
    let player = Optimal::new(Rules::default());
    let mut dice = Seeded::new(1);
    let mut all = vec![Game::new(Rules::default()); games as usize];
    // As many at a time as `dice simulate` plays.
    all.chunks_mut(8192).for_each(|batch| player.play_out(batch, &mut dice).unwrap());
    all.iter().map(|game| f64::from(game.cards()[0].total())).sum::<f64>() / f64::from(games)
}

fn main() {
    let blank = plain::Card { open: (1 << 13) - 1, upper: 0, had_yahtzee: false };
    let fast = time("the solver", 9, || Solution::optimal(Rules::default()).start());
    let games = time("100,000 games, with the solve", 1, || mean_total(100_000));
    let view = View::new(Rules::default(), Category::ALL, 0, false).unwrap();
    let solution = || Solution::optimal(Rules::default());
    let totals = time("the totals of a blank card", 3, || solution().forecast(view).points.sd());
    let need = time("the best chance of 250", 1, || solution().at_least(view, 250).value(view));
    let plain = time("the plain solver", 1, || plain::Plain::new(true).value(blank));
    for (name, time) in [("games", games), ("totals", totals), ("250", need), ("plain", plain)] {
        println!("{name} / the solver: {:.1}", time / fast);
    }
}
