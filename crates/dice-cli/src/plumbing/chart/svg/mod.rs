//! A chart as an SVG file, for a slide or a handout.

mod curves;
mod heat_map;

use std::ops::Range;

use anyhow::Result;
use dice_core::text::escape;
use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use textwrap::core::display_width;

use super::{Axis, Bar, Bars, Chart, ChartData, Estimates, ValuesOverTime};
use crate::plumbing::phrases::trimmed;
use crate::plumbing::table::clipped;

const WIDTH: u32 = 960;
const HEIGHT: u32 = 600;
const FONT: &str = "sans-serif";
/// The font size of a tick's label.
const TICK: u32 = 18;
/// About the width of one letter of a tick's label, in pixels.
const LETTER: usize = 9;
/// The main colour. It stays distinct from [`ORANGE`] in greyscale, and to colour-blind eyes.
const BLUE: RGBColor = RGBColor(0, 114, 178);
const ORANGE: RGBColor = RGBColor(230, 159, 0);
const GREY: RGBColor = RGBColor(221, 221, 221);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Frame<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

impl Chart {
    pub(super) fn svg(&self) -> Result<String> {
        let mut svg = String::new();
        {
            let page = SVGBackend::with_string(&mut svg, (WIDTH, HEIGHT)).into_drawing_area();
            page.fill(&WHITE)?;
            heading(&page, &self.title, 30, 30)?;
            heading(&page, &self.note, 20, 62)?;
            let notes = if let ChartData::Bars(bars) = &self.plot { &bars.notes[..] } else { &[] };
            let mut footer = 10;
            for note in notes.iter().rev() {
                heading(&page, note, 18, HEIGHT as i32 - footer - 4)?;
                footer += 20;
            }
            let area = page.margin(90, footer, 10, 20);
            match &self.plot {
                ChartData::Bars(bars) => self.bars(bars, &area)?,
                ChartData::Course(course) => self.course(course, &area)?,
                ChartData::Curves(curves) => self.curves(curves, &area)?,
                ChartData::Grid(grid) => self.grid(grid, &area)?,
                ChartData::Estimates(estimates) => self.estimates(estimates, &area)?,
            }
            page.present()?;
        }
        // Smoothed edges would show as seams between the cells of a heat map.
        Ok(svg.replace("<rect ", r#"<rect shape-rendering="crispEdges" "#))
    }

    /// Draws both axes. Any `labels` go at 0, 1, 2 and so on across, as many as fit.
    fn axes<'b>(&self, frame: &mut Frame<'_, 'b>, area: &Area<'b>, labels: &[&str]) -> Result<()> {
        let whole =
            |value: &f64| if value.fract() == 0.0 { trimmed(*value, 0) } else { String::new() };
        frame
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(GREY)
            .x_labels(if labels.is_empty() { 12 } else { 0 })
            .x_label_formatter(&whole)
            .y_label_formatter(&|value| self.up.tick(*value))
            .x_desc(&self.across)
            .y_desc(&self.up.label)
            .label_style((FONT, TICK))
            .axis_desc_style((FONT, 22))
            .draw()?;

        let widest =
            labels.iter().map(|label| display_width(label)).max().unwrap_or(0) * LETTER + 12;
        let room = frame.plotting_area().dim_in_pixel().0 as usize;
        let style = TextStyle::from((FONT, TICK)).pos(Pos::new(HPos::Center, VPos::Top));
        let bottom = frame.y_range().start;
        for (place, label) in
            labels.iter().enumerate().step_by((labels.len() * widest).div_ceil(room).max(1))
        {
            let tick = PathElement::new([(0, 0), (0, 5)], BLACK);
            let (x, y) = frame.backend_coord(&(place as f64, bottom));
            let (left, top) = area.get_base_pixel();
            area.draw(
                &(EmptyElement::at((x - left, y - top))
                    + tick
                    + Text::new(escape(label), (0, 10), &style)),
            )?;
        }
        Ok(())
    }

    fn bars(&self, Bars { bars, full, named, .. }: &Bars, area: &Area) -> Result<()> {
        let tallest = bars.iter().fold(0.0, |tallest, bar| bar.value.max(tallest));
        let top = full.unwrap_or(1.1 * tallest.max(f64::MIN_POSITIVE));
        if *named {
            return self.named_bars(bars, top, area);
        }
        let labels: Vec<_> = bars.iter().map(|bar| bar.label.as_str()).collect();
        let curve: Vec<_> =
            places().zip(bars).filter_map(|(x, bar)| Some((x, bar.at_least?))).collect();
        let across = -0.7..bars.len() as f64 - 0.3;
        let frame = frame(area, [across.clone(), 0.0..top], if curve.is_empty() { 0 } else { 90 })?;
        let mut frame = frame.set_secondary_coord(across, 0.0..1.0);
        self.axes(&mut frame, area, &labels)?;
        let bar = |(x, bar): (f64, &Bar)| {
            Rectangle::new([(x - 0.42, 0.0), (x + 0.42, bar.value)], BLUE.filled())
        };
        frame.draw_series(places().zip(bars).map(bar))?;
        if !curve.is_empty() {
            let axis = Axis::percent("Chance of at least this total (line)");
            frame
                .configure_secondary_axes()
                .y_desc(&axis.label)
                .y_label_formatter(&|value| axis.tick(*value))
                .label_style((FONT, TICK))
                .axis_desc_style((FONT, 22))
                .draw()?;
            frame.draw_secondary_series(LineSeries::new(curve, ORANGE.stroke_width(3)))?;
        }
        Ok(())
    }

    /// Draws bars on their side, so that every name can be read.
    fn named_bars(&self, bars: &[Bar], top: f64, area: &Area) -> Result<()> {
        let mut builder = ChartBuilder::on(area);
        builder.x_label_area_size(70).y_label_area_size(190);
        // The first bar is at the top, so places count downwards from 0.
        let mut frame = builder.build_cartesian_2d(0.0..top, 0.4 - bars.len() as f64..0.6)?;
        let name = |place: &f64| {
            let bar = bars.get(-place as usize).filter(|_| place.fract() == 0.0);
            bar.map(|bar| escape(&bar.label)).unwrap_or_default()
        };
        frame
            .configure_mesh()
            .disable_y_mesh()
            .max_light_lines(0)
            .bold_line_style(GREY)
            .y_labels(bars.len() + 1)
            .y_label_formatter(&name)
            .x_label_formatter(&|value| self.up.tick(*value))
            .x_desc(&self.up.label)
            .y_desc(&self.across)
            .label_style((FONT, TICK))
            .axis_desc_style((FONT, 22))
            .draw()?;
        let bar = |(y, bar): (f64, &Bar)| {
            Rectangle::new([(0.0, 0.42 - y), (bar.value, -0.42 - y)], BLUE.filled())
        };
        frame.draw_series(places().zip(bars).map(bar))?;
        Ok(())
    }

    fn course(
        &self,
        ValuesOverTime { values, bottom, top, turns, marks }: &ValuesOverTime,
        area: &Area,
    ) -> Result<()> {
        let across = 0.0..(values.len() - 1).max(1) as f64;
        let mut frame = frame(area, [across, *bottom..top + 0.02 * (top - bottom)], 0)?;
        self.axes(&mut frame, area, &[])?;
        let rule =
            |&turn: &usize| PathElement::new([(turn as f64, *bottom), (turn as f64, *top)], GREY);
        frame.draw_series(turns.iter().map(rule))?;
        frame.draw_series(LineSeries::new(
            places().zip(values.iter().copied()),
            BLUE.stroke_width(3),
        ))?;
        if !marks.is_empty() {
            let mark = |&place: &usize| {
                TriangleMarker::new((place as f64, values[place]), 9, ORANGE.filled())
            };
            frame
                .draw_series(marks.iter().map(mark))?
                .label("A costly move")
                .legend(|(x, y)| TriangleMarker::new((x + 10, y), 9, ORANGE.filled()));
            legend(&mut frame, SeriesLabelPosition::MiddleRight)?;
        }
        Ok(())
    }

    fn estimates(&self, Estimates { rows, known, .. }: &Estimates, area: &Area) -> Result<()> {
        let values = || rows.iter().flat_map(|row| row.interval.into_iter().chain(row.exact));
        let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
        let margin = (high - low) / 8.0;
        let labels: Vec<_> = rows.iter().map(|row| row.label.as_str()).collect();
        let across = -0.7..rows.len() as f64 - 0.3;
        let mut frame = frame(area, [across, low - margin..high + margin], 0)?;
        self.axes(&mut frame, area, &labels)?;
        let samples = places().zip(rows).map(|(x, row)| {
            ErrorBar::new_vertical(x, row.interval[0], row.mean, row.interval[1], BLUE.filled(), 8)
        });
        frame
            .draw_series(samples)?
            .label("Sample, with its 95% interval")
            .legend(|(x, y)| Circle::new((x + 10, y), 4, BLUE.filled()));
        let exact: Vec<_> =
            places().zip(rows).filter_map(|(x, row)| Some((x, row.exact?))).collect();
        if !exact.is_empty() {
            let line = |(x, y)| PathElement::new([(x, y), (x + 20, y)], ORANGE.stroke_width(3));
            frame
                .draw_series(LineSeries::new(exact, ORANGE.stroke_width(3)))?
                .label(*known)
                .legend(line);
        }
        legend(&mut frame, SeriesLabelPosition::LowerMiddle)
    }
}

/// Room for a plot over these ranges, with `right` pixels for a second axis.
fn frame<'a, 'b>(
    area: &'a Area<'b>,
    [across, up]: [Range<f64>; 2],
    right: u32,
) -> Result<Frame<'a, 'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.x_label_area_size(70).y_label_area_size(90).right_y_label_area_size(right);
    Ok(builder.build_cartesian_2d(across, up)?)
}

