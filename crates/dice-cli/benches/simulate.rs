//! `dice simulate` against OpenSpiel and against itself, and the costliest commands.

mod measure;

use std::io::Write;
use std::process::{Command, Stdio};

use measure::{Cost, compare, dice, once};

const MILLION: u32 = 1_000_000;

/// OpenSpiel's time for `games`, if `PYTHON`, or else `python3`, has it.
fn open_spiel(games: u32) -> Option<Cost> {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let output = Command::new(python)
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/openspiel.py"))
        .arg(games.to_string())
        .output()
        .ok()?;
    let seconds = String::from_utf8(output.stdout).ok()?.trim().parse().ok()?;
    Some(Cost { seconds, megabytes: 0.0 })
}

/// Times a command with Python bots, by turns with the build of `dice` that `BASELINE` names, if
/// any.
fn with_bots(title: &str, mut ours: Command) {
    ours.env_remove("PYTHONUNBUFFERED");
    let Some(baseline) = std::env::var_os("BASELINE") else {
        return println!("{title}\n  {:.2} s", once(&mut ours).seconds);
    };
    let mut theirs = Command::new(baseline);
    theirs.args(ours.get_args()).env_remove("PYTHONUNBUFFERED").stdout(Stdio::null());
    compare(&format!("{title}, BASELINE / this build"), || once(&mut theirs), || once(&mut ours));
}

fn scorecard_bot() {
    let mut games = dice("simulate scorecard --strategy mine --games 2000 --seed 1");
    games.args(["--bot", "mine=python3 examples/bot.py"]);
    with_bots("2,000 scorecard games of examples/bot.py", games);
}

/// It names each bot with `--bot`, which every release has.
fn class_of_eight() {
    let mut tournament = dice("tournament pig --seed 1");
    for total in [10, 14, 17, 20, 22, 25, 28, 32] {
        let answer = format!(r#""hold" if json.loads(line)["turn_total"] >= {total} else "roll""#);
        let program =
            format!("import json, sys\nfor line in sys.stdin: print({answer}, flush=True)");
        tournament.arg(format!("--players=at{total}"));
        tournament.arg(format!("--bot=at{total}=python3 -c '{program}'"));
    }
    with_bots("a tournament of eight Python bots", tournament);
}

/// The first hint of Pig for three, and 100,000 scorecard games, each beside the scorecard's solve.
fn beside_the_solve() {
    let solve = || once(&mut dice("odds scorecard"));
    for players in ["Ann,Bo,Cy", "Ann,coin,coin"] {
        let hint = || {
            let (answers, mut keyboard) = std::io::pipe().unwrap();
            writeln!(keyboard, "hint\nquit").unwrap();
            once(dice(&format!("pig --players {players} --rolls 6")).stdin(answers))
        };
        compare(&format!("the first hint for {players} / odds scorecard"), hint, solve);
    }
    let games = || once(&mut dice("simulate scorecard --seed 1 --threads 1"));
    compare("100,000 scorecard games on one thread / odds scorecard", games, solve);
}

fn main() {
    let pig = |players: &str, games: u32, threads: u32| {
        let mut command = dice(&format!(
            "simulate pig --seed 1 --players {players} --games {games} --threads {threads}"
        ));
        move || once(&mut command)
    };
    let games = 40 * MILLION;
    if open_spiel(1).is_some() {
        let [theirs, ours] = compare(
            "OpenSpiel's 40,000 games / our 40,000,000 between coins, on one thread",
            || open_spiel(games / 1000).unwrap(),
            pig("coin,coin", games, 1),
        );
        println!("  games a second, ours / theirs: {:.0}", 1000.0 * theirs.seconds / ours.seconds);
    } else {
        println!("OpenSpiel is skipped: pip install open-spiel");
    }
    compare(
        "40,000,000 games between coins, one thread / two",
        pig("coin,coin", games, 1),
        pig("coin,coin", games, 2),
    );
    compare(
        "1,000,000 games, optimal in the plain loop / hold-at-20 in the kernel",
        pig("optimal,optimal", MILLION, 1),
        pig("hold-at-20,hold-at-20", MILLION, 1),
    );
    beside_the_solve();
    scorecard_bot();
    class_of_eight();
    for arguments in [
        "tournament pig --players hold-at-1..100",
        "odds pig --goal 1000",
        "odds pig --goal 1000 --opponent coin",
        "simulate pig --goal 1000",
        "odds scorecard",
        "odds scorecard --totals",
        "odds scorecard --need 250",
        "odds 1200d800",
    ] {
        let Cost { seconds, megabytes } = once(&mut dice(arguments));
        println!("dice {arguments}\n  {seconds:.2} s, {megabytes:.1} MB");
    }
}
