//! The `--plot` flag, which saves a chart as an SVG file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Chart;
use crate::plumbing::files::replace;

#[derive(clap::Args, Default)]
pub struct PlotFlag {
    /// Also draw the chart in this file
    #[arg(long, value_name = "FILE.svg", display_order = 810, value_parser = svg_path, value_hint = clap::ValueHint::FilePath)]
    pub plot: Option<PathBuf>,
}

/// Checks the path of `--plot` before any work is done. The file will be replaced, so it must end
/// in `.svg`, lest it be a record.
fn svg_path(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
        Err("expected a file name that ends in .svg".into())
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        Err("its folder does not exist".into())
    } else {
        Ok(path)
    }
}

impl PlotFlag {
    /// Saves the chart if one is wanted, and prints the report. Each is done even if the other
    /// fails.
    pub fn save_and(
        &self,
        chart: impl FnOnce() -> Result<Chart>,
        print: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let saved = self.plot.as_ref().map_or(Ok(()), |path| {
            replace(path, chart()?.svg()?.as_bytes(), None)
                .with_context(|| format!("cannot write to {}", path.display()))
        });
        let printed = print();
        saved.and(printed)
    }
}
