//! Times the scorecard's solver against the plain one, and 100,000 games of `optimal`.

use std::time::Instant;

use game_yahtzee::Seeded;
use game_yahtzee::scorecard::solver::Solution;
use game_yahtzee::scorecard::{Game, Optimal, Rules, Strategy};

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
    println!("{name:<32}{:>7.3} s   mean total {value:.10}", times[runs / 2]);
    times[runs / 2]
}

fn mean_total(games: u32) -> f64 {
    let player = Optimal::new(Rules::default());
    let mut dice = Seeded::new(1);
    let total = |_| {
        let mut game = Game::new(Rules::default());
        while !game.is_over() {
            game.play(player.choose(game.view()), &mut dice).unwrap();
        }
        f64::from(game.cards()[0].total())
    };
    (0..games).map(total).sum::<f64>() / f64::from(games)
}

fn main() {
    let blank = plain::Card { open: (1 << 13) - 1, upper: 0, had_yahtzee: false };
    let fast = time("the solver", 9, || Solution::optimal(Rules::default()).start());
    let games = time("100,000 games, with the solve", 1, || mean_total(100_000));
    let plain = time("the plain solver", 1, || plain::Plain::new(true).value(blank));
    println!("plain / the solver: {:.1}\nplain / the games: {:.2}", plain / fast, plain / games);
}
