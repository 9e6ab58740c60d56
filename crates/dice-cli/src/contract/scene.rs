//! A position as the full-screen board shows it.

use crate::plumbing::look::Tone;

/// All that the full-screen board draws for one position: the scores, the dice and the moves.
#[derive(Default)]
pub struct Scene {
    /// How far the game has come: "round 11 of 13".
    pub stage: String,
    pub sheet: ScoreSheet,
    /// The dice on the table, from left to right.
    pub dice: Vec<ShownDie>,
    /// Whether each throw is added to the dice shown, instead of replacing them.
    pub trail: bool,
    /// A few words to go with the dice: "2 rolls left".
    pub note: String,
    /// The moves to pick from. The selection starts at `first_button`.
    pub buttons: Vec<Button>,
    pub first_button: usize,
    /// Makes the button that keeps the given faces. `None` if no dice can be kept.
    pub keep: Option<fn(&[u32]) -> Button>,
    /// The question that the board asks, if it differs from that of the line dialogue.
    pub question: Option<&'static str>,
    /// The finished turns, the latest first.
    pub turns: Vec<PastTurn>,
}

impl Scene {
    /// The most past turns that a scene needs. No window has room for more.
    pub const MOST_TURNS: usize = 12;

    /// Removes the points that the card offers for the dice, when those dice are not to be scored.
    pub fn withdraw_offers(&mut self) {
        let ScoreSheet::Card(card) = &mut self.sheet else { return };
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
    /// Whether the die was held during the last roll.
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

/// A move to pick on the board. Picking it is the same as typing `answer`.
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

/// The scores, as the board draws them.
#[derive(Default)]
pub enum ScoreSheet {
    #[default]
    Blank,
    Race(Race),
    Card(Card),
}

/// Scores drawn as bars that grow towards a goal.
pub struct Race {
    pub title: String,
    pub tracks: Vec<Track>,
}

/// One player's bar in a [`Race`].
#[derive(Default)]
pub struct Track {
    pub name: String,
    /// The seat whose colour the track has.
    pub seat: usize,
    /// The share of the track that is safely won. `in_doubt` is a further share that is not yet
    /// certain, such as Pig's turn total.
    pub won: f64,
    pub in_doubt: f64,
    pub figure: String,
    pub note: String,
    /// The faces thrown so far, if they are shown under the track.
    pub faces: Option<Vec<ShownFace>>,
}

/// A scorecard as the board draws it, with a column for each seat.
#[derive(Default)]
pub struct Card {
    pub totals: Vec<u32>,
    /// The seats that have left, and so cannot lead.
    pub leavers: Vec<usize>,
    /// The card's two halves. They are drawn side by side, and have equally many rows.
    pub halves: [CardHalf; 2],
    /// With real dice: the seat that may write points in one of its open boxes.
    pub writer: Option<usize>,
    /// While an earlier turn is being corrected: the `Row::answer` of the box that it filled.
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
pub struct CardHalf {
    pub title: &'static str,
    pub rows: Vec<Row>,
}

/// One line of a [`Card`]: a box or a bonus, with a cell for each seat.
pub struct Row {
    pub label: LongAndShort,
    /// How the box scores, in words. It is shown if there is room.
    pub rule: &'static str,
    /// What to type to pick this box.
    pub answer: String,
    /// What the dice would score in this box, if they may go there.
    pub offer: Option<u32>,
    /// Every score that could be written in this box, the lowest first.
    pub can_hold: Vec<u32>,
    /// The score that only five alike make in this box.
    pub five_alike: Option<u32>,
    /// With real dice: the scores that an extra Yahtzee could put in this box now.
    pub extras: Vec<u32>,
    /// A cell for each seat.
    pub cells: Vec<Cell>,
}

/// A text, with a shorter form for a narrow space.
pub struct LongAndShort {
    pub long: String,
    pub short: String,
}

impl LongAndShort {
    pub fn new(long: impl ToString, short: impl ToString) -> Self {
        Self { long: long.to_string(), short: short.to_string() }
    }
}

/// What one seat has in one [`Row`] of the card.
pub enum Cell {
    Open,
    /// A box that stays open, since its player has left.
    Abandoned,
    /// An open box, with what the dice would score in it.
    Offer(LongAndShort),
    /// An open box in which the dice would score nothing.
    OfferOfZero,
    Filled(LongAndShort),
    /// The box that its seat filled most recently.
    Fresh(LongAndShort),
    /// A bonus that is still to be earned.
    Pending(LongAndShort),
    /// A bonus that has been earned.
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
