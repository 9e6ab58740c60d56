//! Several lines, with a legend.

use anyhow::Result;
use dice_core::text::escape;
use plotters::prelude::*;

use super::{Area, BLUE, ORANGE, frame, legend};
use crate::plumbing::chart::{Chart, Curves};
use crate::plumbing::table::abridged;

/// Okabe and Ito's palette for colour-blind readers, with grey for its yellow.
const COLOURS: [RGBColor; 8] = [
    BLUE,
    ORANGE,
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(0, 0, 0),
    RGBColor(86, 180, 233),
    RGBColor(213, 94, 0),
    RGBColor(130, 130, 130),
];

impl Chart {
    pub(super) fn curves(
        &self,
        Curves { places, curves, stepped, .. }: &Curves,
        area: &Area,
    ) -> Result<()> {
        let across = places[0] as f64 - 0.5..places[places.len() - 1] as f64 + 0.5;
        let mut frame = frame(area, [across, 0.0..1.02], 0)?;
        self.axes(&mut frame, area, &[])?;
        for (curve, colour) in curves.iter().zip(COLOURS) {
            let points =
                || places.iter().map(|&place| place as f64).zip(curve.values.iter().copied());
            let mut line: Vec<(f64, f64)> = Vec::new();
            for (x, y) in points() {
                // Across a gap the line stays level, as the chance does.
                line.extend(
                    line.last()
                        .filter(|last| *stepped && x - last.0 > 1.0)
                        .map(|last| (last.0 + 1.0, y)),
                );
                line.push((x, y));
            }
            let style = colour.stroke_width(3);
            frame
                .draw_series(LineSeries::new(line, style))?
                .label(abridged(&escape(&curve.name), 40, true))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
            let dots = points().filter(|_| places.len() <= 60);
            frame.draw_series(dots.map(|point| Circle::new(point, 4, colour.filled())))?;
        }
        legend(&mut frame, SeriesLabelPosition::UpperRight)
    }
}
