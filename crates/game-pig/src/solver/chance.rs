//! The solver's arithmetic.
//!
//! A chance of losing of 1e-30 would vanish in `1 - win`, and with it the
//! difference between two moves, so winning and losing are carried side by side.

use std::ops::{Add, Mul};

/// One seat's chances for the whole game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub win: f64,
    pub lose: f64,
}

impl Chance {
    pub const EVEN: Self = Self { win: 0.5, lose: 0.5 };

    /// Odds closer than this factor differ only by rounding.
    const ROUNDING: f64 = 1.0 + 1e-14;

    /// The chances that are in the ratio `win` to `lose`, and add up to 1.
    pub fn from_odds(win: f64, lose: f64) -> Self {
        Self { win: win / (win + lose), lose: lose / (win + lose) }
    }

    /// These chances as the opponent sees them: winning and losing are swapped.
    pub fn flip(self) -> Self {
        Self { win: self.lose, lose: self.win }
    }

    /// `self.win - other.win`, in a form that keeps its digits near 0 and near 1.
    pub fn lead(self, other: Self) -> f64 {
        self.win * other.lose - other.win * self.lose
    }

    /// Whether this is better by more than rounding.
    pub fn beats(self, other: Self) -> bool {
        self.win * other.lose > other.win * self.lose * Self::ROUNDING
    }
}

/// The chances of the three ways that the rest of a turn can go. They add up to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ending {
    /// The seat scores, and goes on to win.
    pub win: f64,
    /// The seat scores, and goes on to lose.
    pub lose: f64,
    /// The seat rolls a 1, and both scores stay as they were.
    pub bust: f64,
}

impl Ending {
    pub const NONE: Self = Self { win: 0.0, lose: 0.0, bust: 0.0 };
    pub const WON: Self = Self { win: 1.0, ..Self::NONE };
    pub const BUST: Self = Self { bust: 1.0, ..Self::NONE };

    /// A turn that holds at once, and so leaves the seat with `chance`.
    pub fn held(chance: Chance) -> Self {
        Self { win: chance.win, lose: chance.lose, bust: 0.0 }
    }

    /// This turn with winning and losing swapped, as the other side sees it.
    pub fn flip(self) -> Self {
        Self { win: self.lose, lose: self.win, bust: self.bust }
    }

    /// This turn and, after a 1, the `next`, as if they were one turn.
    pub fn then(self, next: Self) -> Self {
        Self { bust: 0.0, ..self } + next * self.bust
    }

    /// The seat's chances, if a 1 leaves it with `after_bust`.
    pub fn given(self, after_bust: Chance) -> Chance {
        Chance {
            win: self.win + self.bust * after_bust.win,
            lose: self.lose + self.bust * after_bust.lose,
        }
    }

    /// The seat's chances when this turn and the opponent's alternate until one of them scores.
    /// Two 1s only start the pair again, so the other endings share out the whole chance.
    pub fn against(self, opponent: Self) -> Chance {
        Chance::from_odds(
            self.win + self.bust * opponent.lose,
            self.lose + self.bust * opponent.win,
        )
    }
}

impl Add for Ending {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            win: self.win + other.win,
            lose: self.lose + other.lose,
            bust: self.bust + other.bust,
        }
    }
}

impl Mul<f64> for Ending {
    type Output = Self;

    fn mul(self, share: f64) -> Self {
        Self { win: self.win * share, lose: self.lose * share, bust: self.bust * share }
    }
}
