//! Running the snapshot tests, and storing what they print.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::{Run, files, read};

pub const TESTS: &str = "crates/dice-cli/tests";

pub fn store(run: &mut Run) -> Result<()> {
    files("crates", ".snap.new")?.into_iter().try_for_each(fs::remove_file)?;
    // Each crate keeps its snapshots in a target of this name.
    let transcripts = run_tests(run, "transcripts", "")?;
    let ignored = transcripts.lines().filter(|line| line.ends_with("... ignored"));
    let ignored: Vec<_> = ignored.filter_map(|line| line.split_whitespace().nth(1)).collect();
    if !ignored.is_empty() {
        run.problems
            .push(format!("these need `sh` on Unix, so did not run: {}", ignored.join(" ")));
    }
    if !run_tests(run, "cli", "screens::")?.contains("test screens::") {
        run.problems.push(format!("{TESTS}/screens needs a Unix terminal, so did not run"));
    }

    // The path has the crate's name as well as the snapshot's.
    let name = run.name;
    let is_named = |path: &Path| name.is_some_and(|name| path.to_string_lossy().contains(name));
    for new in files("crates", ".snap.new")? {
        let text = read(&new)?;
        fs::remove_file(&new)?;
        // As `cargo insta accept` does, so that moving a test changes no snapshot.
        let lines = text.lines().filter(|line| !line.starts_with("assertion_line: "));
        let snapshot = new.with_extension("");
        let content = lines.map(|line| format!("{line}\n")).collect();
        run.update(&snapshot, Some(content), !is_named(&snapshot))?;
    }
    let cases = files(format!("{TESTS}/cases"), ".txt")?;
    for snapshot in files(format!("{TESTS}/snapshots"), ".snap")? {
        if !cases.iter().any(|case| case.file_stem() == snapshot.file_stem()) {
            run.update(&snapshot, None, !is_named(&snapshot))?;
        }
    }
    if let Some(name) = name
        && !files("crates", ".snap")?.iter().any(|path| is_named(path))
    {
        run.problems.push(format!("no snapshot or crate has `{name}` in its name"));
    }
    Ok(())
}

/// Runs the tests of a `target` that match `filter`, and gives their report. A snapshot that differs is
/// left in a `.snap.new` file, and fails no test.
fn run_tests(run: &mut Run, target: &str, filter: &str) -> Result<String> {
    let cargo_test = || {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["test", "--quiet", "--workspace", "--no-fail-fast", "--test", target]);
        cargo
    };
    ensure!(cargo_test().arg("--no-run").status()?.success(), "the tests do not build");
    let mut cargo = cargo_test();
    cargo.args(["--", "--color=never", "--format=pretty", filter]);
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"INSTA_") {
            cargo.env_remove(name);
        }
    }
    cargo.envs([("INSTA_FORCE_PASS", "1"), ("INSTA_UPDATE", "new"), ("INSTA_OUTPUT", "none")]);
    if run.references {
        cargo.env("DICE_REWRITE_REFERENCES", "1");
    }
    let tests = cargo.output()?;
    let report = String::from_utf8_lossy(&tests.stdout).into_owned();
    report.lines().filter(|line| line.starts_with("updated ")).for_each(|line| println!("{line}"));
    if !tests.status.success() {
        // What a failed test says stands between the first two of these headings.
        report.split("\nfailures:\n").skip(1).step_by(2).for_each(|said| eprintln!("{said}"));
        let failed = report.lines().filter(|line| line.ends_with("... FAILED"));
        let failed: Vec<_> = failed.filter_map(|line| line.split_whitespace().nth(1)).collect();
        run.problems.push(format!("these tests fail, as shown above: {}", failed.join(" ")));
    }
    Ok(report)
}
