//! A grid as a heat map, with its key.

use std::ops::Range;

use anyhow::Result;
use plotters::prelude::*;

use super::{Area, BLUE, FONT, GREY, ORANGE, TICK, WIDTH, frame};
use crate::plumbing::chart::{Chart, Grid, HeatMapCell};

impl Chart {
    pub(super) fn grid(&self, grid: &Grid, area: &Area) -> Result<()> {
        let (area, key) = area.split_horizontally(WIDTH - 250);
        let step = |places: &[u32]| {
            places.windows(2).map(|pair| pair[1] - pair[0]).min().map_or(1.0, f64::from)
        };
        // A cell reaches to the next, and so covers a score that no game can have.
        let spans = |places: &[u32]| -> Vec<Range<f64>> {
            let half = step(places) / 2.0;
            let starts: Vec<f64> = places.iter().map(|&place| f64::from(place) - half).collect();
            let ends = starts[1..].iter().copied().chain([starts[starts.len() - 1] + 2.0 * half]);
            starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
        };
        let [columns, rows] = [&grid.columns, &grid.rows].map(|places| spans(places));
        let whole = |spans: &[Range<f64>]| spans[0].start..spans[spans.len() - 1].end;
        let mut frame = frame(&area, [whole(&columns), whole(&rows)], 0)?;
        self.axes(&mut frame, &area, &[])?;

        let palette = Palette::of(grid);
        for (row, cells) in rows.iter().zip(&grid.cells) {
            // Neighbours of one shade are one rectangle, which keeps the file small.
            let cells: Vec<_> = columns.iter().zip(cells).collect();
            frame.draw_series(cells.chunk_by(|a, b| a.1 == b.1).filter_map(|run| {
                let corners = [(run[0].0.start, row.start), (run[run.len() - 1].0.end, row.end)];
                Some(Rectangle::new(corners, palette.color(*run[0].1)?.filled()))
            }))?;
        }
        palette.draw_key(grid.legend, &key)
    }
}

/// The colours of a heat map.
struct Palette {
    /// The lowest and the highest number, if there are any.
    numbers: Option<(u32, u32)>,
    words: Vec<HeatMapCell>,
}

impl Palette {
    fn of(grid: &Grid) -> Self {
        let mut palette = Self { numbers: None, words: Vec::new() };
        for &shade in grid.cells.iter().flatten() {
            match shade {
                HeatMapCell::Number(number) => {
                    let (low, high) = palette.numbers.unwrap_or((number, number));
                    palette.numbers = Some((low.min(number), high.max(number)));
                }
                HeatMapCell::Word(..) if !palette.words.contains(&shade) => {
                    palette.words.push(shade)
                }
                _ => {}
            }
        }
        palette
    }

    fn color(&self, shade: HeatMapCell) -> Option<RGBColor> {
        match (shade, self.numbers) {
            (HeatMapCell::Number(number), Some((low, high))) => {
                Some(ViridisRGB.get_color(f64::from(number - low) / f64::from(high - low).max(1.0)))
            }
            (HeatMapCell::Word(..), Some(_)) => Some(GREY),
            _ => self
                .words
                .iter()
                .zip([BLUE, ORANGE])
                .find(|(word, _)| **word == shade)
                .map(|(_, color)| color),
        }
    }

    fn draw_key(&self, title: &str, area: &Area) -> Result<()> {
        let steps = |(low, high): (u32, u32)| {
            (0..=7).rev().map(move |step| HeatMapCell::Number(low + (high - low) * step / 7))
        };
        let mut shades: Vec<_> =
            self.numbers.into_iter().flat_map(steps).chain(self.words.clone()).collect();
        shades.dedup();
        area.draw(&Text::new(title, (24, 0), (FONT, 22)))?;
        for (shade, y) in shades.into_iter().zip((32..).step_by(30)) {
            let label = match shade {
                HeatMapCell::Number(number) => number.to_string(),
                HeatMapCell::Word(_, meaning) => meaning.into(),
                HeatMapCell::Blank => continue,
            };
            area.draw(&Rectangle::new(
                [(24, y), (48, y + 24)],
                self.color(shade).unwrap_or(WHITE).filled(),
            ))?;
            area.draw(&Text::new(label, (56, y + 5), (FONT, TICK)))?;
        }
        Ok(())
    }
}
