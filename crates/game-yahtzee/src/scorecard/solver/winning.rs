//! What other seats will score, and the aim of beating them.

use super::Solution;
use super::aim::{Aim, MOST_OPEN};
use crate::scorecard::card::Card;
use crate::scorecard::error::Error;
use crate::scorecard::game::Game;
use crate::scorecard::rules::Jokers;
use crate::scorecard::view::View;

impl Solution {
    /// The chance of each final total of `card`, from 0 up, when it is played for points.
    ///
    /// The result is a [`forecast`](Self::forecast), moved up by the card's total so far.
    pub fn totals(&self, card: &Card) -> Vec<f64> {
        self.totals_under(self.jokers, card)
    }

    fn totals_under(&self, jokers: Jokers, card: &Card) -> Vec<f64> {
        let to_come = self.forecast(View::before_rolling(jokers, card.standing())).points;
        let so_far = i64::from(card.total());
        (0..=so_far + to_come.max()).map(|total| to_come.chance(total - so_far)).collect()
    }

    /// Aims at the top total for the seat to move. A shared top counts as half a win, and each
    /// other seat is taken to play for points.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyOpen`] past eight open boxes.
    pub fn to_win(&self, game: &Game) -> Result<Aim, Error> {
        let view = game.view();
        let open = view.standing.open.count_ones();
        if open > MOST_OPEN {
            return Err(Error::TooManyOpen(open));
        }
        let others =
            game.contenders().filter(|&seat| seat != game.seat()).map(|seat| &game.cards()[seat]);
        let others: Vec<_> = others.map(|card| self.totals_under(view.jokers, card)).collect();
        let all_below =
            |total: u32| others.iter().map(|totals| below(totals, total as usize)).product::<f64>();
        let own = game.cards()[game.seat()].total();
        self.aim(view, |points| (all_below(own + points) + all_below(own + points + 1)) / 2.0)
    }
}

/// The chance that a seat ends with less than `total`, given its chance of each.
fn below(totals: &[f64], total: usize) -> f64 {
    if total >= totals.len() {
        return 1.0;
    }
    // The seat can still reach `total`, so rounding must not make this a certainty.
    totals[..total].iter().sum::<f64>().min(1.0 - 1e-15)
}
