use dice_core::{Die, Roller};

use crate::rules::MAX_SEATS;
use crate::{Action, Error, Rules};

/// What a move did for the seat that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Event {
    /// A safe roll. The turn goes on.
    Rolled {
        /// The face rolled.
        face: u32,
    },
    /// A 1. The turn passes.
    Busted {
        /// The turn's points, now gone.
        lost: u32,
    },
    /// A hold. The turn passes.
    Held {
        /// The turn's points, now safe.
        banked: u32,
    },
    /// A roll that reached the goal. The turn's points are banked, and the game is over.
    Won {
        /// The face rolled.
        face: u32,
    },
}

/// The position as the seat to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct View {
    /// The rules in play.
    pub rules: Rules,
    /// The seat to move, from 0.
    pub seat: usize,
    /// The banked points of the seat to move.
    pub score: u32,
    /// The highest banked score among the other seats.
    pub opponent_score: u32,
    /// The points at stake this turn. At 0 the seat must roll.
    pub turn_total: u32,
}

/// A game of Pig: the scores, whose turn it is, and the points at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    scores: [u32; MAX_SEATS],
    seat: usize,
    /// A copy of `scores[seat]`, which every roll reads.
    score: u32,
    turn_total: u32,
}

impl Game {
    /// A game with no points scored and seat 0 to move.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Self { rules, scores: [0; MAX_SEATS], seat: 0, score: 0, turn_total: 0 }
    }

    /// A game with these banked scores, one a seat, where `seat` has `turn_total` at stake.
    ///
    /// # Errors
    ///
    /// [`Error::OtherRules`] for a wrong number of scores, [`Error::NoSuchSeat`],
    /// [`Error::GameOver`] if a score has reached the goal, and [`Error::Unreachable`] for points
    /// that the die cannot make.
    pub fn at(rules: Rules, scores: &[u32], seat: usize, turn_total: u32) -> Result<Self, Error> {
        if scores.len() != rules.seats() {
            return Err(Error::OtherRules);
        }
        let running = scores.get(seat).ok_or(Error::NoSuchSeat(seat))?.saturating_add(turn_total);
        if scores.iter().chain([&running]).any(|&score| score >= rules.goal()) {
            return Err(Error::GameOver);
        }
        if let Some(&points) = scores.iter().chain([&turn_total]).find(|&&p| !rules.can_score(p)) {
            return Err(Error::Unreachable(points));
        }
        let mut game = Self { seat, score: scores[seat], turn_total, ..Self::new(rules) };
        game.scores[..scores.len()].copy_from_slice(scores);
        Ok(game)
    }

    /// Makes a move for the seat whose turn it is. One that fails leaves the game as it was.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::MustRoll`] for a hold before a turn's first roll, or
    /// [`Error::Roll`] if the dice fail.
    #[inline(always)]
    pub fn play(
        &mut self,
        action: Action,
        roller: &mut (impl Roller + ?Sized),
    ) -> Result<Event, Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        let at_stake = self.turn_total;
        if action == Action::Hold {
            if at_stake == 0 {
                return Err(Error::MustRoll);
            }
            self.bank();
            self.pass();
            return Ok(Event::Held { banked: at_stake });
        }
        let face = Die::new(self.rules.sides(), roller)?.value();
        if face == 1 {
            self.pass();
            return Ok(Event::Busted { lost: at_stake });
        }
        self.turn_total += face;
        if self.score + self.turn_total < self.rules.goal() {
            return Ok(Event::Rolled { face });
        }
        // Reaching the goal wins at once, with no hold. The winner keeps the seat.
        self.bank();
        Ok(Event::Won { face })
    }

    #[inline]
    fn bank(&mut self) {
        self.score += self.turn_total;
        self.scores[self.seat] = self.score;
        self.turn_total = 0;
    }

    #[inline]
    fn pass(&mut self) {
        self.turn_total = 0;
        self.seat = if self.seat + 1 == self.rules.seats() { 0 } else { self.seat + 1 };
        self.score = self.scores[self.seat];
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// The legal moves: none once the game is over.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        let game = *self;
        Action::ALL.into_iter().filter(move |action| match action {
            Action::Roll => !game.is_over(),
            Action::Hold => game.turn_total > 0,
        })
    }

    /// The rules in play.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat to move, from 0, or the winner once there is one.
    #[inline]
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Every seat's banked points.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.rules.seats()]
    }

    /// The position for the seat to move, or for the winner once there is one.
    #[inline]
    pub fn view(&self) -> View {
        let Self { rules, seat, score, turn_total, .. } = *self;
        let opponent_score = if rules.seats() == 2 {
            self.scores[usize::from(seat == 0)]
        } else {
            (0..MAX_SEATS)
                .filter(|&other| other != seat)
                .map(|other| self.scores[other])
                .fold(0, u32::max)
        };
        View { rules, seat, score, opponent_score, turn_total }
    }

    /// The seat that reached the goal, once the game is over.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        (self.score >= self.rules.goal()).then_some(self.seat)
    }
}
