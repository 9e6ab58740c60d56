//! One description of a chart, which both the terminal and an SVG file can draw.

mod bins;
mod file;
mod svg;
mod text;

pub use bins::{Grouping, at_least, histogram, totals};
pub use file::PlotFlag;
pub use text::{meter, sparkline};

/// A plot with its title and axes. A terminal draws only the plot, and leaves the rest to the text
/// around it.
pub struct Chart {
    pub title: String,
    /// A line under the title.
    pub note: String,
    /// The label of the horizontal axis.
    pub across: String,
    pub up: Axis,
    pub plot: ChartData,
}

impl Chart {
    pub fn new(title: impl Into<String>, across: &str, up: Axis, plot: ChartData) -> Self {
        Self { title: title.into(), note: String::new(), across: across.into(), up, plot }
    }

    pub fn noted(self, note: String) -> Self {
        Self { note, ..self }
    }
}

pub struct Axis {
    pub label: String,
    /// Whether the axis's values are shares, to be shown as percentages.
    pub percent: bool,
}

impl Axis {
    pub fn plain(label: &str) -> Self {
        Self { label: label.into(), percent: false }
    }

    pub fn percent(label: &str) -> Self {
        Self { label: label.into(), percent: true }
    }
}

pub enum ChartData {
    Bars(Bars),
    Course(ValuesOverTime),
    Curves(Curves),
    Grid(Grid),
    Estimates(Estimates),
}

#[derive(Default)]
pub struct Bars {
    pub bars: Vec<Bar>,
    /// Whether the labels are names, and not numbers in order.
    pub named: bool,
    /// The value of a full bar. The default is the tallest.
    pub full: Option<f64>,
    /// The titles of the labels and the figures, for a terminal.
    pub heading: Option<[&'static str; 2]>,
    /// Footnotes for what the bars alone would hide, such as totals that are left out.
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Bar {
    pub label: String,
    pub value: f64,
    pub figure: String,
    /// The chance of this bar or a later one.
    pub at_least: Option<f64>,
    /// Whether a terminal leaves this bar out, for lack of room.
    pub minor: bool,
}

/// A line of successive values, such as the course of a game, on a scale from `bottom` to `top`.
pub struct ValuesOverTime {
    pub values: Vec<f64>,
    pub bottom: f64,
    pub top: f64,
    /// The indices of `values` at which turns begin, to be numbered.
    pub turns: Vec<usize>,
    /// The indices of `values` at which a costly move was made.
    pub marks: Vec<usize>,
}

/// Several lines over the same x values, or `places`. A terminal shows them as a table.
pub struct Curves {
    /// The title of the column of `places`, in a terminal's table.
    pub heading: &'static str,
    pub places: Vec<i64>,
    pub curves: Vec<Curve>,
    /// Whether to draw steps instead of slopes. Between two places, the line then has the later
    /// one's value.
    pub stepped: bool,
}

pub struct Curve {
    pub name: String,
    pub values: Vec<f64>,
    pub figures: Vec<String>,
}

/// A heat map, or on a terminal a table.
pub struct Grid {
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
    pub cells: Vec<Vec<HeatMapCell>>,
    /// What the numbers mean.
    pub legend: &'static str,
    /// A terminal shows only the rows and columns that are a multiple of this.
    pub every: u32,
}

/// What one cell of a [`Grid`] holds.
#[derive(Clone, Copy, PartialEq)]
pub enum HeatMapCell {
    Blank,
    Number(u32),
    /// A word for the terminal, and its meaning for the legend.
    Word(&'static str, &'static str),
}

/// Samples beside their exact values.
pub struct Estimates {
    /// The titles of the columns, in a terminal's table.
    pub heading: Vec<String>,
    /// What the legend calls the exact values.
    pub known: &'static str,
    pub rows: Vec<EstimateRow>,
}

pub struct EstimateRow {
    pub label: String,
    pub mean: f64,
    pub interval: [f64; 2],
    pub exact: Option<f64>,
    /// The cells of this row in a terminal's table, label first.
    pub cells: Vec<String>,
}