impl Axis {
    fn tick(&self, value: f64) -> String {
        if self.percent { format!("{}%", trimmed(100.0 * value, 4)) } else { trimmed(value, 4) }
    }
}

fn legend<'a, 'b: 'a>(frame: &mut Frame<'a, 'b>, position: SeriesLabelPosition) -> Result<()> {
    let mut labels = frame.configure_series_labels();
    Ok(labels
        .position(position)
        .label_font((FONT, TICK))
        .background_style(WHITE.mix(0.8))
        .draw()?)
}

/// The coordinates of successive items: 0, 1, 2 and so on.
fn places() -> impl Iterator<Item = f64> {
    (0..).map(f64::from)
}

/// Draws a centred line of text. A long one is set smaller, and past that cut short.
fn heading(page: &Area, text: &str, size: u32, y: i32) -> Result<()> {
    const MOST_LETTERS: usize = 120;
    let text = escape(text);
    let text = if display_width(&text) > MOST_LETTERS {
        clipped(&text, MOST_LETTERS - 3) + "..."
    } else {
        text
    };
    // plotters writes a font size that is this much smaller than it is given.
    let room = 1.24 * f64::from(WIDTH - 20);
    let size = f64::from(size).min(room / text.chars().map(breadth).sum::<f64>());
    let style = TextStyle::from((FONT, size)).pos(Pos::new(HPos::Center, VPos::Center));
    Ok(page.draw(&Text::new(text, (WIDTH as i32 / 2, y), style))?)
}

/// An upper bound on the width of `letter` at size 1 in DejaVu Sans, the widest of the usual fonts.
fn breadth(letter: char) -> f64 {
    match letter {
        ' ' | ',' | '.' | ':' | '(' | ')' | '-' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.42,
        'a'..='z' | '0'..='9' if !matches!(letter, 'm' | 'w') => 0.64,
        _ => 1.1,
    }
}
