use dice_core::{Die, Roller, Scripted};

use crate::hand::{DICE, SIDES};
use crate::{Action, Error, Face, Hand};

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Event {
    /// The dice do not match yet.
    Rolled(Hand),
    /// All five dice match, and the game is over.
    Won {
        /// The face they show.
        face: Face,
        /// The rolls it took, the first included.
        turns: u32,
    },
}

/// A game, from its first roll on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    dice: [Die; DICE],
    turns: u32,
}

impl Game {
    /// Makes the first roll, which may win at once.
    ///
    /// # Errors
    ///
    /// [`Error::Roll`] if the dice fail.
    #[inline]
    pub fn new(roller: &mut (impl Roller + ?Sized)) -> Result<Self, Error> {
        let mut die = || Die::new(SIDES, roller);
        Ok(Self { dice: [die()?, die()?, die()?, die()?, die()?], turns: 1 })
    }

    /// A game in which `hand` shows after this many turns.
    ///
    /// # Errors
    ///
    /// [`Error::NoTurns`] if `turns` is 0.
    pub fn at(hand: Hand, turns: u32) -> Result<Self, Error> {
        if turns == 0 {
            return Err(Error::NoTurns);
        }
        Ok(Self { turns, ..Self::new(&mut Scripted::new(hand.faces()))? })
    }

    /// Makes a move. One that fails leaves the game as it was.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], or [`Error::Roll`] if the dice fail.
    #[inline]
    pub fn play(
        &mut self,
        action: Action,
        roller: &mut (impl Roller + ?Sized),
    ) -> Result<Event, Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        let Action::Hold(held) = action;
        // Roll a copy, in case the roller fails part of the way along.
        let mut dice = self.dice;
        for die in dice.iter_mut().filter(|die| die.value() != held.get()) {
            die.roll(roller)?;
        }
        *self = Self { dice, turns: self.turns.saturating_add(1) };
        Ok(match self.yahtzee() {
            Some(face) => Event::Won { face, turns: self.turns },
            None => Event::Rolled(self.hand()),
        })
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.yahtzee().is_some()
    }

    /// The legal moves: none once the game is over.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        let goes_on = !self.is_over();
        Action::all().into_iter().filter(move |_| goes_on)
    }

    /// What the dice show.
    #[inline]
    pub fn hand(&self) -> Hand {
        Hand(self.dice.map(|die| die.value()))
    }

    /// The rolls so far, the first included.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The winning face, once the game is over.
    #[inline]
    pub fn yahtzee(&self) -> Option<Face> {
        self.hand().yahtzee()
    }
}
