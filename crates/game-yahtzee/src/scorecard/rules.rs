//! What dice score, and where they may go.

use std::fmt;

use super::category::Category;
use super::error::Error;
use crate::hand::{DICE, SIDES};
use crate::{Face, Hand};

pub(super) const MAX_SEATS: usize = 8;
/// The rolls that may follow a turn's first.
pub(super) const REROLLS: u32 = 2;
/// An upper section of this much earns [`UPPER_BONUS`].
pub(super) const UPPER_GOAL: u32 = 63;
pub(super) const UPPER_BONUS: u32 = 35;
pub(super) const YAHTZEE: u32 = 50;
/// The bonus for five alike, once the `yahtzee` box holds 50.
pub(super) const YAHTZEE_BONUS: u32 = 100;

/// Where five alike may go, once the `yahtzee` box is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Jokers {
    /// The official rule. The dice must go in the upper box of their face. If that is filled, they
    /// go in any open lower box. If none is open, they score 0 in an upper box.
    #[default]
    Forced,
    /// The dice may go in any open box.
    Free,
}

impl fmt::Display for Jokers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Forced => "forced",
            Self::Free => "free",
        })
    }
}

/// The game's options. The default is one seat, with forced jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rules {
    jokers: Jokers,
    seats: usize,
}

impl Default for Rules {
    fn default() -> Self {
        Self { jokers: Jokers::default(), seats: 1 }
    }
}

impl Rules {
    /// Sets the joker rule.
    #[must_use]
    pub fn with_jokers(self, jokers: Jokers) -> Self {
        Self { jokers, ..self }
    }

    /// Sets the number of seats, from 1 to 8.
    ///
    /// # Errors
    ///
    /// [`Error::Seats`] outside that range.
    pub fn with_seats(self, seats: usize) -> Result<Self, Error> {
        (1..=MAX_SEATS)
            .contains(&seats)
            .then_some(Self { seats, ..self })
            .ok_or(Error::Seats(seats))
    }

    /// The joker rule.
    pub fn jokers(self) -> Jokers {
        self.jokers
    }

    /// The number of seats.
    pub fn seats(self) -> usize {
        self.seats
    }
}

/// What filling a box earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Score {
    /// What goes in the box.
    pub points: u32,
    /// The bonus points earned: 35 for the upper section, 100 for an extra Yahtzee, both or
    /// neither.
    pub bonus: u32,
}

/// What `hand` puts in a box. A joker fits the full house and both straights.
pub(super) fn points(category: Category, hand: Hand, joker: bool) -> u32 {
    use Category::*;
    let mut counts = [0; 6];
    hand.faces().iter().for_each(|&pips| counts[pips as usize - 1] += 1);
    let alike = |least| counts.iter().any(|&count| count >= least);
    let run = |length| counts.windows(length).any(|faces| !faces.contains(&0));
    let sum = hand.faces().iter().sum();
    match category {
        Ones | Twos | Threes | Fours | Fives | Sixes => {
            counts[category as usize] * (category as u32 + 1)
        }
        ThreeKind if alike(3) => sum,
        FourKind if alike(4) => sum,
        FullHouse if joker || counts.contains(&3) && counts.contains(&2) => 25,
        SmallStraight if joker || run(4) => 30,
        LargeStraight if joker || run(5) => 40,
        Yahtzee if alike(5) => YAHTZEE,
        Chance => sum,
        _ => 0,
    }
}

/// The 252 hands that differ by more than the order of their dice.
fn sorted_hands() -> impl Iterator<Item = Hand> {
    let next = |&Hand(mut faces): &Hand| {
        let place = faces.iter().rposition(|&pips| pips < SIDES)?;
        let raised = faces[place] + 1;
        faces[place..].fill(raised);
        Some(Hand(faces))
    };
    std::iter::successors(Some(Hand([1; DICE])), next)
}

/// Some dice that put `wanted` in a box without a joker. They are five alike only if no others do.
pub(super) fn dice_that_score(category: Category, wanted: u32) -> Option<Hand> {
    let scoring = sorted_hands().filter(|&hand| points(category, hand, false) == wanted);
    scoring.min_by_key(|hand| hand.yahtzee().is_some())
}

