//! `dice simulate` against a bare loop, against itself, and against OpenSpiel.

mod measure;

use std::hint::black_box;
use std::num::NonZeroU32;
use std::process::Command;
use std::time::Instant;

use dice_core::{Roller, Seeded};
use measure::{Cost, compare, dice, once};

const GAMES: u32 = 1_000_000;

/// Pig to 100 between two coins, with nothing but the generator and a count of wins.
fn bare_loop() -> Cost {
    let start = Instant::now();
    let [six, two] = [6, 2].map(|sides| NonZeroU32::new(sides).unwrap());
    let (mut dice, mut coin) = (Seeded::new(black_box(1)), Seeded::new(black_box(2)));
    let mut wins = [0; 2];
    for _ in 0..GAMES {
        let (mut scores, mut seat, mut total) = ([0; 2], 0, 0);
        loop {
            let face = dice.roll(six).unwrap();
            total = if face == 1 { 0 } else { total + face };
            if scores[seat] + total >= 100 {
                wins[seat] += 1;
                break;
            }
            if face == 1 || coin.roll(two).unwrap() == 1 {
                scores[seat] += total;
                (seat, total) = (1 - seat, 0);
            }
        }
    }
    assert!(
        (f64::from(wins[0]) / f64::from(GAMES) - 0.5306).abs() < 0.003,
        "the bare loop is not Pig"
    );
    Cost { seconds: start.elapsed().as_secs_f64(), megabytes: 0.0 }
}

/// OpenSpiel's games a second, if `PYTHON`, or else `python3`, has it.
fn open_spiel() -> Option<f64> {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let output = Command::new(python)
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/openspiel.py"))
        .output()
        .ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}

fn main() {
    let pig = |players: &str, games: u32, threads: u32| {
        let mut command = dice(&format!(
            "simulate pig --seed 1 --players {players} --games {games} --threads {threads}"
        ));
        move || once(&mut command)
    };
    let [coins, _] = compare(
        "coin against coin / a bare loop (target: at most 1.3)",
        pig("coin,coin", GAMES, 1),
        bare_loop,
    );
    let ours = f64::from(GAMES) / coins.seconds;
    match open_spiel() {
        Some(theirs) => println!(
            "games a second, ours / OpenSpiel's (target: at least 40)\n  {ours:.0} / {theirs:.0} = {:.0}",
            ours / theirs
        ),
        None => println!("OpenSpiel is skipped: pip install open-spiel"),
    }
    let twenty = "hold-at-20,hold-at-20";
    compare(
        "optimal / hold-at-20 (target: at most 2)",
        pig("optimal,optimal", 2 * GAMES, 1),
        pig(twenty, 2 * GAMES, 1),
    );
    compare(
        "one thread / two (target: at least 1.7)",
        pig(twenty, 2 * GAMES, 1),
        pig(twenty, 2 * GAMES, 2),
    );
    compare(
        "10,000,000 games / 100,000 (memory must not grow)",
        pig(twenty, 10 * GAMES, 2),
        pig(twenty, GAMES / 10, 2),
    );
    for (arguments, target) in [
        ("odds pig --goal 1000", 64),
        ("odds pig --goal 1000 --opponent coin", 64),
        ("simulate pig --goal 1000", 256),
    ] {
        let Cost { seconds, megabytes } = once(&mut dice(arguments));
        println!(
            "dice {arguments} (target: under {target} MB)\n  {seconds:.2} s, {megabytes:.1} MB"
        );
    }
}
