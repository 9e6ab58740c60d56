//! Best play for points: each [`CardState`](crate::scorecard::rules::CardState)'s value, from those
//! with one more box filled.
//!
//! Cards that differ only in their upper total take the same steps, so eight of them are solved
//! side by side in one SIMD vector. Upper totals that the filled boxes cannot make are skipped.
//! Those that have earned the bonus or cannot reach it all play alike, and share one value.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};

use super::boxes::{Boxes, SETTLED, UPPERS};
use super::ends::{BoxScore, Tables, TurnTables};
use super::moves::{Moves, most_points};
use super::turn::{Lanes, Turn};
use super::{LANES, Solution};
use crate::scorecard::action::Action;
use crate::scorecard::category::Category;
use crate::scorecard::rules::{Jokers, REROLLS, YAHTZEE};
use crate::scorecard::view::View;

/// The expected points to come from the start of a turn, for one [`Boxes`], indexed by upper total.
pub type Row = [f64; UPPERS];
const NO_POINTS: Row = [0.0; UPPERS];

/// The expected points after this turn: a [`Row`] for each box that the turn may fill.
pub struct Onward<'a> {
    by_box: [&'a Row; 13],
    /// The row after 50 goes in the `yahtzee` box. The entry in `by_box` is for a 0 there.
    with_yahtzee: &'a Row,
}

impl Onward<'_> {
    /// No points to come, as if the game ended with this turn.
    pub const NOTHING: Self = Self { by_box: [&NO_POINTS; 13], with_yahtzee: &NO_POINTS };

    /// What `end` earns from each of these upper totals, with all the points that follow it.
    #[inline(always)]
    pub fn points<const N: usize>(&self, end: BoxScore, uppers: [usize; N]) -> Lanes<N> {
        let row = match (end.category, u32::from(end.points)) {
            (Category::Yahtzee, YAHTZEE) => self.with_yahtzee,
            _ => self.by_box[end.category as usize],
        };
        // A lower box leaves the upper total as it is. The `%` changes nothing, but spares a bounds
        // check.
        if end.category.face().is_none() {
            let earned = f64::from(u32::from(end.points) + end.yahtzee_bonus());
            return from_fn(|lane| earned + row[uppers[lane] % UPPERS]);
        }
        from_fn(|lane| {
            // A row also has values for totals that cannot earn the bonus, so they are used as they
            // are.
            let landing = end.lands_unsettled(uppers[lane]);
            f64::from(landing.earned as u32) + row[landing.upper]
        })
    }
}

impl Solution {
    pub(super) fn row(&self, boxes: Boxes, jokers: Jokers) -> &Row {
        self.rows[jokers as usize][boxes.number()].get_or_init(|| {
            let mut row = Box::new(NO_POINTS);
            if boxes.open != 0 {
                let onward = self.onward(boxes, jokers);
                let tables = self.tables.for_turn(boxes, jokers);
                dispatch!(Level::new(), _ => solve_row(&mut row, boxes, tables, &onward));
            }
            row
        })
    }

    pub(super) fn onward(&self, boxes: Boxes, jokers: Jokers) -> Onward<'_> {
        let standing = boxes.with_upper(0);
        let after = |category, points| match standing.is_open(category) {
            true => self.row(Boxes::of(standing.after(category, points)), jokers),
            false => &NO_POINTS,
        };
        Onward {
            by_box: Category::ALL.map(|category| after(category, 0)),
            with_yahtzee: after(Category::Yahtzee, YAHTZEE),
        }
    }

    /// The turn that `view` is in, solved for the rolls that it has left.
    pub(in crate::scorecard) fn turn(&self, view: View) -> PointsTurn<'_> {
        PointsTurn::new(&self.tables, view, &self.onward(Boxes::of(view.standing), view.jokers))
    }
}

/// Solves the start of a turn, for every upper total that the filled boxes can make.
#[inline(always)]
fn solve_row(row: &mut Row, boxes: Boxes, tables: TurnTables, onward: &Onward) {
    let possible = boxes.with_upper(0).possible_uppers();
    let in_reach = (boxes.lowest_in_reach()..SETTLED).filter(|upper| possible >> upper & 1 == 1);
    let uppers: Vec<usize> = [SETTLED].into_iter().chain(in_reach).collect();
    let mut turn = Turn::<Lanes<LANES>>::new();
    for chunk in uppers.chunks(LANES) {
        let uppers = from_fn(|lane| chunk[lane.min(chunk.len() - 1)]);
        for &end in &tables.ends.all {
            turn.ends[usize::from(end.number)] = onward.points(end, uppers);
        }
        for (upper, value) in uppers.into_iter().zip(turn.solve(tables)) {
            row[upper] = value;
        }
    }
    let settled = row[SETTLED];
    row[..boxes.lowest_in_reach()].fill(settled);
}

/// One card's turn, solved for points. It answers for any dice, with no more rolls left than it was
/// solved for.
pub struct PointsTurn<'a> {
    tables: &'a Tables,
    turn_tables: TurnTables<'a>,
    moves: Moves<1>,
}

impl<'a> PointsTurn<'a> {
    pub fn new(tables: &'a Tables, view: View, onward: &Onward) -> Self {
        let turn_tables = tables.for_turn(Boxes::of(view.standing), view.jokers);
        let upper = SETTLED.min(view.upper() as usize);
        // Nothing here asks what the turn is worth before its first roll.
        let rolls_left = view.rolls_left.min(REROLLS);
        let moves = Moves::solve(turn_tables, rolls_left, |end| onward.points(end, [upper]));
        Self { tables, turn_tables, moves }
    }

    /// Each legal move, with its points to come. There are none before the turn's first roll.
    pub fn moves(&self, view: View) -> Vec<(Action, f64)> {
        let hand = view.hand.map(|hand| self.tables.sets.number_of_hand(hand));
        let moves = hand
            .into_iter()
            .flat_map(|hand| self.moves.of(&self.turn_tables, hand, view.rolls_left));
        moves.map(|(chosen, [points])| (chosen.action(self.tables), points)).collect()
    }

    pub fn best(&self, view: View) -> Option<Action> {
        let hand = self.tables.sets.number_of_hand(view.hand?);
        let moves = self.moves.of(&self.turn_tables, hand, view.rolls_left);
        let (best, _) = most_points(moves.map(|(chosen, [points])| (chosen, points)))?;
        Some(best.action(self.tables))
    }
}

/// A number that is the same for two cards only if their turns are played alike.
pub fn position_key(view: View) -> usize {
    let boxes = Boxes::of(view.standing);
    let upper = view.upper() as usize;
    let upper = if upper < boxes.lowest_in_reach() { SETTLED } else { upper.min(SETTLED) };
    (view.jokers as usize * Boxes::COUNT + boxes.number()) * UPPERS + upper
}