impl Category {
    /// Every number of points that the box can hold, the lowest first.
    pub fn possible_points(self) -> impl Iterator<Item = u32> {
        let bits = sorted_hands().fold(0_u64, |bits, hand| bits | 1 << points(self, hand, false));
        (0..=YAHTZEE).filter(move |points| bits >> points & 1 == 1)
    }
}

/// The bonus for taking the upper section from `before` to `after`.
pub(super) fn upper_bonus(before: u32, after: u32) -> u32 {
    if before < UPPER_GOAL && after >= UPPER_GOAL { UPPER_BONUS } else { 0 }
}

/// The parts of a card that affect the turns to come: its open boxes, its upper total, and whether
/// the `yahtzee` box holds 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct CardState {
    /// The open boxes, as bits.
    pub open: u16,
    pub upper: u32,
    /// Whether the `yahtzee` box holds 50.
    pub had_yahtzee: bool,
}

impl CardState {
    pub const BLANK: Self =
        Self { open: (1 << Category::ALL.len()) - 1, upper: 0, had_yahtzee: false };

    pub fn is_open(self, category: Category) -> bool {
        self.open & category.bit() != 0
    }

    pub fn open_boxes(self) -> impl Iterator<Item = Category> {
        Category::ALL.into_iter().filter(move |&category| self.is_open(category))
    }

    /// What `hand` earns in a box, if it may go there.
    pub fn score(self, category: Category, hand: Hand, jokers: Jokers) -> Result<Score, Error> {
        if !self.is_open(category) {
            return Err(Error::Filled(category));
        }
        let (mut joker, mut bonus) = (false, 0);
        if let Some(face) = hand.yahtzee().filter(|_| !self.is_open(Category::Yahtzee)) {
            let own_box = Category::upper(face);
            if jokers == Jokers::Forced {
                self.check_forced(category, own_box)?;
            }
            joker = !self.is_open(own_box);
            bonus += if self.had_yahtzee { YAHTZEE_BONUS } else { 0 };
        }
        let points = points(category, hand, joker);
        bonus += upper_bonus(self.upper, self.after(category, points).upper);
        Ok(Score { points, bonus })
    }

    fn check_forced(self, category: Category, own_box: Category) -> Result<(), Error> {
        let is_lower = |category: Category| category.face().is_none();
        if self.is_open(own_box) {
            if category == own_box { Ok(()) } else { Err(Error::JokerToUpper(own_box)) }
        } else if !is_lower(category) && self.open_boxes().any(is_lower) {
            Err(Error::JokerToLower)
        } else {
            Ok(())
        }
    }

    /// This [`CardState`] after `points` have gone in a box.
    pub fn after(self, category: Category, points: u32) -> Self {
        Self {
            open: self.open & !category.bit(),
            upper: self.upper + if category.face().is_some() { points } else { 0 },
            had_yahtzee: self.had_yahtzee || category == Category::Yahtzee && points == YAHTZEE,
        }
    }

    /// The most that the open upper boxes can hold.
    pub fn upper_room(self) -> u32 {
        self.open_boxes().filter_map(Category::face).map(|face| 5 * face.get()).sum()
    }

    /// This [`CardState`] with `upper` set to 63 if the upper bonus is already earned or out of
    /// reach. All such cards have the same points to come, so they can share one value.
    pub fn settled(self) -> Self {
        let in_doubt = self.upper < UPPER_GOAL && self.upper + self.upper_room() >= UPPER_GOAL;
        if in_doubt { self } else { Self { upper: UPPER_GOAL, ..self } }
    }

    /// An upper bound on the points still to come.
    pub fn most_to_come(self) -> u32 {
        let best = |category: Category| {
            points(category, Hand([category.face().map_or(6, Face::get); 5]), true)
        };
        let turns = self.open.count_ones();
        let extras = match (self.had_yahtzee, self.is_open(Category::Yahtzee)) {
            (true, _) => turns,
            (_, true) => turns - 1,
            _ => 0,
        };
        let bonus = upper_bonus(self.upper, self.upper + self.upper_room());
        self.open_boxes().map(best).sum::<u32>() + bonus + YAHTZEE_BONUS * extras
    }

    /// The totals that the filled upper boxes can make, as bits.
    pub fn possible_uppers(self) -> u128 {
        let filled = Face::ALL.into_iter().filter(|&face| !self.is_open(Category::upper(face)));
        filled.fold(1, |totals, face| {
            (0..=5).fold(0, |all, count| all | totals << (count * face.get()))
        })
    }
}
