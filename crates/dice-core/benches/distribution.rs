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
fn icepool(text: &str) -> Option<Timing> {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/icepool_odds.py");
    let output = Command::new(python).arg(script).arg(text).output().ok()?;
    let (seconds, mean) = str::from_utf8(&output.stdout).ok()?.trim().split_once(' ')?;
    Some(Timing { seconds: seconds.parse().ok()?, mean: mean.parse().ok()? })
}

const ATTACKS: &str = "sum(200, hit=d20; (hit+7>=15)*(2d6+4)+(hit=20)*2d6)";

fn main() {
    for text in ["1000d6", "100d100", "50d100kh25", "50d6!", "30d10!!kh10", "200d10!cs>=8", ATTACKS]
    {
        let ours = ours(text, 21);
        print!("{text:<14}{:>8.2} ms", 1e3 * ours.seconds);
        match icepool(text) {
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
        "50000d6!",
        "100000d10cs>=8",
        "1000d10!!kh500",
        "1000d20dl400dh400",
        "d100000ro1*d10",
        "1000d6e>=2",
        "sum(50000, d20*d6)",
        "a=d9999; b=d9999; (a>b)*a+b",
        "a=d9999; (a*d100>=d9999)+a",
        "(d2000)d100",
        "(d1000)d100kh5",
        "20000d{0,1,7,30}",
    ] {
        let text = text.parse::<Expression>().unwrap().within_limits().unwrap().to_string();
        println!("{text:<36}{:>6.2} s", ours(&text, 1).seconds);
    }
}
