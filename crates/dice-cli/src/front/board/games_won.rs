//! The count of games and wins, at the top right of the board.

use crate::players::Seats;
use crate::sitting::driver::Sitting;
use crate::text::phrases::join;

/// In twenty-one each game is a sitting of its own, so the count may run over several.
#[derive(Default)]
pub struct GamesWon {
    games: u64,
    by_seat: Vec<u32>,
    /// The computer's wins in twenty-one, where it has no seat.
    by_computer: u32,
}

impl GamesWon {
    /// These games, and those of `sitting`.
    pub fn and(&self, sitting: &Sitting) -> Self {
        let lone_ending =
            (sitting.table.seats.count() == 1 && sitting.is_over()).then(|| sitting.ending(0));
        let mut by_seat = sitting.wins();
        by_seat.iter_mut().zip(&self.by_seat).for_each(|(wins, earlier)| *wins += earlier);
        Self {
            games: self.games + sitting.games,
            by_seat,
            by_computer: self.by_computer + u32::from(lone_ending.is_some_and(|end| end.lost)),
        }
    }

    /// "Games won: You 2, The computer 1", or just "Game 3" until somebody has beaten somebody.
    pub fn in_words(&self, seats: &Seats) -> String {
        let mut sides: Vec<_> = seats.subjects().into_iter().zip(self.by_seat.clone()).collect();
        if let [_] = sides[..] {
            sides.push(("The computer".into(), self.by_computer));
        }
        if sides.iter().all(|(_, wins)| *wins == 0) {
            return format!("Game {}", self.games);
        }
        let listed = sides.iter().filter(|(_, wins)| *wins > 0 || sides.len() == 2);
        format!("Games won: {}", join(listed.map(|(name, wins)| format!("{name} {wins}")), ", "))
    }
}
