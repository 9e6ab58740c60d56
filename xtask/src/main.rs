//! `xtask`, in Rust: regenerates the snapshots, and the samples and picture made from them.

mod manual;
mod picture;
mod snapshots;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, bail, ensure};

const USAGE: &str = "usage: cargo xtask transcripts [NAME] [--references]
       cargo xtask transcripts --check
       cargo xtask picture [--light]";

/// One run of `cargo xtask transcripts`.
struct Run<'a> {
    /// Snapshots with this in their path are stored. With `None`, nothing is.
    name: Option<&'a str>,
    /// Whether the transcripts in `tests/reference` are rewritten too.
    references: bool,
    /// What is still wrong. Nothing stops the run, so that it stores all that it can.
    problems: Vec<String>,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let mut words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let references = words.extract_if(.., |word| *word == "--references").count() > 0;
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match words[..] {
        ["transcripts"] => transcripts(Some(""), references),
        ["transcripts", "--check"] if !references => transcripts(None, false),
        ["transcripts", name] if !name.starts_with('-') => transcripts(Some(name), references),
        ["picture"] => print_picture(&picture::DARK),
        ["picture", "--light"] => print_picture(&picture::LIGHT),
        _ => bail!(USAGE),
    }
}

fn transcripts(name: Option<&str>, references: bool) -> Result<()> {
    let mut run = Run { name, references, problems: Vec::new() };
    snapshots::store(&mut run)?;
    manual::store(&mut run)?;
    ensure!(run.problems.is_empty(), "not all is up to date:\n- {}", run.problems.join("\n- "));
    println!("Every snapshot and sample is up to date.");
    Ok(())
}

/// Draws the screen that is piped in, as from `tmux capture-pane -ep`.
fn print_picture(palette: &picture::Palette) -> Result<()> {
    print!("{}", picture::draw(&io::read_to_string(io::stdin())?, palette)?);
    Ok(())
}

impl Run<'_> {
    /// Makes the file hold `content`, or removes it for `None`. If it `may_not`, that is a problem.
    fn update(&mut self, path: &Path, content: Option<String>, may_not: bool) -> Result<()> {
        if read(path).ok() == content {
            return Ok(());
        } else if may_not {
            self.problems
                .push(format!("{} is stale; run `cargo xtask transcripts`", path.display()));
            return Ok(());
        }
        println!("updated {}", path.display());
        Ok(content.map_or_else(|| fs::remove_file(path), |content| fs::write(path, content))?)
    }
}

fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

/// The files in `folder` and below it whose names have this ending, in order.
fn files(folder: impl AsRef<Path>, ending: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => found.extend(files(path, ending)?),
            path if path.to_string_lossy().ends_with(ending) => found.push(path),
            _ => {}
        }
    }
    found.sort();
    Ok(found)
}
