//! `xtask`, in Rust: regenerates the snapshots, and the samples and picture made from them.

mod picture;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, bail, ensure};

const TESTS: &str = "crates/dice-cli/tests";
const MARKER: &str = "<!-- transcript: ";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match words[..] {
        ["transcripts"] => transcripts("", false),
        ["transcripts", "--check"] => transcripts("", true),
        ["transcripts", name] if !name.starts_with('-') => transcripts(name, false),
        ["picture"] => print_picture(&picture::DARK),
        ["picture", "--light"] => print_picture(&picture::LIGHT),
        _ => bail!(
            "usage: cargo xtask transcripts [NAME | --check], or cargo xtask picture [--light]"
        ),
    }
}

/// Stores each snapshot whose test has `name` in its name, and then brings the docs up to date. With
/// `check`, it fails instead if anything is stale.
fn transcripts(name: &str, check: bool) -> Result<()> {
    // Each crate keeps its snapshots in a target of this name.
    let passed = run_tests("transcripts", &[name.into()], check)?
        + run_tests("cli", &screens(name)?, check)?;
    ensure!(passed > 0, "no snapshot has `{name}` in its name");

    let cases = files(&format!("{TESTS}/cases"))?;
    for snapshot in files(&format!("{TESTS}/snapshots"))? {
        if !cases.iter().any(|case| case.file_stem() == snapshot.file_stem()) {
            update(&snapshot, None, check)?;
        }
    }
    for page in files("docs")?.into_iter().chain(["README.md".into()]) {
        if page.extension().is_some_and(|extension| extension == "md") {
            let filled = fill(&read(&page)?).with_context(|| page.display().to_string())?;
            update(&page, Some(filled), check)?;
        }
    }
    // Snapshots show the escape character as ␛.
    let screen = transcript("screens/picture")?.replace('␛', "\x1b");
    update(Path::new("docs/game.svg"), Some(picture::draw(&screen, &picture::DARK)?), check)
}

/// Draws the screen that is piped in, as from `tmux capture-pane -ep`.
fn print_picture(palette: &picture::Palette) -> Result<()> {
    print!("{}", picture::draw(&io::read_to_string(io::stdin())?, palette)?);
    Ok(())
}

/// The tests of a terminal's screens that have `name` in their names.
fn screens(name: &str) -> Result<Vec<String>> {
    let listed = cargo_test("cli").args(["--list", "screens::"]).output()?;
    let listed = String::from_utf8_lossy(&listed.stdout);
    let tests = listed.lines().filter_map(|line| line.strip_suffix(": test"));
    Ok(tests.filter(|test| test.contains(name)).map(String::from).collect())
}

/// Runs the tests of a `target` that match any of `filters`, and returns how many passed.
fn run_tests(target: &str, filters: &[String], check: bool) -> Result<usize> {
    if filters.is_empty() {
        return Ok(0);
    }
    let mut cargo = cargo_test(target);
    cargo.arg("--color=never").args(filters);
    // Some of insta's settings pass a test that should fail.
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"INSTA_") {
            cargo.env_remove(name);
        }
    }
    cargo.env("INSTA_FORCE_PASS", "0").env("INSTA_UPDATE", if check { "no" } else { "always" });
    let tests = cargo.output()?;
    let report = String::from_utf8_lossy(&tests.stdout);
    print!("{report}");
    ensure!(
        tests.status.success(),
        "a transcript failed; if it is only stale, run `cargo xtask transcripts`"
    );
    let results = report.split("test result: ok. ").skip(1);
    results.map(|result| Ok(result.split(' ').next().unwrap_or_default().parse::<usize>()?)).sum()
}

fn cargo_test(target: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["test", "--quiet", "--workspace", "--test", target, "--"]).stderr(Stdio::inherit());
    cargo
}

/// Makes the file hold `content`, or removes it for `None`. With `check`, fails instead.
fn update(path: &Path, content: Option<String>, check: bool) -> Result<()> {
    if read(path).ok() == content {
        return Ok(());
    }
    ensure!(!check, "{} is stale; run `cargo xtask transcripts`", path.display());
    println!("updated {}", path.display());
    Ok(content.map_or_else(|| fs::remove_file(path), |content| fs::write(path, content))?)
}

/// Rewrites the code block that follows each `<!-- transcript: NAME -->` line.
fn fill(page: &str) -> Result<String> {
    let (mut filled, mut lines) = (String::new(), page.lines().peekable());
    while let Some(line) = lines.next() {
        filled += &format!("{line}\n");
        if let Some(name) = line.strip_prefix(MARKER).and_then(|rest| rest.strip_suffix(" -->")) {
            if lines.next_if_eq(&"```console").is_some() {
                lines.find(|&line| line == "```").context("a code block has no end")?;
            }
            filled += &format!("```console\n{}\n```\n", transcript(name)?);
        }
    }
    Ok(filled)
}

/// A case's snapshot, or with `screens/` before its name a terminal's, without insta's header.
fn transcript(name: &str) -> Result<String> {
    let folder = if name.starts_with("screens/") { "" } else { "snapshots/" };
    let snapshot = read(Path::new(&format!("{TESTS}/{folder}{name}.snap")))?;
    Ok(snapshot.split_once("\n---\n").context("a snapshot has no header")?.1.trim_end().into())
}

fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

fn files(folder: &str) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
