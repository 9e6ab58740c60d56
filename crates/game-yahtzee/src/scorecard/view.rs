use super::action::Action;
use super::category::Category;
use super::error::Error;
use super::keep::Keep;
use super::rules::{CardState, Jokers, REROLLS, Rules, Score};
use crate::Hand;

/// One seat's position: all that affects its points still to come. Strategies and the solver get
/// this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) jokers: Jokers,
    pub(super) standing: CardState,
    pub(super) hand: Option<Hand>,
    pub(super) rolls_left: u32,
}

impl View {
    /// The start of a turn, with these boxes open and `upper` points in the upper section.
    /// `had_yahtzee` says that the `yahtzee` box holds 50.
    ///
    /// # Errors
    ///
    /// [`Error::Upper`] if the filled boxes cannot make `upper`, or [`Error::YahtzeeOpen`].
    pub fn new(
        rules: Rules,
        open: impl IntoIterator<Item = Category>,
        upper: u32,
        had_yahtzee: bool,
    ) -> Result<Self, Error> {
        let open = open.into_iter().fold(0, |set, category| set | category.bit());
        let standing = CardState { open, upper, had_yahtzee };
        if standing.possible_uppers().checked_shr(upper).is_none_or(|totals| totals & 1 == 0) {
            return Err(Error::Upper(upper));
        }
        if had_yahtzee && standing.is_open(Category::Yahtzee) {
            return Err(Error::YahtzeeOpen);
        }
        Ok(Self::before_rolling(rules.jokers(), standing))
    }

    pub(super) fn before_rolling(jokers: Jokers, standing: CardState) -> Self {
        Self { jokers, standing, hand: None, rolls_left: REROLLS + 1 }
    }

    /// This position with `hand` on the table and 0, 1 or 2 rolls left.
    ///
    /// # Errors
    ///
    /// [`Error::RollsLeft`], or [`Error::GameOver`] if no box is open.
    pub fn with_dice(self, hand: Hand, rolls_left: u32) -> Result<Self, Error> {
        if self.standing.open == 0 {
            return Err(Error::GameOver);
        }
        if rolls_left > REROLLS {
            return Err(Error::RollsLeft(rolls_left));
        }
        Ok(Self { hand: Some(hand), rolls_left, ..self })
    }

    /// The dice, or `None` before the turn's first roll.
    pub fn hand(self) -> Option<Hand> {
        self.hand
    }

    /// The seat's turn, from 1 to 13. It stays at 13 once the card is full.
    pub fn turn(self) -> u32 {
        Category::ALL.len() as u32 + 1 - self.standing.open.count_ones().max(1)
    }

    /// The rolls that the turn may still make: 3 before its first.
    pub fn rolls_left(self) -> u32 {
        self.rolls_left
    }

    /// The open boxes, in the card's order.
    pub fn open(self) -> impl Iterator<Item = Category> {
        self.standing.open_boxes()
    }

    /// The points in the upper section, without its bonus.
    pub fn upper(self) -> u32 {
        self.standing.upper
    }

    /// Whether the `yahtzee` box holds 50.
    pub fn had_yahtzee(self) -> bool {
        self.standing.had_yahtzee
    }

    /// What the dice would earn in a box.
    ///
    /// # Errors
    ///
    /// [`Error::MustRoll`], [`Error::Filled`], [`Error::JokerToUpper`] or [`Error::JokerToLower`].
    pub fn score(self, category: Category) -> Result<Score, Error> {
        self.standing.score(category, self.hand.ok_or(Error::MustRoll)?, self.jokers)
    }

    /// Which dice `keep` would leave on the table. Where more dice show a face than are kept, the
    /// leftmost stay.
    ///
    /// # Errors
    ///
    /// [`Error::MustRoll`], [`Error::NoRollLeft`] or [`Error::NotShown`].
    pub fn held(self, keep: Keep) -> Result<[bool; 5], Error> {
        let hand = self.hand.ok_or(Error::MustRoll)?;
        if self.rolls_left == 0 { Err(Error::NoRollLeft) } else { keep.places(hand) }
    }

    /// The legal moves: the boxes in the card's order, then each [`Keep`], with the fewest dice
    /// first.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        let opening = (self.hand.is_none() && self.standing.open != 0).then_some(Action::Roll);
        let boxes = self.open().filter(move |&category| self.score(category).is_ok());
        opening.into_iter().chain(boxes.map(Action::Score)).chain(self.keeps().map(Action::Keep))
    }

    pub(super) fn keeps(self) -> impl Iterator<Item = Keep> {
        self.hand.filter(|_| self.rolls_left > 0).into_iter().flat_map(Keep::all)
    }
}
