//! A position as the board shows it.

use crate::plumbing::look::Tone;

#[derive(Default)]
pub struct Scene {
    /// How far the game has come: "round 11 of 13".
    pub stage: String,
    pub sheet: Sheet,
    /// Left to right.
    pub dice: Vec<ShownDie>,
    /// Whether each throw adds to the dice, and replaces none.
    pub trail: bool,
    /// A few words to go with them: "2 rolls left".
    pub note: String,
    /// The moves to pick from, and the one to start at.
    pub buttons: Vec<Button>,
    pub first_button: usize,
    /// Where dice may be picked to keep: the button that keeps these faces.
    pub keep: Option<fn(&[u32]) -> Button>,
    /// Where the board asks in other words than a pipe.
    pub question: Option<&'static str>,
    /// The latest first.
    pub turns: Vec<PastTurn>,
}

impl Scene {
    /// No window has room for more turns.
    pub const MOST_TURNS: usize = 12;

    /// For when the dice on the table are not to be scored.
    pub fn withdraw_offers(&mut self) {
        let Sheet::Card(card) = &mut self.sheet else { return };
        for row in card.halves.iter_mut().flat_map(|half| &mut half.rows) {
            row.offer = None;
            row.cells
                .iter_mut()
                .filter(|cell| matches!(cell, Cell::Offer(_) | Cell::OfferOfZero))
                .for_each(|cell| *cell = Cell::Open);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ShownFace {
    Pips(u32),
    /// Thrown in secret.
    Down,
    /// Still to be thrown.
    Blank,
}

#[derive(Clone, Copy)]
pub struct ShownDie {
    pub face: ShownFace,
    pub seat: usize,
    /// Whether it was kept for the last roll.
    pub held: bool,
}

impl ShownDie {
    pub fn new(face: ShownFace, seat: usize) -> Self {
        Self { face, seat, held: false }
    }

    pub fn five(faces: [u32; 5], held: [bool; 5], seat: usize) -> Vec<Self> {
        faces
            .into_iter()
            .zip(held)
            .map(|(pips, held)| Self { face: ShownFace::Pips(pips), seat, held })
            .collect()
    }
}

#[derive(Clone)]
pub struct Button {
    pub label: String,
    pub answer: String,
}

impl Button {
    pub fn new(label: impl ToString, answer: impl ToString) -> Self {
        Self { label: label.to_string(), answer: answer.to_string() }
    }
}

/// A finished turn.
pub struct PastTurn {
    pub seat: usize,
    pub faces: Vec<u32>,
    pub outcome: String,
    pub tone: Tone,
}

/// How the seats stand.
#[derive(Default)]
pub enum Sheet {
    #[default]
    Blank,
    Race(Race),
    Card(Card),
}

pub struct Race {
    pub title: String,
    pub tracks: Vec<Track>,
}

#[derive(Default)]
pub struct Track {
    pub name: String,
    /// Whose colour it has.
    pub seat: usize,
    /// The share of the track that is won, and the share beyond it that is in doubt.
    pub won: f64,
    pub in_doubt: f64,
    pub figure: String,
    pub note: String,
    /// What it has thrown so far, if that is shown under it.
    pub faces: Option<Vec<ShownFace>>,
}

#[derive(Default)]
pub struct Card {
    pub totals: Vec<u32>,
    /// The seats that have left, and so cannot lead.
    pub leavers: Vec<usize>,
    /// They stand side by side, and have equally many rows.
    pub halves: [Half; 2],
    /// With real dice: the seat that may write points in one of its open boxes.
    pub writer: Option<usize>,
    /// During a fix: the `Row::answer` of the filled box that is being entered again.
    pub rewritten: Option<String>,
    /// For each seat whose filled boxes can be fixed, the name to give in `fix`.
    pub fixable: Vec<Option<String>>,
}

impl Card {
    /// Whether a box can be picked, to score the dice in it or to write its points.
    pub fn offers(&self, row: &Row) -> bool {
        let is_rewritten = self.rewritten.as_ref() == Some(&row.answer);
        let can_write = |seat: usize| is_rewritten || matches!(row.cells[seat], Cell::Open);
        row.offer.is_some() || self.writer.is_some_and(can_write)
    }

    /// The answer that asks to fix a seat's box, if that can be done.
    pub fn fix(&self, row: &Row, seat: usize) -> Option<String> {
        let name = self.fixable.get(seat)?.as_ref()?;
        let is_filled = matches!(row.cells[seat], Cell::Filled(_) | Cell::Fresh(_));
        is_filled.then(|| format!("fix {name} {}", row.answer))
    }
}

#[derive(Default)]
pub struct Half {
    pub title: &'static str,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub label: LongAndShort,
    /// How it scores, for where there is room.
    pub rule: &'static str,
    /// The answer that picks it.
    pub answer: String,
    /// What the dice would earn in it, if they may go there.
    pub offer: Option<u32>,
    /// All the points that could be written in it, the lowest first.
    pub can_hold: Vec<u32>,
    /// The points that only five alike make in it.
    pub five_alike: Option<u32>,
    /// With real dice: the points that an extra Yahtzee could put in it now.
    pub extras: Vec<u32>,
    /// One for each seat.
    pub cells: Vec<Cell>,
}

/// Some words, and fewer for a narrow place.
pub struct LongAndShort {
    pub long: String,
    pub short: String,
}

impl LongAndShort {
    pub fn new(long: impl ToString, short: impl ToString) -> Self {
        Self { long: long.to_string(), short: short.to_string() }
    }
}

pub enum Cell {
    Open,
    /// Open for good, since its seat has left.
    Abandoned,
    /// Open, and the dice would put this in it.
    Offer(LongAndShort),
    /// Open, and the dice would score nothing in it.
    OfferOfZero,
    Filled(LongAndShort),
    /// The last that its seat filled.
    Fresh(LongAndShort),
    /// A bonus that is still to be earned, and one that has been.
    Pending(LongAndShort),
    Earned(LongAndShort),
}

impl Cell {
    pub fn text(&self) -> Option<&LongAndShort> {
        match self {
            Self::Open | Self::Abandoned | Self::OfferOfZero => None,
            Self::Offer(text)
            | Self::Filled(text)
            | Self::Fresh(text)
            | Self::Pending(text)
            | Self::Earned(text) => Some(text),
        }
    }
}
