//! Times the solver against textbook value iteration, to 100 and to 1,000.

use std::hint::black_box;
use std::time::Instant;

use game_pig::solver::{ReplyToTwo, Solver};
use game_pig::{Coin, Game, Optimal, Rules};

#[path = "../tests/textbook/mod.rs"]
mod textbook;

use textbook::Sweep;

/// The median time of `runs` solves, in seconds.
fn time(name: &str, runs: usize, solve: impl Fn() -> f64) -> f64 {
    let mut value = 0.0;
    let mut times = Vec::new();
    for _ in 0..runs {
        let start = Instant::now();
        value = solve();
        times.push(start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    println!("{name:<24}{:>10.2} ms   first seat wins {value:.10}", 1e3 * times[runs / 2]);
    times[runs / 2]
}

fn main() {
    let solve =
        |goal| Solver::new(Rules::default().with_goal(goal).unwrap()).solve().unwrap().start();
    let sweep = |order| textbook::solve(black_box(100), black_box(6), &[None], order)(0, 0, 0, 0);
    let up = time("textbook, sweeping up", 3, || sweep(Sweep::Up));
    let down = time("textbook, sweeping down", 5, || sweep(Sweep::Down));
    let fast = time("solver, to 100", 201, || solve(black_box(100)));
    let large = time("solver, to 1,000", 5, || solve(black_box(1000)));
    let far = Rules::default().with_goal(1000).unwrap();
    time("reply to coin, to 1,000", 3, || Solver::new(far).seat(1, Coin).solve().unwrap().start());
    let three = Rules::default().with_seats(3).unwrap();
    let start = |reply: ReplyToTwo| reply.value(&Game::new(three), 0).unwrap();
    let person = Optimal::new(Rules::default()).unwrap();
    time("reply to two people", 5, || {
        start(ReplyToTwo::new(three, person.clone(), person.clone()).unwrap())
    });
    time("reply to two coins", 5, || start(ReplyToTwo::new(three, Coin, Coin).unwrap()));
    println!("the faster textbook sweep / solver: {:.0}", up.min(down) / fast);
    println!("to 1,000 / to 100: {:.0}", large / fast);
}
