//! The bots in the docs. Rust alone is enough to run the tests, so without `python3` these are
//! listed as ignored. Where `CI` is set they fail instead.

use std::process::{Command, ExitCode};
use std::sync::LazyLock;

use libtest_mimic::{Arguments, Failed, Trial};
use serde_json::Value;

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

/// Where `python3` really is. A version manager's launcher can take ten times as long to start.
static PYTHON: LazyLock<Option<String>> = LazyLock::new(|| {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let path = asked.ok().filter(|output| output.status.success())?.stdout;
    Some(String::from_utf8(path).ok()?.trim().into())
});

fn main() -> ExitCode {
    let ignored = PYTHON.is_none() && std::env::var_os("CI").is_none();
    let trials = [
        Trial::test("the_example_bot_plays_all_four_games", the_example_bot_plays_all_four_games),
        Trial::test("the_manuals_bot_is_hold_at_10", the_manuals_bot_is_hold_at_10),
        Trial::test("the_manuals_scorecard_bot_plays", the_manuals_scorecard_bot_plays),
    ];
    let trials = trials.map(|trial| trial.with_kind("needs python3").with_ignored_flag(ignored));
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}

/// The standings of a tournament with `python3 PROGRAM` as the bot `mine`.
fn standings(arguments: &str, program: &[&str]) -> Result<Vec<Value>, Failed> {
    let python = PYTHON.as_ref().ok_or("there is no python3")?;
    let bot = format!("mine=\"{python}\" {}", shlex::try_join(program.iter().copied())?);
    let output = Command::new(env!("CARGO_BIN_EXE_dice"))
        .current_dir(FOLDER)
        .env_remove("PYTHONUNBUFFERED")
        .arg("tournament")
        .args(arguments.split(' '))
        .args(["--json", "--bot", &bot])
        .output()?;
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout)?;
    Ok(report["standings"].as_array().ok_or("no standings")?.clone())
}

/// The value of `mine`, and that of its one rival.
fn values(arguments: &str, program: &[&str]) -> Result<[f64; 2], Failed> {
    let standings = standings(arguments, program)?;
    Ok([true, false].map(|mine| {
        let standing = standings.iter().find(|standing| (standing["name"] == "mine") == mine);
        standing.and_then(|standing| standing["value"].as_f64()).unwrap_or(f64::NAN)
    }))
}

fn the_example_bot_plays_all_four_games() -> Result<(), Failed> {
    let example = |arguments| values(&format!("{arguments} --games 10"), &["examples/bot.py"]);
    for arguments in ["yahtzee --players mine,optimal", "21 --players mine,stand-at-15"] {
        let [mine, twin] = example(arguments)?;
        assert!((mine - twin).abs() < 1e-9, "{arguments}: {mine} is not {twin}");
    }
    let [mine, coin] = example("pig --goal 40 --players mine,coin")?;
    assert!(mine > coin);
    let standings =
        standings("scorecard --players mine,greedy --games 100 --seed 1", &["examples/bot.py"])?;
    for standing in &standings {
        let gap = 254.5877 - standing["value"].as_f64().ok_or("no value")?;
        let costliest = standing["habits"][0]["cost"].as_f64().ok_or("no habit")?;
        assert!(gap < 150.0 && costliest < 0.4 * gap, "{standing}");
    }
    Ok(())
}

/// The Python programs in `docs/bots.md`.
fn programs() -> Result<Vec<String>, Failed> {
    let page = std::fs::read_to_string(format!("{FOLDER}/../../docs/bots.md"))?;
    let fenced = page.split("```").filter_map(|block| block.strip_prefix("python"));
    Ok(fenced.map(|block| block.replace('\r', "")).collect())
}

fn the_manuals_bot_is_hold_at_10() -> Result<(), Failed> {
    let program = &programs()?[0];
    let [mine, twin] =
        values("pig --goal 30 --games 10 --players mine,hold-at-10", &["-c", program])?;
    assert!((mine - twin).abs() < 1e-9, "{mine} is not {twin}");
    Ok(())
}

fn the_manuals_scorecard_bot_plays() -> Result<(), Failed> {
    let program = &programs()?[1];
    let [mine, optimal] = values("scorecard --players mine --games 30 --seed 1", &["-c", program])?;
    assert!(50.0 < mine && mine < optimal, "{mine}");
    Ok(())
}
