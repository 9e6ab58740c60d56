//! The values of positions and moves: one answer for hints, the tutor, odds and reviews.

use anyhow::Result;
use dice_core::console::Name;
use serde::Serialize;
use serde_json::{Map, Value};

use super::habits::Habit;
use super::moves::Move;
use super::play::Play;
use super::scale::ValueScale;
use super::{Seats, Solutions};

/// A legal move, and the value of making it.
#[derive(Serialize)]
pub struct ValuedMove {
    #[serde(rename = "move")]
    pub chosen: Move,
    pub value: f64,
    /// More figures, for JSON and CSV.
    #[serde(flatten)]
    pub detail: Map<String, Value>,
}

/// A position's value for the seat to move, and each move's. There are no moves where there is no
/// choice.
///
/// This is also the JSON of a hint and of `dice odds`, so its fields' names never change.
#[derive(Serialize)]
pub struct Advice {
    pub value: f64,
    pub best: Option<Move>,
    pub moves: Vec<ValuedMove>,
    /// In the scorecard's endgame, the moves valued by their chance of winning. Those chances then
    /// decide which move is best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning: Option<Box<Advice>>,
    #[serde(skip)]
    pub wording: AdviceWording,
}

/// Changes to how one list of moves is worded, where the game's [`ValueScale`] is not enough.
#[derive(Default)]
pub struct AdviceWording {
    /// Replaces the scale's `before_moves`.
    pub before_moves: Option<&'static str>,
    /// What to add to each value that is shown.
    pub offset: f64,
    /// A sentence to follow the moves.
    pub caveat: Option<String>,
}

impl Advice {
    /// Builds advice from a solver's answers: the position's value, the best move and each move's
    /// value.
    pub fn new<A: std::fmt::Display>(value: f64, best: Option<A>, moves: Vec<(A, f64)>) -> Self {
        let valued =
            |(action, value)| ValuedMove { chosen: Move::of(action), value, detail: Map::new() };
        let moves = moves.into_iter().map(valued).collect();
        Self { best: best.map(Move::of), moves, ..Self::forced(value) }
    }

    /// The value of a position that offers no choice.
    pub fn forced(value: f64) -> Self {
        Self {
            value,
            best: None,
            moves: Vec::new(),
            winning: None,
            wording: AdviceWording::default(),
        }
    }

    /// How much worse `chosen` is than the best move.
    pub fn cost(&self, chosen: &Move, scale: &ValueScale) -> f64 {
        scale.gain(self.value, self.value_of(chosen)).max(0.0)
    }

    pub fn value_of(&self, chosen: &Move) -> f64 {
        self.moves
            .iter()
            .find(|valued| valued.chosen == *chosen)
            .map_or(self.value, |valued| valued.value)
    }
}

/// How a finished game went for one seat.
pub struct SeatResult {
    pub won: bool,
    /// Whether somebody else won. After a tie, neither this nor `won` is true.
    pub lost: bool,
    /// Whether there was anyone to beat.
    pub contested: bool,
    /// The figure that personal bests are ranked by, such as the total. `None` if this game cannot
    /// be a personal best.
    pub score: Option<u32>,
    /// The result in a few words: "you won", "3 turns".
    pub words: String,
    /// Who won and by how much, where `words` do not say.
    pub margin: Option<String>,
}

impl SeatResult {
    /// Whether the result is worth celebrating: a win, or the end of a game with nobody to beat.
    pub fn pleases(&self) -> bool {
        self.won || !self.contested
    }

    pub fn won(name: &Name, score: u32) -> Self {
        Self {
            won: true,
            lost: false,
            contested: true,
            score: Some(score),
            words: format!("{} won", name.within),
            margin: None,
        }
    }

    pub fn lost(name: &Name) -> Self {
        Self { lost: true, words: format!("{} lost", name.within), ..Self::tied() }
    }

    pub fn tied() -> Self {
        Self {
            won: false,
            lost: false,
            contested: true,
            score: None,
            words: "nobody won".into(),
            margin: None,
        }
    }
}

/// A job that works out a chance of winning. It can be sent to another thread.
pub type ChanceJob = Box<dyn FnOnce() -> f64 + Send>;

/// What a position is worth.
///
/// | Method | Answers | For example, on the scorecard |
/// |---|---|---|
/// | `values` | How good is each move, on the game's own scale? | 31.5 points to come |
/// | `endgame_values` | What is each move's chance of winning, in the endgame? | 62% to win |
/// | `endgame_chance` | What is the best move's chance? | 62%, worked out in the background |
/// | `expected_result` | How will the whole game end for any one seat? | a final total of 240.5 |
///
/// A hint shows `values` and `endgame_values` together, as `Position::advice` gives them.
pub trait Advise: Play {
    /// If the solver cannot take this table, what it needs, in words: "2 or 3 seats, not 4".
    fn unsolvable(&self) -> Option<String> {
        None
    }

    /// Whether each table of this kind takes a long solve of its own. `dice stats` then gives no
    /// luck or skill for its games.
    fn is_slow_to_solve(&self) -> bool {
        false
    }

    fn values(&self, seats: &Seats, solutions: &Solutions) -> Result<Advice>;

    /// Whether the chance of winning decides here, in a game whose own scale is something else.
    fn is_endgame(&self) -> bool {
        false
    }

    /// Whether what a move costs depends on who the other players are.
    const COST_DEPENDS_ON_OPPONENT: bool = false;

    /// The kind of mistake that it is to make `played` here, and not `best`.
    fn habit(&self, played: Self::Action, best: Self::Action) -> Habit;

    /// Each move's chance of winning. `None` except near the end of a game whose own scale is
    /// something else.
    fn endgame_values(&self, _: &Seats, _: &Solutions) -> Result<Option<Advice>> {
        Ok(None)
    }

    /// A job that works out the best move's chance of winning, in the endgame. The board shows that
    /// chance unasked, so the work must not hold up the next key.
    fn endgame_chance(&self, _: &Solutions) -> Result<Option<ChanceJob>> {
        Ok(None)
    }

    /// Why a move is as good as it is, in a few words and from exact figures.
    fn reason(&self, action: Self::Action, seats: &Seats, solutions: &Solutions) -> Result<String>;

    /// The result that `seat` can expect with best play: at the end, the result itself.
    fn expected_result(&self, seat: usize, seats: &Seats, solutions: &Solutions) -> Result<f64>;

    /// How much a move adds to the result that another `seat` can expect, compared with the move
    /// that the expectation assumed.
    fn gift(&self, _: Self::Action, _seat: usize, _: &Seats, _: &Solutions) -> Result<f64> {
        Ok(0.0)
    }

    /// A finished game's figures, with the seats called `names`: "Ann 104, coin 68".
    fn scoreline(&self, names: &[String]) -> String;

    /// How the game went for `seat`. Call it only on a finished game.
    fn seat_result(&self, seat: usize, seats: &Seats) -> SeatResult;
}
