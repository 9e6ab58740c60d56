//! Times exact odds beside icepool, and the slowest expressions that the limits let through.

use std::process::Command;
use std::time::Instant;

use dice_core::Expression;

struct Timing {
    seconds: f64,
    mean: f64,
}

/// The median of `runs` runs, from the text to the distribution.
fn ours(text: &str, runs: usize) -> Timing {
    let run = |_| {
        let start = Instant::now();
        let odds = text.parse::<Expression>().unwrap().distribution().unwrap();
        Timing { seconds: start.elapsed().as_secs_f64(), mean: odds.mean() }
    };
    let mut timings: Vec<_> = (0..runs).map(run).collect();
    timings.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    timings.swap_remove(runs / 2)
}

/// One run, if `PYTHON`, or else `python3`, has icepool.
fn icepool(pool: [u32; 3]) -> Option<Timing> {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/icepool_odds.py");
    let output =
        Command::new(python).arg(script).args(pool.map(|n| n.to_string())).output().ok()?;
    let (seconds, mean) = str::from_utf8(&output.stdout).ok()?.trim().split_once(' ')?;
    Some(Timing { seconds: seconds.parse().ok()?, mean: mean.parse().ok()? })
}

fn main() {
    for (text, pool) in
        [("1000d6", [1000, 6, 1000]), ("100d100", [100, 100, 100]), ("50d100kh25", [50, 100, 25])]
    {
        let ours = ours(text, 21);
        print!("{text:<12}{:>8.2} ms", 1e3 * ours.seconds);
        match icepool(pool) {
            Some(theirs) => {
                assert!((theirs.mean / ours.mean - 1.0).abs() < 1e-9, "the means differ");
                println!(
                    "   icepool {:.1} s: {:.0} times",
                    theirs.seconds,
                    theirs.seconds / ours.seconds
                );
            }
            None => println!("   icepool is skipped: pip install icepool"),
        }
    }
    println!("Near the limits:");
    for text in [
        "38000d2",
        "17000d6",
        "1200d800",
        "1000d6kh690",
        "100000d1000kh1",
        "30d1300kh29",
        "d38000*2+d38000",
    ] {
        println!("{text:<18}{:>6.2} s", ours(text, 1).seconds);
    }
}
