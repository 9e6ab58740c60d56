//! The manual's samples and the README's picture, which are made from snapshots.

use std::path::Path;

use anyhow::{Context, Result};

use crate::snapshots::TESTS;
use crate::{Run, files, picture, read};

const MARKER: &str = "<!-- transcript: ";

pub fn store(run: &mut Run) -> Result<()> {
    let only_checks = run.name.is_none();
    for page in files("docs", ".md")?.into_iter().chain(["README.md".into()]) {
        match fill(&read(&page)?) {
            Ok(filled) => run.update(&page, Some(filled), only_checks)?,
            Err(error) => run.problems.push(format!("{}: {error:#}", page.display())),
        }
    }
    // Snapshots show the escape character as ␛.
    let screen = transcript("screens/picture")?.replace('␛', "\x1b");
    let svg = picture::draw(&screen, &picture::DARK)?;
    run.update(Path::new("docs/game.svg"), Some(svg), only_checks)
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
