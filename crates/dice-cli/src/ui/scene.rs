//! A position as the board shows it.

#[derive(Default)]
pub struct Scene {
    pub sheet: Sheet,
    /// This turn's dice, left to right.
    pub dice: Vec<u32>,
    /// Which of them were kept for the last roll.
    pub held: Vec<bool>,
    /// The moves to pick from with the arrow keys, and the one to start at.
    pub buttons: Vec<Button>,
    pub first_button: usize,
    /// Where dice may be picked to keep: the answer that keeps these faces.
    pub keep: Option<fn(&[u32]) -> String>,
}

pub struct Button {
    pub label: String,
    pub answer: String,
}

impl Button {
    pub fn new(label: impl ToString, answer: impl ToString) -> Self {
        Self { label: label.to_string(), answer: answer.to_string() }
    }
}

/// How the seats stand.
#[derive(Default)]
pub enum Sheet {
    #[default]
    Blank,
    /// A lane for each seat.
    Race(Vec<Lane>),
    Card(Card),
    /// The buttons, one under another.
    Menu,
}

#[derive(Default)]
pub struct Lane {
    pub name: String,
    /// How far along it is, from 0 to 1.
    pub share: f64,
    pub figure: String,
    /// What it did last.
    pub note: String,
    /// More of that, for where there is room.
    pub detail: String,
}

pub struct Card {
    pub names: Vec<String>,
    pub totals: Vec<u32>,
    /// Two lists of rows, which stand side by side.
    pub halves: [Vec<Row>; 2],
}

pub struct Row {
    /// Also the answer that picks the row.
    pub label: String,
    /// One for each seat.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Open,
    /// Open, and the dice would put this in it.
    Offer(u32),
    Filled(u32),
    /// The last that its seat filled.
    Fresh(u32),
}

impl Row {
    pub fn offer(&self) -> Option<u32> {
        self.cells
            .iter()
            .find_map(|cell| if let Cell::Offer(points) = *cell { Some(points) } else { None })
    }
}
