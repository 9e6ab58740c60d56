//! Times the real binary, and reads its peak memory.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// How often each run is made. The fastest counts, since other work can only slow one down.
const RUNS: usize = 5;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

pub fn dice(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dice"));
    command.arg("--plain").args(arguments.split_whitespace()).stdout(Stdio::null());
    command
}

pub fn once(command: &mut Command) -> Cost {
    let start = Instant::now();

    let usage = command.spawn().unwrap().wait4().unwrap();
    assert!(usage.status.success(), "{command:?} failed");
    Cost { seconds: start.elapsed().as_secs_f64(), megabytes: usage.rusage.maxrss as f64 / 1e6 }
}

/// Measures two things in turn, so that both meet the same conditions, and prints them.
pub fn compare(
    title: &str,
    mut first: impl FnMut() -> Cost,
    mut second: impl FnMut() -> Cost,
) -> [Cost; 2] {
    let runs: Vec<_> = (0..RUNS).map(|_| [first(), second()]).collect();
    let [a, b] = [0, 1].map(|side| {
        runs.iter().map(|pair| pair[side]).min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap()
    });
    println!(
        "{title}\n  time: {:.3} s / {:.3} s = {:.2}",
        a.seconds,
        b.seconds,
        a.seconds / b.seconds
    );
    if a.megabytes > 0.0 {
        println!("  peak memory: {:.1} MB and {:.1} MB", a.megabytes, b.megabytes);
    }
    [a, b]
}
